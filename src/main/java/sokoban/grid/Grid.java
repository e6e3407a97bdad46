package sokoban.grid;

/**
 * Numbers the squares of a rectangle row by row. The first row, the last row and column 0 are wall, and column 0 also
 * closes the row before it, so every neighbour of a floor square has a number.
 *
 * <p>Directions are 0 up, 1 down, 2 left and 3 right.
 */
public final class Grid {
    /** No square, place, state or direction. */
    public static final int NONE = -1;

    public static final int DIRECTIONS = 4;

    private final int stride;
    private final int size;
    private final int words;
    private final int[] steps;

    /** Rows of a wide grid are whole words. Those of a narrow one are shorter than a word, and it has 64 at most. */
    private final boolean wide;

    /** A grid with room for this much floor. */
    public Grid(int width, int height) {
        wide = width + 1 >= Long.SIZE || (width + 1) * (height + 2) > Long.SIZE * Long.SIZE;
        stride = wide ? (width + Long.SIZE) / Long.SIZE * Long.SIZE : width + 1;
        size = stride * (height + 2);
        words = (size + Long.SIZE - 1) / Long.SIZE;
        steps = new int[] {-stride, stride, -1, 1};
    }

    public static int opposite(int direction) {
        return direction ^ 1;
    }

    /** One of the two directions at a right angle. */
    public static int across(int direction) {
        return direction ^ 2;
    }

    /** One more than the highest square. */
    public int size() {
        return size;
    }

    /** The words in a set: what a pass over one costs. */
    public int words() {
        return words;
    }

    /** The square at a column and row of the floor's rectangle, counted from 0. */
    public int square(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    /** Whether this column and row have a square. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < stride - 1 && y >= 0 && y < size / stride - 2;
    }

    public int x(int square) {
        return square % stride - 1;
    }

    public int y(int square) {
        return square / stride - 1;
    }

    /** What a step in this direction adds to a square. */
    public int step(int direction) {
        return steps[direction];
    }

    /** The direction from a square to another of its row or column. */
    public int direction(int from, int to) {
        return (Math.abs(to - from) < stride ? 2 : 0) + (to > from ? 1 : 0);
    }

    /** 0 or 1, as on a chessboard. */
    public int colour(int square) {
        return (x(square) + y(square)) & 1;
    }

    public int manhattan(int a, int b) {
        return Math.abs(x(a) - x(b)) + Math.abs(y(a) - y(b));
    }

    public SquareSet newSet() {
        return new SquareSet(new long[words]);
    }

    public SquareSet setOf(int square) {
        SquareSet set = newSet();
        set.add(square);
        return set;
    }

    public boolean touches(SquareSet set, int square) {
        return set.has(square - 1) || set.has(square + 1) || set.has(square - stride) || set.has(square + stride);
    }

    /**
     * How many groups a square's open neighbours fall into, when only the eight squares round it can join them. An
     * unbroken ring counts as none.
     */
    public int openArcs(int square, SquareSet open) {
        return arcEnds(square, -stride, 1, open)
                + arcEnds(square, 1, stride, open)
                + arcEnds(square, stride, -1, open)
                + arcEnds(square, -1, -stride, open);
    }

    /** The squares next to any of a set. */
    public SquareSet neighbours(SquareSet set) {
        SquareSet result = newSet();
        neighbours(set, result);
        return result;
    }

    public void neighbours(SquareSet set, SquareSet result) {
        long[] in = set.words;
        int row = stride / Long.SIZE;
        for (int i = 0; i < words; i++) {
            long before = i > 0 ? in[i - 1] : 0;
            long after = i + 1 < words ? in[i + 1] : 0;
            long beside = in[i] << 1 | in[i] >>> 1 | before >>> 63 | after << 63;
            long aboveOrBelow = wide
                    ? (i >= row ? in[i - row] : 0) | (i + row < words ? in[i + row] : 0)
                    : in[i] << stride | in[i] >>> stride | before >>> -stride | after << -stride;
            result.words[i] = beside | aboveOrBelow;
        }
    }

    /** The squares of {@code open} that are connected to {@code start}, which must be one of them. */
    public SquareSet flood(int start, SquareSet open) {
        SquareSet filled = newSet();
        extend(filled, start, open);
        return filled;
    }

    public void flood(int start, SquareSet open, SquareSet filled) {
        filled.clear();
        extend(filled, start, open);
    }

    /** Adds to a flood what it gains now that {@code start}, next to it, has become open. */
    public void extend(SquareSet filled, int start, SquareSet open) {
        filled.add(start);
        if (wide) {
            spreadWide(filled.words, start >> 6, open.words);
        } else {
            spreadNarrow(filled.words, 1L << (start >> 6), open.words);
        }
    }

    /** The same for several squares. */
    public void extend(SquareSet filled, SquareSet starts, SquareSet open) {
        filled.addAll(starts);
        long pending = 0;
        for (int i = 0; i < words; i++) {
            if (starts.words[i] != 0 && wide) {
                spreadWide(filled.words, i, open.words);
            } else if (starts.words[i] != 0) {
                pending |= 1L << i;
            }
        }
        spreadNarrow(filled.words, pending, open.words);
    }

    /** Sets {@code result} to the boxes that a player in this zone can move to a live square, and says if any. */
    public boolean movableBoxes(
            Motion motion, SquareSet boxes, SquareSet zone, SquareSet open, SquareSet live, SquareSet result) {
        long any = 0;
        for (int i = 0; i < words; i++) {
            long movable = 0;
            for (int direction = 0; direction < DIRECTIONS && boxes.words[i] != 0; direction++) {
                int to = i * Long.SIZE + steps[direction];
                int player = motion == Motion.PUSH ? to - 2 * steps[direction] : to + steps[direction];
                movable |= wordAt(open, to) & wordAt(live, to) & wordAt(zone, player);
            }
            result.words[i] = movable & boxes.words[i];
            any |= result.words[i];
        }
        return any != 0;
    }

    /** Removes boxes that have free floor on two opposite sides, one of them live, and says if there were any. */
    public boolean removeSliders(SquareSet boxes, SquareSet floor, SquareSet live) {
        long any = 0;
        for (int i = 0; i < words; i++) {
            if (boxes.words[i] != 0) {
                int first = i * Long.SIZE;
                long sliders = sliders(first, 1, boxes, floor, live) | sliders(first, stride, boxes, floor, live);
                any |= boxes.words[i] & sliders;
                boxes.words[i] &= ~sliders;
            }
        }
        return any != 0;
    }

    /** The lowest square of each connected part. */
    public int[] zones(SquareSet open) {
        IntList zones = new IntList();
        SquareSet rest = open.copy();
        SquareSet zone = newSet();
        for (int start = rest.first(); start != NONE; start = rest.next(start)) {
            zones.add(start);
            flood(start, rest, zone);
            rest.removeAll(zone);
        }
        return zones.toArray();
    }

    private long sliders(int first, int step, SquareSet boxes, SquareSet floor, SquareSet live) {
        return wordAt(floor, first - step)
                & wordAt(floor, first + step)
                & ~(wordAt(boxes, first - step) | wordAt(boxes, first + step))
                & (wordAt(live, first - step) | wordAt(live, first + step));
    }

    /** The 64 squares from this one on. Those off the grid are in no set. */
    private long wordAt(SquareSet set, int square) {
        int i = square >> 6;
        long low = i >= 0 && i < words ? set.words[i] : 0;
        long high = i + 1 >= 0 && i + 1 < words ? set.words[i + 1] : 0;
        return low >>> square | high << 1 << ~square;
    }

    private static int arcEnds(int square, int side, int nextSide, SquareSet open) {
        return open.has(square + side) && !(open.has(square + nextSide) && open.has(square + side + nextSide)) ? 1 : 0;
    }

    /** Fills one word at a time, and then spills into the words on either side. */
    private void spreadNarrow(long[] filled, long firstWords, long[] open) {
        int shift = stride;
        for (long pending = firstWords; pending != 0; ) {
            int i = Long.numberOfTrailingZeros(pending);
            pending &= pending - 1;
            long mask = open[i];
            long word = filled[i];
            long before;
            do {
                before = word;
                word = runUpwards((word | word >>> 1 | word << shift | word >>> shift) & mask, mask);
            } while (word != before);
            filled[i] = word;
            if (i > 0 && spill(filled, open, i - 1, word << 63 | word << -shift)) {
                pending |= 1L << (i - 1);
            }
            if (i + 1 < filled.length && spill(filled, open, i + 1, word >>> 63 | word >>> -shift)) {
                pending |= 1L << (i + 1);
            }
        }
    }

    private void spreadWide(long[] filled, int firstWord, long[] open) {
        int row = stride / Long.SIZE;
        IntList pending = new IntList();
        pending.add(firstWord);
        while (!pending.isEmpty()) {
            int i = pending.removeLast();
            long upwards = runUpwards(filled[i], open[i]);
            long word = Long.reverse(runUpwards(Long.reverse(upwards), Long.reverse(open[i])));
            filled[i] = word;
            if (spill(filled, open, i - row, word)) {
                pending.add(i - row);
            }
            if (spill(filled, open, i + row, word)) {
                pending.add(i + row);
            }
            if (spill(filled, open, i - 1, word << 63)) {
                pending.add(i - 1);
            }
            if (spill(filled, open, i + 1, word >>> 63)) {
                pending.add(i + 1);
            }
        }
    }

    /** The carry of an addition runs from each set bit to the end of its open stretch. */
    private static long runUpwards(long word, long mask) {
        return word | (((mask + word) ^ mask) & mask);
    }

    private static boolean spill(long[] filled, long[] open, int index, long bits) {
        long gained = bits & open[index] & ~filled[index];
        filled[index] |= gained;
        return gained != 0;
    }
}
