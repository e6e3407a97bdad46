package sokoban.solver.find.guided;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.solver.bound.Destination;
import sokoban.solver.bound.DistanceTable;
import sokoban.solver.prove.relaxed.Prices;
import sokoban.solver.prove.relaxed.RelaxedGame;
import sokoban.solver.prove.relaxed.RelaxedSearch;
import sokoban.solver.work.Budget;

/**
 * A script moves the destinations, so its plan needs prices and a relaxed game of its own. Plans often agree on their
 * destinations, so the last few games are kept, with the facts that have been learned of them.
 */
final class PlanGames {
    private static final int KEPT = 4;

    record Game(List<Destination> destinations, List<Integer> prices, RelaxedSearch search) {}

    private final Puzzle puzzle;
    private final Random random;
    private final Deque<Game> oldestFirst = new ArrayDeque<>();

    PlanGames(Puzzle puzzle, Random random) {
        this.puzzle = puzzle;
        this.random = random;
    }

    /** Empty if the boxes cannot be matched to the destinations. */
    Optional<Game> to(List<Destination> destinations, Budget budget) {
        Optional<Game> game = oldestFirst.stream()
                .filter(kept -> kept.destinations.equals(destinations))
                .findFirst();
        game.ifPresent(oldestFirst::remove);
        game = game.or(() -> price(destinations, budget));
        game.ifPresent(oldestFirst::addLast);
        return game;
    }

    private Optional<Game> price(List<Destination> destinations, Budget budget) {
        DistanceTable table = new DistanceTable(puzzle.floor(), Motion.PUSH, destinations);
        budget.spend(table.work());
        return Prices.optimal(puzzle, table, Prices.Style.CENTRED, random)
                .map(Prices::ofDestination)
                .map(prices -> new Game(
                        destinations,
                        prices,
                        searchOf(RelaxedGame.priced(puzzle.floor(), Motion.PUSH, destinations, prices))));
    }

    private RelaxedSearch searchOf(RelaxedGame game) {
        if (oldestFirst.size() < KEPT) {
            return new RelaxedSearch(puzzle, game, KEPT);
        }
        RelaxedSearch search = oldestFirst.removeFirst().search;
        search.restart(game);
        return search;
    }
}
