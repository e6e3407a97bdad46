package sokoban.solver.find.guided;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import sokoban.grid.Grid;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.Costs;
import sokoban.solver.find.guided.PackingPlan.Pull;
import sokoban.solver.prove.relaxed.FinalZone;
import sokoban.solver.prove.relaxed.LoneExits;
import sokoban.solver.prove.relaxed.Query;
import sokoban.solver.prove.relaxed.RegretAnswer;
import sokoban.solver.prove.relaxed.RelaxedGame;
import sokoban.solver.prove.relaxed.RelaxedSearch;
import sokoban.solver.work.Budget;

/** Reads packing plans off random optimal plays of a mirror game. */
final class Planner {
    private final Puzzle puzzle;
    private final Random random;
    private final LoneExits loneExits;

    Planner(Puzzle puzzle, Random random) {
        this.puzzle = puzzle;
        this.random = random;
        loneExits = new LoneExits(puzzle.floor());
    }

    /**
     * If no play is found within the budget, the plan has no script. Empty if the player can end nowhere.
     *
     * @param zoneNoise each final zone gets a random handicap of up to this much
     */
    Optional<PackingPlan> draw(RelaxedSearch search, int zoneNoise, Budget budget) {
        RelaxedGame mirror = search.game();
        search.vary(random);
        List<FinalZone> zones = new ArrayList<>(FinalZone.all(puzzle, mirror));
        Collections.shuffle(zones, random);
        zones.replaceAll(
                zone -> new FinalZone(zone.player(), zone.pricedBound() + random.nextInt(zoneNoise + 1), 0, false));
        FinalZone end = FinalZone.least(puzzle, search, zones, budget);
        if (end.player() == Grid.NONE) {
            return Optional.empty();
        }
        Optional<PackingPlan> played =
                end.finished() && !Costs.isInfinite(end.bound()) ? follow(search, end, budget) : Optional.empty();
        return played.map(plan -> plan.trimmed(budget))
                .or(() -> Optional.of(new PackingPlan(puzzle, mirror, loneExits, end.player(), List.of(), 0)));
    }

    /** Records the pulls of a play that fits the zone's regret. Boxes that leave alone without regret need none. */
    private Optional<PackingPlan> follow(RelaxedSearch search, FinalZone end, Budget budget) {
        RelaxedGame game = search.game();
        SquareSet boxes = puzzle.targets().copy();
        int[] numberAt = new int[puzzle.grid().size()];
        int number = 0;
        for (int target : boxes.toArray()) {
            numberAt[target] = number++;
        }
        List<Pull> script = new ArrayList<>();
        long paysToVanish = 0;
        int player = end.player();
        int regret = end.regret();
        for (search.deleteFreeBoxes(boxes, player); !boxes.isEmpty(); search.deleteFreeBoxes(boxes, player)) {
            Query query = Query.of(puzzle.grid(), boxes, player, regret);
            if (!(search.decide(query, RelaxedSearch.NO_LIMIT, budget) instanceof RegretAnswer.Fits move)) {
                return Optional.empty();
            }
            int from = move.box();
            if (move.movesBox()) {
                int to = game.destination(from, move.direction());
                regret -= game.moveCost(from, move.direction());
                script.add(new Pull(numberAt[from], move.direction()));
                numberAt[to] = numberAt[from];
                boxes.move(from, to);
                player = game.playerAfter(from, move.direction());
            } else {
                regret -= game.vanishCost(from, player);
                paysToVanish |= 1L << numberAt[from];
                boxes.remove(from);
            }
        }
        return Optional.of(new PackingPlan(puzzle, game, loneExits, end.player(), script, paysToVanish));
    }
}
