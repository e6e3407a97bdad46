package sokoban.grid;

/** A box's square and a direction, packed in an int. A solution is an array of them. */
public final class Pushes {
    private Pushes() {}

    public static int of(int box, int direction) {
        return box * Grid.DIRECTIONS + direction;
    }

    /** Adds the pushes that take a box to another square of its row or column. */
    public static void addStraight(int from, int to, Grid grid, IntList pushes) {
        int direction = grid.direction(from, to);
        for (int box = from; box != to; box += grid.step(direction)) {
            pushes.add(of(box, direction));
        }
    }

    public static int box(int push) {
        return push >> 2;
    }

    /** Where the box ends. */
    public static int destination(int push, Grid grid) {
        return box(push) + grid.step(direction(push));
    }

    public static int direction(int push) {
        return push & 3;
    }
}
