package sokoban.solver.prove.relaxed;

import static sokoban.grid.Grid.NONE;

import java.util.Arrays;
import sokoban.grid.Grid;
import sokoban.grid.SquareSet;

/**
 * Guesses which box of a refutation it could do without: one far from the player, on a square whose box has often been
 * spare of late. A wrong guess only leaves a fact larger than it might be.
 */
final class SpareBoxes {
    /** A box that has always been spare counts as this much farther away than one that never has. */
    private static final float STEPS_PER_RATE = 30;

    private static final float WEIGHT_OF_LAST = 0.1f;

    private final Grid grid;

    /** By square. */
    private final float[] rate;

    SpareBoxes(Grid grid) {
        this.grid = grid;
        rate = new float[grid.size()];
        Arrays.fill(rate, 1);
    }

    /** There must be a box. */
    int likeliest(SquareSet boxes, int player) {
        int likeliest = NONE;
        float best = -1;
        for (int box = boxes.first(); box != NONE; box = boxes.next(box)) {
            float score = grid.manhattan(box, player) + STEPS_PER_RATE * rate[box];
            if (score > best) {
                best = score;
                likeliest = box;
            }
        }
        return likeliest;
    }

    void note(int box, boolean wasSpare) {
        rate[box] += WEIGHT_OF_LAST * ((wasSpare ? 1 : 0) - rate[box]);
    }
}
