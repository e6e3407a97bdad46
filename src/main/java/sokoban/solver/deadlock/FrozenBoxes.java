package sokoban.solver.deadlock;

import sokoban.grid.Grid;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;

/**
 * Finds the largest set of boxes each of which is blocked on both axes: by a wall, by a box of the set, or by dead
 * squares on both sides. Sound: none of them can be the first of the set to move in a solution.
 *
 * <pre>
 * ####
 *  $$    Neither box can move along the wall before the other has.
 * </pre>
 */
public final class FrozenBoxes {
    private final Grid grid;
    private final SquareSet wholeFloor;
    private final SquareSet targets;
    private final SquareSet frozen;

    private final SquareSet live;

    /** {@code live} has every square that a box may usefully be pushed to. */
    public FrozenBoxes(Puzzle puzzle, SquareSet live) {
        this.live = live;
        grid = puzzle.grid();
        wholeFloor = puzzle.floor().squares();
        targets = puzzle.targets();
        frozen = grid.newSet();
    }

    /** The answer is good until the next call. */
    public SquareSet among(SquareSet floor, SquareSet boxes) {
        frozen.setTo(boxes);
        boolean changed = true;
        while (changed) {
            changed = grid.removeSliders(frozen, floor, live);
        }
        return frozen;
    }

    /** Whether pushing a box to a square would freeze some box off its target. Leaves the boxes as it found them. */
    public boolean losesBy(int from, int to, SquareSet boxes) {
        boxes.move(from, to);
        boolean lost = !canSlide(to, 1, boxes)
                && !canSlide(to, grid.step(1), boxes)
                && !among(wholeFloor, boxes).isSubsetOf(targets);
        boxes.move(to, from);
        return lost;
    }

    private boolean canSlide(int box, int step, SquareSet boxes) {
        return wholeFloor.has(box - step)
                && wholeFloor.has(box + step)
                && !boxes.has(box - step)
                && !boxes.has(box + step)
                && (live.has(box - step) || live.has(box + step));
    }
}
