package sokoban.solver.deadlock;

import static sokoban.grid.Grid.DIRECTIONS;
import static sokoban.grid.Grid.NONE;

import sokoban.grid.Grid;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;

/**
 * PI-corral pruning. Sound for the fewest pushes, and <b>not</b> for any objective that counts moves.
 *
 * <p>A corral is an area that the player cannot reach, with the boxes that fence it. If it is unsolved, a solution must
 * push one of those boxes. In a PI-corral, each push that could be the first of them goes into the area and is legal
 * now. It can be moved to the front of the solution, as the pushes before it never use the area. So some optimal
 * solution starts with one of them.
 */
public final class Corrals {
    private static final int LEAKS = Integer.MAX_VALUE;

    private final Grid grid;
    private final SquareSet live;
    private final SquareSet targets;
    private final FrozenBoxes frozenBoxes;
    private final boolean everyTargetCounts;

    private final SquareSet open;
    private final SquareSet unseen;
    private final SquareSet area;
    private final SquareSet fence;
    private final SquareSet checked;
    private final SquareSet scratch;
    private final SquareSet chosen;

    public Corrals(Puzzle puzzle, SquareSet live) {
        grid = puzzle.grid();
        this.live = live;
        targets = puzzle.targets();
        frozenBoxes = new FrozenBoxes(puzzle, live);
        everyTargetCounts = !puzzle.hasSpareTargets();
        open = grid.newSet();
        unseen = grid.newSet();
        area = grid.newSet();
        fence = grid.newSet();
        checked = grid.newSet();
        scratch = grid.newSet();
        chosen = grid.newSet();
    }

    /**
     * The boxes whose pushes must be tried: those of the PI-corral with the fewest pushes, or else all. The answer is
     * good until the next call.
     *
     * @param floor without any boxes that count as walls
     */
    public SquareSet boxesToPush(SquareSet floor, SquareSet boxes, SquareSet reach) {
        chosen.setTo(boxes);
        open.setToDifference(floor, boxes);
        unseen.setToDifference(open, reach);
        int fewest = LEAKS;
        for (int start = unseen.first(); start != NONE && fewest > 0; start = unseen.next(start)) {
            area.clear();
            fence.clear();
            absorb(start, boxes);
            unseen.removeAll(area);
            int pushes = grow(floor, boxes, reach);
            if (pushes < fewest && isUnsolved()) {
                fewest = pushes;
                chosen.setTo(fence);
            }
        }
        return chosen;
    }

    private boolean isUnsolved() {
        return !fence.isEmpty() && (!fence.isSubsetOf(targets) || (everyTargetCounts && area.intersects(targets)));
    }

    /** Absorbs each box or area that stands in the way of a fence push. Returns the pushes inwards, or LEAKS. */
    private int grow(SquareSet floor, SquareSet boxes, SquareSet reach) {
        int pushes = 0;
        checked.clear();
        for (int box = fence.first(); box != NONE; box = nextUnchecked()) {
            checked.add(box);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int from = box - grid.step(direction);
                int to = box + grid.step(direction);
                boolean possible = floor.has(from) && floor.has(to) && live.has(to);
                if (!possible || area.has(from) || fence.has(from) || fence.has(to)) {
                    continue;
                }
                // A push that is lost among the boxes of the fence cannot be the first of theirs.
                if (frozenBoxes.losesBy(box, to, fence)) {
                    continue;
                }
                if (!reach.has(from)) {
                    absorb(from, boxes);
                } else if (reach.has(to)) {
                    return LEAKS;
                } else {
                    absorb(to, boxes);
                    pushes += boxes.has(to) ? 0 : 1;
                }
            }
        }
        return pushes;
    }

    private int nextUnchecked() {
        scratch.setToDifference(fence, checked);
        return scratch.first();
    }

    private void absorb(int square, SquareSet boxes) {
        if (boxes.has(square)) {
            fence.add(square);
        } else if (!area.has(square)) {
            grid.extend(area, square, open);
            grid.neighbours(area, scratch);
            scratch.retainAll(boxes);
            fence.addAll(scratch);
        }
    }
}
