package sokoban.solver.find;

import static sokoban.grid.Grid.DIRECTIONS;
import static sokoban.grid.Grid.NONE;

import org.jspecify.annotations.Nullable;
import sokoban.grid.Grid;
import sokoban.grid.IntList;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.work.Budget;

/**
 * What the boxes that are placed on an aim would rule out if they never moved again. This tells a bad order of filling
 * with no plan. It ignores which side of a box the player is on, and remembers its recent answers.
 */
public final class Obstructions {
    private static final int SLOTS = 1 << 11;

    private final Grid grid;
    private final SquareSet floor;
    private final Motion motion;
    private final SquareSet live;
    private final SquareSet aim;
    private final SquareSet sources;
    private final SquareSet open;
    private final SquareSet reached;
    private final SquareSet empty;
    private final IntList queue = new IntList();
    private final @Nullable Entry[] recent = new Entry[SLOTS];

    /** Good until the next call of {@link #of}. */
    public static final class Entry {
        /** The squares from which a box could get to no empty square of the aim. */
        public final SquareSet stranded;

        private long hash;
        private int unfillable;

        private Entry(Grid grid) {
            stranded = grid.newSet();
        }

        /** The squares of the aim that could not be filled, and those of some boxes that are stranded. */
        public int count(SquareSet boxes) {
            return unfillable + stranded.countIn(boxes);
        }
    }

    /** A box may move only to the squares of {@code live}. */
    public Obstructions(Puzzle puzzle, Motion motion, SquareSet live, SquareSet aim) {
        this.motion = motion;
        this.live = live;
        this.aim = aim;
        grid = puzzle.grid();
        floor = puzzle.floor().squares();
        sources = (motion == Motion.PUSH ? puzzle.boxes() : puzzle.targets()).minus(aim);
        open = grid.newSet();
        reached = grid.newSet();
        empty = grid.newSet();
    }

    public Entry of(SquareSet placed, long placedHash, Budget budget) {
        int slot = (int) placedHash & (SLOTS - 1);
        Entry entry = recent[slot];
        if (entry != null && entry.hash == placedHash) {
            return entry;
        }
        entry = entry == null ? new Entry(grid) : entry;
        recent[slot] = entry;
        entry.hash = placedHash;
        empty.setToDifference(aim, placed);
        findStranded(placed, entry.stranded);
        entry.unfillable = countUnfillable();
        budget.spend(20 + 2L * live.size());
        return entry;
    }

    private void findStranded(SquareSet placed, SquareSet result) {
        open.setToDifference(floor, placed);
        result.setToDifference(live, aim);
        queue.clear();
        for (int square = empty.first(); square != NONE; square = empty.next(square)) {
            queue.add(square);
        }
        while (!queue.isEmpty()) {
            int to = queue.removeLast();
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int step = grid.step(direction);
                int from = to - step;
                if (result.has(from) && open.has(otherSquare(from, step))) {
                    result.remove(from);
                    queue.add(from);
                }
            }
        }
    }

    /** Starts with the whole aim filled, and empties each square that could have been the last to get its box. */
    private int countUnfillable() {
        open.setToDifference(floor, aim);
        reached.setTo(sources);
        for (int square = sources.first(); square != NONE; square = sources.next(square)) {
            queue.add(square);
        }
        while (!queue.isEmpty() && !empty.isEmpty()) {
            int from = queue.removeLast();
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int step = grid.step(direction);
                int to = from + step;
                if (reached.has(to) || !(empty.has(to) || (open.has(to) && live.has(to)))) {
                    continue;
                }
                if (open.has(otherSquare(from, step))) {
                    reached.add(to);
                    queue.add(to);
                    if (empty.has(to)) {
                        takeOut(to);
                    }
                }
            }
        }
        return empty.size();
    }

    /** Moves that needed the player on this square are now possible. */
    private void takeOut(int square) {
        empty.remove(square);
        open.add(square);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int near = square + grid.step(direction);
            int box = motion == Motion.PUSH || !live.has(near) ? near : near + grid.step(direction);
            if (reached.has(box)) {
                queue.add(box);
            }
        }
    }

    /** The square that a move needs besides the box's two. */
    private int otherSquare(int from, int step) {
        return motion == Motion.PUSH ? from - step : from + 2 * step;
    }
}
