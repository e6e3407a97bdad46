package sokoban.solver.find.team;

import sokoban.grid.SquareSet;
import sokoban.solver.bound.Costs;
import sokoban.solver.bound.DistanceTable;
import sokoban.solver.find.BoxLayout;
import sokoban.solver.find.Obstructions;
import sokoban.solver.work.Budget;

/** Measures a position against an aim, which is a set of squares to fill in any order. */
final class AimGuide implements Guide {
    private final SquareSet aim;
    private final Hashes hashes;
    private final AimDistance distance;
    private final Obstructions obstructions;
    private final SquareSet boxes;
    private final SquareSet placed;
    private final SquareSet stranded;
    private long placedHash;
    private int left;
    private int total;
    private int blocked;
    private int lifted;
    private int blockedIfLifted;

    /** The table has the distances to the squares of the aim. */
    AimGuide(Side side, SquareSet aim, DistanceTable distances) {
        this.aim = aim;
        hashes = side.hashes;
        distance = new AimDistance(distances);
        obstructions = new Obstructions(side.puzzle, side.motion, side.live, aim);
        boxes = side.grid.newSet();
        placed = side.grid.newSet();
        stranded = side.grid.newSet();
    }

    @Override
    public boolean enter(BoxLayout layout, Features features, Budget budget) {
        boxes.setTo(layout.boxes);
        placed.setTo(boxes);
        placed.retainAll(aim);
        placedHash = hashes.of(placed);
        left = aim.size() - placed.size();
        total = distance.at(boxes, layout.player(), budget);
        blocked = obstructions.of(placed, placedHash, budget).count(boxes);
        features.left = left;
        features.distance = total;
        features.blocked = blocked;
        return !Costs.isInfinite(total);
    }

    @Override
    public SquareSet placed() {
        return placed;
    }

    /** Taking a placed box away can only help, so that is measured only if something is blocked. */
    @Override
    public void lift(int box, Budget budget) {
        lifted = box;
        distance.lift(box, budget);
        Obstructions.Entry entry = placed.has(box) && blocked > 0
                ? obstructionsWithChanged(box, budget)
                : obstructions.of(placed, placedHash, budget);
        stranded.setTo(entry.stranded);
        blockedIfLifted = entry.count(boxes) - (stranded.has(box) ? 1 : 0);
    }

    @Override
    public boolean judge(int square, int player, Features features, Budget budget) {
        int estimate = distance.with(square, player, budget);
        features.distance = Costs.isInfinite(estimate) ? total : estimate;
        features.left = left + (aim.has(lifted) ? 1 : 0) - (aim.has(square) ? 1 : 0);
        if (!aim.has(square)) {
            features.blocked = blockedIfLifted + (stranded.has(square) ? 1 : 0);
        } else if (aim.has(lifted) || Costs.isInfinite(estimate)) {
            features.blocked = blocked;
        } else {
            Obstructions.Entry entry = obstructionsWithChanged(square, budget);
            features.blocked = entry.count(boxes) - (entry.stranded.has(lifted) ? 1 : 0);
        }
        return !Costs.isInfinite(estimate);
    }

    private Obstructions.Entry obstructionsWithChanged(int square, Budget budget) {
        flip(square);
        Obstructions.Entry entry = obstructions.of(placed, placedHash ^ hashes.of(square), budget);
        flip(square);
        return entry;
    }

    private void flip(int square) {
        if (placed.has(square)) {
            placed.remove(square);
        } else {
            placed.add(square);
        }
    }
}
