package sokoban.solver.prove.exact;

import sokoban.grid.Motion;
import sokoban.grid.SquareSet;
import sokoban.solver.prove.exact.EdgeList.Edge;
import sokoban.solver.work.Weights;

/** Works out the {@link ExactSearch}'s priority of a state, or those of its children. For one motion and thread. */
final class Priorities {
    private final Weights weights;
    private final boolean isTwoWay;
    private final WeightBound ahead;
    private final WeightBound behind;
    private final SquareSet boxes;
    private int player;
    private long cost;
    private boolean matched;
    private long toGo;
    private long priority;

    /** @param boxes where the caller keeps the boxes of the state in hand */
    Priorities(StateSpace space, Motion motion, SquareSet boxes) {
        this.boxes = boxes;
        weights = space.weights;
        isTwoWay = space.isTwoWay;
        ahead = space.bound(motion);
        behind = space.bound(motion.opposite());
    }

    /** Turns to another state. Many have no child that is news, so the matchings wait until they are needed. */
    void turnTo(int newPlayer, long newCost) {
        player = newPlayer;
        cost = newCost;
        matched = false;
    }

    /** Whether that state has needed its matchings. */
    boolean hasMatched() {
        return matched;
    }

    /** Measures the state itself. False if it is on no solution. */
    boolean measure() {
        matched = true;
        toGo = ahead.at(boxes, player);
        priority = priority(cost, behind.at(boxes, player));
        return toGo != Weights.NEVER;
    }

    /** Measures a child. False if a solution through it would be too heavy, or its priority is past the last. */
    boolean measure(Edge edge, long heaviest, long lastPriority) {
        if (!matched) {
            measure();
        }
        long childCost = cost + edge.weight(weights);
        toGo = ahead.after(edge.from, edge.to, edge.player);
        if (childCost + toGo > heaviest) {
            return false;
        }
        priority = priority(childCost, behind.after(edge.from, edge.to, edge.player));
        return priority <= lastPriority;
    }

    /** The bound ahead of what was measured last. */
    long toGo() {
        return toGo;
    }

    /** Of what was measured last. */
    long priority() {
        return priority;
    }

    private long priority(long soFar, long cameFrom) {
        return 2 * soFar + (isTwoWay ? toGo - cameFrom : 2 * toGo);
    }
}
