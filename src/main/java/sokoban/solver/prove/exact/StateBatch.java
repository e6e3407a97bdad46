package sokoban.solver.prove.exact;

import sokoban.grid.Motion;

/** Open states of one motion and one priority that a thread has taken, and the states that it has opened since. */
final class StateBatch {
    final StateEntries taken = new StateEntries();
    final StateEntries opened = new StateEntries();
    Motion motion = Motion.PUSH;
    long priority;

    /** The lowest priority of the other motion's states, when these were taken. */
    long oppositePriority;
}
