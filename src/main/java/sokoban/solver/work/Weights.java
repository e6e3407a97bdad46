package sokoban.solver.work;

import sokoban.rules.Cost;
import sokoban.rules.Objective;

/** An objective as one number that adds up along a path. A first measure outweighs any amount of a second. */
public record Weights(Objective objective) {
    /** The weight of what is impossible. */
    public static final long NEVER = Long.MAX_VALUE / 4;

    private static final long FIRST = 1L << 32;

    public long of(int pushes, int moves) {
        return switch (objective) {
            case PUSHES, ANY -> pushes;
            case MOVES -> moves;
            case PUSHES_MOVES -> pushes * FIRST + moves;
            case MOVES_PUSHES -> moves * FIRST + pushes;
        };
    }

    public long of(Cost cost) {
        return of(cost.pushes(), cost.moves());
    }

    /** The pushes in a weight, if the objective counts them first. */
    public int pushesIn(long weight) {
        return (int) (objective.hasTwoParts() ? weight / FIRST : weight);
    }

    /** The objective with its ties broken by the other measure. */
    public Weights withTiesBroken() {
        return new Weights(objective.countsMovesFirst() ? Objective.MOVES_PUSHES : Objective.PUSHES_MOVES);
    }

    public boolean countsMoves() {
        return objective != Objective.PUSHES && objective != Objective.ANY;
    }

    /** The least cost of at least this weight. In a measure that the objective ignores, it is only the obvious. */
    public Cost leastCost(long weight) {
        if (!objective.hasTwoParts()) {
            return new Cost(countsMoves() ? 0 : (int) weight, (int) weight);
        }
        int first = (int) (weight / FIRST);
        long second = weight % FIRST;
        if (second > Integer.MAX_VALUE) {
            first++;
            second = 0;
        }
        return objective.countsMovesFirst()
                ? new Cost((int) second, first)
                : new Cost(first, Math.max(first, (int) second));
    }
}
