package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.DIRECTIONS;

import java.util.Arrays;
import sokoban.grid.Floor;
import sokoban.grid.Grid;
import sokoban.grid.Pushes;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;

/**
 * The pushes after which the box may as well be pushed straight on. Sound under every objective.
 *
 * <pre>
 * ####
 * &#64;$ab    The push to a leaves the player between two walls,
 *  #      and the box off target, where it cannot be turned.
 * </pre>
 *
 * Such a push frees only a dead end, in which another box would freeze. So it can be put off until the box next moves,
 * which is straight on, as a push back would undo it. A box cannot be turned if it is beside a wall, if both its sides
 * are dead, or if the player has no other way round to it.
 */
final class Tunnels {
    private final Floor floor;
    private final SquareSet live;

    /** By the square that a box arrives on, and its direction. */
    private final boolean[] goesOn;

    /** By place. */
    private final boolean[] rests;

    private Tunnels(Floor floor, SquareSet live) {
        this.floor = floor;
        this.live = live;
        goesOn = new boolean[floor.grid().size() * DIRECTIONS];
        rests = new boolean[floor.placeCount()];
    }

    /** A box may move only to the squares of {@code live}. */
    static Tunnels of(Puzzle puzzle, SquareSet live) {
        Floor floor = puzzle.floor();
        Tunnels tunnels = new Tunnels(floor, live);
        for (int box : live.toArray()) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                tunnels.addArrival(box, direction, puzzle.targets().has(box));
            }
        }
        for (int box : puzzle.boxes().toArray()) {
            for (int place = box; place != Grid.NONE; place = floor.nextPlace(place)) {
                tunnels.rests[place] = true;
            }
        }
        return tunnels;
    }

    /** For a search in which a box may stop on any live square. */
    static Tunnels none(Puzzle puzzle, SquareSet live) {
        Tunnels tunnels = new Tunnels(puzzle.floor(), live);
        Arrays.fill(tunnels.rests, true);
        return tunnels;
    }

    SquareSet live() {
        return live;
    }

    /** Whether a box that has been pushed to a square, in this direction, is pushed on. */
    boolean goesOn(int box, int direction) {
        return goesOn[Pushes.of(box, direction)];
    }

    /** Whether a box is ever left on a square, with the player able to get to its side in this direction. */
    boolean rests(int box, int towardsPlayer) {
        return rests[floor.placeTowards(box, towardsPlayer)];
    }

    /** Where the pushes of a box in one direction end, or NONE if another box or a dead square is in the way. */
    int endOfPushes(int box, int direction, SquareSet boxes) {
        int step = floor.grid().step(direction);
        for (int to = box + step; live.has(to) && !boxes.has(to); to += step) {
            if (!goesOn(to, direction)) {
                return to;
            }
        }
        return Grid.NONE;
    }

    /** Whether a box can be pulled from a square to the next. The player must be there already. */
    boolean canPull(int box, int step, SquareSet boxes) {
        return live.has(box + step) && floor.has(box + 2 * step) && !boxes.has(box + 2 * step);
    }

    private void addArrival(int box, int direction, boolean onTarget) {
        Grid grid = floor.grid();
        int back = Grid.opposite(direction);
        int player = box + grid.step(back);
        if (!live.has(player) || !floor.has(player + grid.step(back))) {
            return;
        }
        int side = grid.step(Grid.across(direction));
        boolean betweenWalls = !floor.has(player + side) && !floor.has(player - side);
        boolean turns = floor.has(box + side)
                && floor.has(box - side)
                && (live.has(box + side) || live.has(box - side))
                && floor.placeTowards(player, direction) == floor.placeTowards(player, back);
        goesOn[Pushes.of(box, direction)] = betweenWalls && !turns && !onTarget;
        rests[floor.placeTowards(box, back)] |= !goesOn(box, direction);
    }
}
