package sokoban.solver.prove.relaxed;

import static sokoban.grid.Grid.NONE;
import static sokoban.solver.prove.relaxed.RegretAnswer.Unknown.UNKNOWN;
import static sokoban.solver.prove.relaxed.RegretAnswer.VANISH;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import sokoban.grid.Grid;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.prove.relaxed.RegretAnswer.Fits;
import sokoban.solver.prove.relaxed.RegretAnswer.Refuted;
import sokoban.solver.work.Budget;

/**
 * Decides whether a relaxed {@link RelaxedGame} can be played within a budget of regret, and learns a fact from each
 * refutation. Only refutations are proofs: "fits" is optimistic, since boxes are deleted without moving the player.
 */
public final class RelaxedSearch {
    public static final long NO_LIMIT = Long.MAX_VALUE / 2;

    /** A part has the memory of four searches at most, and leaves as much again for its other tables. */
    private static final int MEMORY_SHARES = 8;

    /** A deadlock in which boxes can go to and fro is never refuted outright: its regret just keeps rising. */
    private static final int MAX_BUDGET = 1000;

    private static final int MAX_DEPTH = 2000;
    private static final int SHRINK_EXPANSIONS = 10;

    /** The regret that is proven, and whether more work would leave it as it is. */
    public record Deepening(int regret, boolean finished) {}

    private final Puzzle puzzle;
    private final Grid grid;
    private final int memoryShares;
    private final FactStore facts;
    private final LoneExits loneExits;
    private final SpareBoxes spareBoxes;
    private RelaxedGame game;
    private @Nullable Random tieBreaker;
    private @Nullable SuccessCache successes;

    /** Part of each hash, which empties the successes at no cost. */
    private long generation;

    public RelaxedSearch(Puzzle puzzle, RelaxedGame game) {
        this(puzzle, game, 1);
    }

    /** One of several that have the memory of one search between them. */
    public RelaxedSearch(Puzzle puzzle, RelaxedGame game, int several) {
        memoryShares = MEMORY_SHARES * several;
        this.puzzle = puzzle;
        this.game = game;
        grid = puzzle.grid();
        facts = new FactStore(puzzle);
        spareBoxes = new SpareBoxes(grid);
        loneExits = new LoneExits(puzzle.floor());
    }

    /** Forgets everything and plays another game. */
    public void restart(RelaxedGame newGame) {
        game = newGame;
        tieBreaker = null;
        facts.clear();
        generation++;
    }

    /** Forgets the plays that fitted, and from now on tries equally good moves in random order. The facts stay. */
    public void vary(Random random) {
        tieBreaker = random;
        generation++;
    }

    public RelaxedGame game() {
        return game;
    }

    /** It keeps to about a sixth of a budget's memory, at most. */
    public long bytes() {
        return facts.bytes() + (successes == null ? 0 : successes.bytes());
    }

    public RegretAnswer decide(Query query, long maxExpansions, Budget budget) {
        if (query.budget() > MAX_BUDGET) {
            return UNKNOWN;
        }
        long memory = budget.memory() / memoryShares;
        if (facts.bytes() > memory) {
            facts.clear();
        }
        if (successes == null) {
            successes = new SuccessCache(memory / 4);
        }
        return new Descent(successes, budget, memory, maxExpansions)
                .search(query.boxes().copy(), query.fixed(), query.player(), query.budget(), query.seed());
    }

    /** Raises the budget from {@code proven} to each refutation's regret, until it fits or reaches {@code cap}. */
    public Deepening deepen(int proven, int cap, Budget budget) {
        int regret = proven;
        while (regret < cap && regret <= MAX_BUDGET) {
            RegretAnswer answer = decide(Query.of(grid, puzzle.boxes(), puzzle.player(), regret), NO_LIMIT, budget);
            if (!(answer instanceof Refuted refuted)) {
                return new Deepening(regret, answer instanceof Fits);
            }
            regret = refuted.regret();
        }
        return new Deepening(regret, true);
    }

    /** Deletes each box that can leave alone without regret. */
    public void deleteFreeBoxes(SquareSet boxes, int player) {
        loneExits.deleteFree(game, boxes, grid.newSet(), player);
    }

    /** One question's depth-first search. */
    private final class Descent {
        private final SuccessCache successes;
        private final Budget work;
        private final long memory;
        private long expansions;
        private long expansionLimit;
        private int depth;
        private boolean shrinking;

        Descent(SuccessCache successes, Budget work, long memory, long expansionLimit) {
            this.successes = successes;
            this.work = work;
            this.memory = memory;
            this.expansionLimit = expansionLimit;
        }

        /**
         * Takes over {@code boxes}. The recursion ends: a move without regret lowers a potential or leads to a
         * deletion, and any other lowers the budget.
         */
        RegretAnswer search(SquareSet boxes, SquareSet fixed, int player, int budget, int seed) {
            SquareSet reach = loneExits.deleteFree(game, boxes, fixed, player);
            work.visit(8L * grid.words() + loneExits.takeWork() + facts.takeWork());
            if (boxes.isSubsetOf(fixed)) {
                return Fits.FREELY;
            }
            long hash = boxes.hash(fixed.hash(generation * grid.size() + reach.first()));
            Fits remembered = successes.find(hash, budget);
            if (remembered != null) {
                return remembered;
            }
            RegretBound known = facts.lookUp(boxes, fixed, player, budget);
            if (known.regret() > budget) {
                return new Refuted(known);
            }
            if (++expansions > expansionLimit || depth >= MAX_DEPTH || work.isSpent() || facts.bytes() > memory) {
                return UNKNOWN;
            }
            Query query = new Query(boxes, fixed, player, budget, seed);
            depth++;
            RegretAnswer answer = expand(query, reach, chooseSeed(query, reach, known));
            depth--;
            if (answer instanceof Fits fits) {
                successes.put(hash, budget, fits);
            }
            return answer;
        }

        /** The core's first box: best is one that has a part in a fact, is in reach, and is near an exit. */
        private int chooseSeed(Query query, SquareSet reach, RegretBound known) {
            SquareSet candidates = known.regret() > 0 ? known.core() : query.boxes();
            if (query.seed() != NONE
                    && candidates.has(query.seed())
                    && !query.fixed().has(query.seed())) {
                return query.seed();
            }
            int seed = NONE;
            int bestRank = Integer.MAX_VALUE;
            for (int box = candidates.first(); box != NONE; box = candidates.next(box)) {
                int noise = tieBreaker == null ? 0 : tieBreaker.nextInt(200);
                int rank = game.potential(box, query.player()) + (grid.touches(reach, box) ? 0 : 1000) + noise;
                if (rank < bestRank && !query.fixed().has(box)) {
                    bestRank = rank;
                    seed = box;
                }
            }
            return seed;
        }

        /** Tries only the moves of the core, and grows the core by the boxes that explain why each one fails. */
        private RegretAnswer expand(Query query, SquareSet reach, int seed) {
            Proof proof = new Proof(puzzle, game, query, reach, seed);
            do {
                for (int move = proof.cheapestLegalMove(tieBreaker);
                        move != NONE;
                        move = proof.cheapestLegalMove(tieBreaker)) {
                    RegretAnswer answer = tryMove(query, proof, move);
                    if (answer != null) {
                        return answer;
                    }
                }
                work.spend(12L * grid.words());
            } while (proof.addBlockers(facts));
            RegretBound bound = proof.conclusion();
            facts.add(bound, query.fixed(), query.player());
            return new Refuted(shrinking || bound.core().size() <= 2 ? bound : shrink(query, bound, seed));
        }

        /** Settles a legal move, or returns the answer for the whole position. */
        private @Nullable RegretAnswer tryMove(Query query, Proof proof, int move) {
            int box = Proof.box(move);
            int direction = Proof.direction(move);
            int cost = proof.costOf(move);
            int budget = query.budget() - cost;
            int to = direction == VANISH ? NONE : game.destination(box, direction);
            int player = direction == VANISH ? query.player() : game.playerAfter(box, direction);

            // 1. A refutation inside the core is best, because the core need not grow.
            int size = proof.core().size();
            RegretBound child = size > 1 && size < query.boxes().size()
                    ? facts.lookUp(after(proof.core(), box, to), query.fixed(), player, budget)
                    : null;

            // 2. Otherwise search the whole position after the move.
            if (child == null || child.regret() <= budget) {
                RegretAnswer answer = search(after(query.boxes(), box, to), query.fixed(), player, budget, to);
                if (!(answer instanceof Refuted refuted)) {
                    return answer instanceof Fits ? new Fits(box, direction) : answer;
                }
                child = refuted.bound();
            }

            // 3. If the moved box has a part in the refutation, it had that part before the move.
            if (to != NONE && child.core().has(to)) {
                proof.settle(move, cost + child.regret(), child.core().moved(to, box));
                return null;
            }

            // 4. If not, among those boxes alone the move was a mere walk, so their bound holds before it too.
            RegretBound known = child.regret() > query.budget()
                    ? child
                    : facts.lookUp(query.boxes(), query.fixed(), query.player(), query.budget());
            if (known.regret() > query.budget()) {
                return new Refuted(known);
            }
            proof.settle(move, cost + child.regret(), child.core());
            return null;
        }

        private SquareSet after(SquareSet boxes, int box, int to) {
            return to == NONE ? boxes.without(box) : boxes.moved(box, to);
        }

        /**
         * Small facts match more positions. Leaves out one box after another, for as long as a short search still finds
         * a refutation. Each one is a proof of its own, and is stored by that search. Failures are what is dear, so
         * the first one ends it.
         */
        private RegretBound shrink(Query query, RegretBound found, int seed) {
            RegretBound bound = found;
            long outerLimit = expansionLimit;
            shrinking = true;
            for (boolean shrunk = true; shrunk; ) {
                int box = spareBoxes.likeliest(bound.core(), query.player());
                SquareSet rest = bound.core().without(box);
                expansionLimit = Math.min(outerLimit, expansions + SHRINK_EXPANSIONS);
                RegretAnswer answer = search(rest, query.fixed().and(rest), query.player(), query.budget(), seed);
                shrunk = answer instanceof Refuted;
                spareBoxes.note(box, shrunk);
                bound = answer instanceof Refuted refuted ? refuted.bound() : bound;
            }
            shrinking = false;
            expansionLimit = outerLimit;
            return bound;
        }
    }
}
