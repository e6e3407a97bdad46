package sokoban.solver.portfolio;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import sokoban.grid.Puzzle;
import sokoban.solver.find.guided.PlanGuidedFinder;
import sokoban.solver.portfolio.Finders.Finder;
import sokoban.solver.prove.RelaxedProver;
import sokoban.solver.prove.deadlocks.LearnedDeadlocks;
import sokoban.solver.prove.exact.ExactSearch;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.shorten.RestartShortener;
import sokoban.solver.shorten.Shortener;
import sokoban.solver.work.LazyPart;
import sokoban.solver.work.Part;
import sokoban.solver.work.Scoreboard;

/**
 * Which parts work on a level, and their shares of its time and memory. The provers work throughout: beside the finders
 * until there is a solution, and beside the shorteners from then on. No proof rests on these choices.
 */
final class PortfolioPolicy {
    /** The shorteners' part of the time, in an ordinary search and in one that was given a solution to shorten. */
    private static final double SHORTENING = 0.09;

    private static final double IMPROVING = 0.7;

    // Beside the finders' memory, and later beside the shorteners', which is less. So no prover's part ever shrinks.
    private static final double EXACT_MEMORY = 0.75 * (1 - Finders.MEMORY);
    private static final double RELAXED_MEMORY = 0.25 * (1 - Finders.MEMORY);
    private static final double SHORTENING_MEMORY = 0.25 * (1 - Finders.MEMORY);

    private final Puzzle puzzle;
    private final Scoreboard scoreboard;
    private final Scheduler scheduler;
    private final double shortening;

    private final LearnedDeadlocks deadlocks;
    private final ProverShares provers;
    private final ScheduledPart exactEntry;
    private final boolean relaxes;
    private boolean complete;

    /** Adds the exact search, whose first turn is all that most small levels need. */
    PortfolioPolicy(Puzzle puzzle, Scoreboard scoreboard, Scheduler scheduler, boolean improving) {
        this.puzzle = puzzle;
        this.scoreboard = scoreboard;
        this.scheduler = scheduler;
        shortening = improving ? IMPROVING : SHORTENING;
        deadlocks = new LearnedDeadlocks(puzzle);
        ExactSearch exact = new ExactSearch(puzzle, scoreboard, deadlocks);
        provers = new ProverShares(scoreboard, exact::provenPushes, exact::expanded);
        relaxes = Relaxation.suits(puzzle);
        exactEntry = scheduler.add(exact, new Share(() -> proving() * exactTime(), EXACT_MEMORY, () -> false));
    }

    /** Whether the exact search is the likelier to prove the level, and has stopped for want of memory. */
    boolean isProofOutOfMemory() {
        return scheduler.isFull(exactEntry) && exactTime() >= 0.5;
    }

    /** Adds all the other parts, unless it has already. */
    void addTheRest(int threads) {
        if (!complete) {
            complete = true;
            if (relaxes) {
                addRelaxedPlay(threads);
            }
            if (!isSolved()) {
                addFinders(Finders.of(puzzle, scoreboard, deadlocks, threads));
            }
            addShorteners();
        }
    }

    /** A part has one thread at a time, so each further one adds a search for a better solution. */
    private void addRelaxedPlay(int threads) {
        DoubleSupplier time = () -> proving() * (1 - exactTime());
        double memory = threads == 1 ? RELAXED_MEMORY : RELAXED_MEMORY / 2;
        scheduler.add(
                lazy(() -> new RelaxedProver(puzzle, scoreboard, new Random(1))),
                new Share(time, memory, scoreboard::arePushesSettled));
        for (int thread = 2; thread <= threads; thread++) {
            Random random = new Random(thread);
            scheduler.add(
                    new LazyPart(this::isSolved, () -> new PlanGuidedFinder(puzzle, scoreboard, random)),
                    new Share(
                            () -> time.getAsDouble() / threads, memory / (threads - 1), scoreboard::arePushesSettled));
        }
    }

    private void addFinders(List<Finder> finders) {
        double times = finders.stream().mapToDouble(Finder::time).sum();
        double memories = finders.stream().mapToDouble(Finder::memory).sum();
        for (Finder finder : finders) {
            double time = Finders.TIME * finder.time() / times;
            double memory = memories == 0 ? 0 : Finders.MEMORY * finder.memory() / memories;
            scheduler.add(
                    lazy(finder.maker()), new Share(() -> time, memory, this::isSolved), Finders.OPENING / proving());
        }
    }

    private void addShorteners() {
        scheduler.add(
                new LazyPart(this::isSolved, () -> Shortener.thorough(puzzle, scoreboard, scoreboard.weights())),
                new Share(() -> shortening * 2 / 3, SHORTENING_MEMORY * 2 / 3, () -> false));
        if (LearnedDeadlocks.suits(puzzle)) {
            scheduler.add(
                    new LazyPart(
                            this::isSolved, () -> new RestartShortener(puzzle, scoreboard, deadlocks, new Random(0))),
                    new Share(() -> shortening / 3, SHORTENING_MEMORY / 3, () -> false));
        }
    }

    /** The provers' part of the time. */
    private double proving() {
        return 1 - (isSolved() ? shortening : Finders.TIME);
    }

    /** The exact search's part of that. */
    private double exactTime() {
        return relaxes ? provers.exact() : 1;
    }

    private boolean isSolved() {
        return scoreboard.hasSolution();
    }

    private static Part lazy(Supplier<Part> maker) {
        return new LazyPart(() -> true, maker);
    }
}
