package sokoban.solver.prove.exact;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sokoban.grid.FloorSymmetry;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.BoxBound;
import sokoban.solver.bound.Destination;
import sokoban.solver.bound.LoneBox;
import sokoban.solver.bound.WalkingBound;
import sokoban.solver.work.Weights;

/**
 * The graph that the exact search works on. It never changes, and makes the tools that each thread needs for itself.
 *
 * <p>Positions that a symmetry maps to each other are one state. For pushing alone, a symmetry must keep the walls and
 * the targets. If there is pulling too, it must also keep the starting boxes, so that the bound to them is the same in
 * every image. It need not keep the player: pulling may end at any image of the start, since the image of a solution is
 * a solution of the image.
 */
final class StateSpace {
    final Puzzle puzzle;
    final Weights weights;
    final List<FloorSymmetry> symmetries;
    final SquareSet live;
    final Tunnels tunnels;
    final StateCodec codec;

    /** With spare targets there are too many solved positions to pull from. */
    final boolean isTwoWay;

    private final SquareSet startingPlayers;
    private final Supplier<WeightBound> toTargets;
    private final Supplier<WeightBound> toStart;

    StateSpace(Puzzle puzzle, Weights weights) {
        this.puzzle = puzzle;
        this.weights = weights;
        isTwoWay = !puzzle.hasSpareTargets();
        symmetries = FloorSymmetry.keeping(
                puzzle.floor(), isTwoWay ? List.of(puzzle.targets(), puzzle.boxes()) : List.of(puzzle.targets()));
        startingPlayers = symmetries.size() > 1
                ? FloorSymmetry.startingPlayers(puzzle)
                : puzzle.grid().setOf(puzzle.player());
        live = LoneBox.liveSquares(puzzle, Motion.PUSH);
        Optional<WalkingBound> walking =
                weights.countsMoves() ? WalkingBound.best(puzzle, symmetries) : Optional.empty();
        toTargets = bounds(Motion.PUSH, Destination.of(puzzle, Motion.PUSH), walking);
        if (isTwoWay) {
            List<Destination> starts = Destination.starts(puzzle, startingPlayers);
            live.retainAll(LoneBox.liveSquares(puzzle.floor(), Motion.PULL, starts));
            toStart = bounds(Motion.PULL, starts, walking.map(bound -> bound.reversed(puzzle, starts)));
        } else {
            toStart = () -> new WeightBound(weights, null, null);
        }
        tunnels = Tunnels.of(puzzle, live);
        codec = new StateCodec(puzzle, live);
    }

    Successors successors(Motion motion) {
        if (!weights.countsMoves()) {
            return new ZoneSuccessors(puzzle, tunnels, motion, motion == Motion.PUSH);
        }
        return motion == Motion.PUSH
                ? new WalkedPushes(puzzle, tunnels)
                : new WalkedPulls(puzzle, tunnels, startingPlayers);
    }

    /** The bound to where this motion leads. */
    WeightBound bound(Motion motion) {
        return (motion == Motion.PUSH ? toTargets : toStart).get();
    }

    SquareSet firstBoxes(Motion motion) {
        return motion == Motion.PUSH ? puzzle.boxes() : puzzle.targets();
    }

    /** The keys of the states that this motion starts from. */
    List<long[]> firstKeys(Motion motion) {
        SquareSet boxes = firstBoxes(motion);
        List<long[]> keys = new ArrayList<>();
        for (int player : successors(motion).firstPlayers()) {
            // A search that only pushes meets nothing, so any image will do. Otherwise every image has these boxes.
            int least = player;
            for (FloorSymmetry symmetry : isTwoWay ? symmetries : List.<FloorSymmetry>of()) {
                int image = weights.countsMoves() ? symmetry.of(player) : symmetry.firstOf(puzzle.reach(player, boxes));
                least = Math.min(least, image);
            }
            long[] key = codec.newKey();
            codec.pack(boxes, least, key);
            keys.add(key);
        }
        return keys;
    }

    private Supplier<WeightBound> bounds(Motion motion, List<Destination> ends, Optional<WalkingBound> walking) {
        Supplier<BoxBound> pushes = BoxBound.sharingTables(puzzle, motion, ends);
        boolean needsPushes = walking.isEmpty() || weights.objective().hasTwoParts();
        return () -> new WeightBound(weights, needsPushes ? pushes.get() : null, walking.orElse(null));
    }
}
