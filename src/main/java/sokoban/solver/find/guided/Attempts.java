package sokoban.solver.find.guided;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import sokoban.grid.Puzzle;
import sokoban.solver.bound.Costs;
import sokoban.solver.prove.relaxed.Prices;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.prove.relaxed.RelaxedGame;
import sokoban.solver.prove.relaxed.RelaxedSearch;
import sokoban.solver.work.Budget;
import sokoban.solver.work.SolutionPool;

/** Runs the finder again and again, each time with a new plan and other settings. */
public final class Attempts {
    /** An attempt that succeeds mostly does so early, so most are short. Each length gets about the same time. */
    private static final long SHORT_SLICE = 150 * Budget.MILLI;

    private static final int MOST_DOUBLINGS = 2;

    /** The first few are shorter still, and settle most levels. */
    private static final int OPENING_ATTEMPTS = 3;

    private final Puzzle puzzle;
    private final Relaxation relaxation;
    private final SolutionPool solutions;
    private final Random random;
    private final Planner planner;
    private final PlanGames games;
    private int count;

    public Attempts(Puzzle puzzle, Relaxation relaxation, SolutionPool solutions, Random random) {
        this.puzzle = puzzle;
        this.relaxation = relaxation;
        this.solutions = solutions;
        this.random = random;
        planner = new Planner(puzzle, random);
        games = new PlanGames(puzzle, random);
    }

    /** One attempt. The search gets up to a slice, and the plan and its bound up to half of one each. */
    public void next(Budget budget) {
        int attempt = count++;
        long slice = attempt < OPENING_ATTEMPTS
                ? SHORT_SLICE / 3
                : SHORT_SLICE << Math.min(MOST_DOUBLINGS, Integer.numberOfTrailingZeros(attempt / 3));
        budget.spend(40L * puzzle.grid().size());
        int zoneNoise = attempt > 3 && attempt % 2 == 1 ? 4 : 0;
        planner.draw(attempt % 3 == 2 ? mirrorAtOtherPrices() : relaxation.mirror(), zoneNoise, budget.slice(slice / 2))
                .map(plan -> attempt % 5 == 4 ? plan.withoutScript() : plan)
                .flatMap(plan -> price(plan, budget.slice(slice / 2)))
                .filter(priced -> solutions.couldImprove(priced.estimate))
                .ifPresent(priced -> search(attempt, priced, budget.slice(slice)));
    }

    private record PricedPlan(PackingPlan plan, List<Integer> prices, RelaxedSearch relaxed, int estimate) {}

    private RelaxedSearch mirrorAtOtherPrices() {
        RelaxedSearch search = relaxation.scratch();
        search.restart(RelaxedGame.mirror(puzzle, relaxation.otherPrices(Prices.Style.RANDOM_CORNER)));
        return search;
    }

    private Optional<PricedPlan> price(PackingPlan plan, Budget budget) {
        if (plan.script().isEmpty()) {
            List<Integer> prices = relaxation.prices().ofDestination();
            return Optional.of(new PricedPlan(plan, prices, relaxation.forward(), relaxation.forwardBound()));
        }
        return games.to(plan.destinations(), budget).map(game -> {
            RelaxedSearch relaxed = game.search();
            int priced = relaxed.game().pricedBound(puzzle.boxes(), puzzle.player())
                    + plan.script().size();
            int regret =
                    relaxed.deepen(0, solutions.fewestPushes() - priced, budget).regret();
            return new PricedPlan(plan, game.prices(), relaxed, priced + regret);
        });
    }

    private void search(int attempt, PricedPlan priced, Budget budget) {
        int bound = solutions.pushBound();
        boolean onlyOptimal = attempt % 2 == 0 && priced.estimate <= bound;
        AttemptSettings settings = AttemptSettings.forAttempt(
                attempt, Math.max(priced.estimate, bound), onlyOptimal ? bound : Costs.INFINITY);
        Stages stages = new Stages(puzzle, priced.plan, priced.prices, budget);
        new PlanGuidedSearch(puzzle, stages, priced.relaxed, settings, solutions, random, budget).run();
    }
}
