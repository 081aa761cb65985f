package dev.tendigit.games.blackbox;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses rays. The greedy choice is the ray with the most information for each point that it costs. The planner tries
 * the few best of those, plays each out greedily over all the boards still possible, and takes the cheapest, or stops if
 * guessing is cheaper still. Costs are summed over the boards. One planner serves one thread.
 */
final class RayPlanner {
    static final int STOP = -1;

    private static final int RAYS_TRIED = 5;
    private static final double ROUNDING = 1e-10;

    /** n·log n for the counts that come up most. */
    private static final double[] N_LOG_N = IntStream.range(0, 4096)
            .mapToDouble(n -> n == 0 ? 0 : n * StrictMath.log(n))
            .toArray();

    private final Candidates candidates;
    private final int ports;
    private final int[] counts;
    private final int[] onPlace;
    private final double[] merit;

    RayPlanner(Candidates candidates) {
        this.candidates = candidates;
        ports = candidates.ports;
        counts = new int[ports + 1];
        onPlace = new int[new Grid(candidates.size).places()];
        merit = new double[ports];
    }

    /** All the ports, one bit each. */
    long everyPort() {
        return (1L << ports) - 1;
    }

    /** The port to fire at, or {@link #STOP}. */
    int choose(int[] boards) {
        long telling = weigh(boards, everyPort());
        List<Integer> best = new ArrayList<>();
        for (long rest = telling; rest != 0 && best.size() < RAYS_TRIED; rest &= ~(1L << bestOf(rest))) {
            int port = bestOf(rest);
            // Rays of the very same merit are nearly always mirror images, or the two ends of one detour.
            if (best.isEmpty() || merit[best.get(best.size() - 1)] - merit[port] > ROUNDING) {
                best.add(port);
            }
        }
        int choice = STOP;
        long least = penalty(boards);
        for (int port : best) {
            long cost = playOut(boards, port, telling);
            if (cost < least) {
                least = cost;
                choice = port;
            }
        }
        return choice;
    }

    /** The greedy choice alone, for when there are too many boards to play out. */
    int chooseGreedily(int[] boards) {
        return bestOf(weigh(boards, everyPort()));
    }

    private int bestOf(long telling) {
        int best = STOP;
        for (long rest = telling; rest != 0; rest &= rest - 1) {
            int port = Long.numberOfTrailingZeros(rest);
            best = best == STOP || merit[port] > merit[best] ? port : best;
        }
        return best;
    }

    private long playOut(int[] boards, int port, long open) {
        long cost = 0;
        for (int[] part : split(boards, port)) {
            cost += (long) part.length * price(port, candidates.answers[part[0] * ports + port]);
            if (part.length > 1) {
                long telling = weigh(part, open);
                long firing = telling == 0 ? Long.MAX_VALUE : playOut(part, bestOf(telling), telling);
                // A guess is wrong on all but one of the boards, so it cannot beat two points a board.
                cost += firing <= 2L * part.length ? firing : Math.min(firing, penalty(part));
            }
        }
        return cost;
    }

    private static int price(int port, int answer) {
        return answer == 0 || answer == port + 1 ? 1 : 2;
    }

    /** Works out the merit of each open port, and gives those whose answer is not the same on every board. */
    private long weigh(int[] boards, long open) {
        byte[] answers = candidates.answers;
        long telling = 0;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            int port = Long.numberOfTrailingZeros(rest);
            long seen = 0;
            for (int board : boards) {
                int answer = answers[board * ports + port];
                counts[answer]++;
                seen |= 1L << answer;
            }
            telling |= Long.bitCount(seen) > 1 ? 1L << port : 0;
            double information = nLogN(boards.length);
            int points = 2 * boards.length - counts[0] - counts[port + 1];
            for (; seen != 0; seen &= seen - 1) {
                information -= nLogN(counts[Long.numberOfTrailingZeros(seen)]);
                counts[Long.numberOfTrailingZeros(seen)] = 0;
            }
            merit[port] = information / points;
        }
        return telling;
    }

    private static double nLogN(int n) {
        return n < N_LOG_N.length ? N_LOG_N[n] : n * StrictMath.log(n);
    }

    /** The boards, grouped by their answers at a port. */
    List<int[]> split(int[] boards, int port) {
        for (int board : boards) {
            counts[candidates.answers[board * ports + port]]++;
        }
        int[][] byAnswer = new int[counts.length][];
        List<int[]> parts = new ArrayList<>();
        for (int board : boards) {
            int answer = candidates.answers[board * ports + port];
            if (byAnswer[answer] == null) {
                byAnswer[answer] = new int[counts[answer]];
                parts.add(byAnswer[answer]);
            }
            byAnswer[answer][byAnswer[answer].length - counts[answer]--] = board;
        }
        return parts;
    }

    /** What marking the likeliest cells now would cost. */
    private long penalty(int[] boards) {
        long misplaced = (long) candidates.balls * boards.length;
        for (int place : likeliest(boards)) {
            misplaced -= onPlace[place];
        }
        return Blackbox.PENALTY * misplaced;
    }

    /** The places that hold a ball on the most boards. */
    int[] likeliest(int[] boards) {
        Arrays.fill(onPlace, 0);
        for (int board : boards) {
            for (int ball = 0; ball < candidates.balls; ball++) {
                onPlace[candidates.places[board * candidates.balls + ball]]++;
            }
        }
        // Place 0 is a corner of the margin, and never holds a ball.
        int[] top = new int[candidates.balls];
        for (int place = 0; place < onPlace.length; place++) {
            for (int rank = top.length - 1; rank >= 0 && onPlace[place] > onPlace[top[rank]]; rank--) {
                if (rank + 1 < top.length) {
                    top[rank + 1] = top[rank];
                }
                top[rank] = place;
            }
        }
        return top;
    }
}
