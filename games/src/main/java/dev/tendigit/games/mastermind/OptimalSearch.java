package dev.tendigit.games.mastermind;

import static java.util.Objects.requireNonNull;

import dev.tendigit.games.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Finds the strategy with the fewest guesses in total, by branch and bound. Codes are their indices in the space. */
final class OptimalSearch {
    /** Sets at least this large are worth spreading over the cores, and looking for symmetries in. */
    private static final int PARALLEL_FROM = 1000;

    private static final int SYMMETRIES_FROM = 12;
    private static final int UNSOLVED = -1;

    private final List<Code> codes;
    private final Map<Code, Integer> indices = new HashMap<>();
    private final Symmetries symmetries;
    private final int[] everyGuess;
    private final Progress progress;

    /** For each guess and secret the answer, numbered densely, with 0 for a win. */
    private final byte[][] answers;

    private final int answerCount;

    /** The least that n secrets could cost, if every guess split them as finely as answers can. */
    private final int[] floor;

    private final Map<BitSet, Known> known = new ConcurrentHashMap<>();

    /** The cost of a set with its best guess; or with none, only a bound that the cost is not below. */
    private record Known(int cost, int guess) {}

    OptimalSearch(CodeSpace space, Progress progress) {
        this.progress = progress;
        codes = space.all();
        symmetries = new Symmetries(space);
        everyGuess = IntStream.range(0, codes.size()).toArray();
        answers = new byte[codes.size()][codes.size()];
        List<Integer> scores = new ArrayList<>(List.of(0));
        byte[] dense = new byte[Code.SCORES];
        for (int guess : everyGuess) {
            indices.put(codes.get(guess), guess);
            for (int secret : everyGuess) {
                int score = codes.get(secret).score(codes.get(guess));
                if (score != 0 && dense[score] == 0) {
                    dense[score] = (byte) scores.size();
                    scores.add(score);
                }
                answers[guess][secret] = dense[score];
            }
        }
        answerCount = scores.size();
        floor = new int[codes.size() + 1];
        for (int n = 1, depth = 1, room = 1, width = 1; n < floor.length; n++) {
            floor[n] = floor[n - 1] + depth;
            if (--room == 0) {
                depth++;
                width *= Math.max(1, answerCount - 1);
                room = width;
            }
        }
    }

    Code choose(List<Code> possible) {
        int[] secrets = possible.stream()
                .mapToInt(code -> requireNonNull(indices.get(code)))
                .toArray();
        return codes.get(solve(secrets, Integer.MAX_VALUE / 2).guess());
    }

    /** The best for these secrets if it costs less than the limit, or else a bound that is at least the limit. */
    private Known solve(int[] secrets, int limit) {
        Known result = estimate(secrets);
        if (result.guess() != UNSOLVED || result.cost() >= limit) {
            return result;
        }
        result = new Known(limit, UNSOLVED);
        long[] ranked = rank(secrets);
        for (int i = 0; i < ranked.length && (int) (ranked[i] >> 32) < result.cost(); i++) {
            if (secrets.length == codes.size()) {
                progress.reached((double) i / ranked.length);
            }
            int guess = (int) ranked[i];
            int cost = costOf(guess, secrets, result.cost());
            result = cost < result.cost() ? new Known(cost, guess) : result;
        }
        known.put(setOf(secrets), result);
        return result;
    }

    /** What can be said without looking more than one guess ahead. */
    private Known estimate(int[] secrets) {
        int n = secrets.length;
        if (n <= 2) {
            return new Known(2 * n - 1, secrets[0]);
        }
        int[] counts = new int[answerCount];
        for (int i = 0; n <= answerCount && i < n; i++) {
            // A possible secret that tells all the others apart cannot be beaten.
            if (bound(secrets[i], secrets, counts) == 2 * n - 1) {
                return new Known(2 * n - 1, secrets[i]);
            }
        }
        BitSet set = setOf(secrets);
        Known result = known.get(set);
        if (result == null) {
            int least = Integer.MAX_VALUE;
            for (int i = 0; i < everyGuess.length && least > 2 * n; i++) {
                least = Math.min(least, bound(i, secrets, counts));
            }
            result = new Known(least, UNSOLVED);
            known.put(set, result);
        }
        return result;
    }

    /** The least that a guess could cost in all. One that tells nothing gets no finite bound. */
    private int bound(int guess, int[] secrets, int[] counts) {
        Arrays.fill(counts, 0);
        byte[] row = answers[guess];
        for (int secret : secrets) {
            counts[row[secret]]++;
        }
        int bound = secrets.length;
        for (int answer = 1; answer < counts.length; answer++) {
            bound += floor[counts[answer]];
        }
        return counts[row[secrets[0]]] == secrets.length ? Integer.MAX_VALUE : bound;
    }

    /** The guesses, each below its bound in one {@code long}, the most promising first. */
    private long[] rank(int[] secrets) {
        int[] guesses = secrets.length >= SYMMETRIES_FROM ? symmetries.distinctGuesses(secrets) : everyGuess;
        int[] counts = new int[answerCount];
        long[] ranked = new long[guesses.length];
        for (int i = 0; i < guesses.length; i++) {
            ranked[i] = (long) bound(guesses[i], secrets, counts) << 32 | guesses[i];
        }
        Arrays.sort(ranked);
        return ranked;
    }

    /** The cost of a guess, or anything from the limit up once it is clear that it will reach that. */
    private int costOf(int guess, int[] secrets, int limit) {
        int[][] parts = split(guess, secrets);
        int[] bounds = new int[parts.length];
        int sum = secrets.length;
        for (int[] part : parts) {
            sum += floor[part.length];
        }
        for (int i = parts.length - 1; i >= 0 && sum < limit; i--) {
            bounds[i] = estimate(parts[i]).cost();
            sum += bounds[i] - floor[parts[i].length];
        }
        if (sum >= limit) {
            return sum;
        }
        AtomicInteger total = new AtomicInteger(sum);
        IntStream order = IntStream.range(0, parts.length);
        (secrets.length >= PARALLEL_FROM ? order.parallel() : order).forEach(i -> {
            int slack = limit - total.get();
            if (slack > 0) {
                total.addAndGet(solve(parts[i], bounds[i] + slack).cost() - bounds[i]);
            }
        });
        return total.get();
    }

    /** The secrets by their answers, leaving out the one that wins; the smallest part first. */
    private int[][] split(int guess, int[] secrets) {
        int[] counts = new int[answerCount];
        bound(guess, secrets, counts);
        int[][] parts = new int[answerCount][];
        Arrays.setAll(parts, answer -> new int[counts[answer]]);
        for (int secret : secrets) {
            int answer = answers[guess][secret];
            parts[answer][--counts[answer]] = secret;
        }
        return Arrays.stream(parts)
                .skip(1)
                .filter(part -> part.length > 0)
                .sorted(Comparator.comparingInt(part -> part.length))
                .toArray(int[][]::new);
    }

    private BitSet setOf(int[] secrets) {
        BitSet set = new BitSet(codes.size());
        for (int secret : secrets) {
            set.set(secret);
        }
        return set;
    }
}
