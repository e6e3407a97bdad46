package sokoban.grid;

import java.util.Arrays;

/** A list or stack of ints, with no boxing. */
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 2);
        }
        items[size++] = item;
    }

    public void addAll(int[] more) {
        if (size + more.length > items.length) {
            items = Arrays.copyOf(items, Math.max(size + more.length, size + size / 2));
        }
        System.arraycopy(more, 0, items, size, more.length);
        size += more.length;
    }

    public int removeLast() {
        return items[--size];
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public int[] toReversedArray() {
        int[] reversed = new int[size];
        Arrays.setAll(reversed, index -> items[size - 1 - index]);
        return reversed;
    }
}
