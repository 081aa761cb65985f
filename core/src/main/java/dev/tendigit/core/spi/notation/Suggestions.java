package dev.tendigit.core.spi.notation;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds what a misspelt name was probably meant to be. */
public final class Suggestions {
    private static final int LONGEST = 200;
    private static final int MOST_OFFERED = 3;

    private Suggestions() {}

    /** The candidates that take the fewest slips of the fingers to reach, the nearest first. */
    public static List<String> of(String text, Collection<String> candidates, int count) {
        String typed = text.substring(0, Math.min(LONGEST, text.length())).toLowerCase(Locale.ROOT);
        Map<String, Integer> distances = new HashMap<>();
        candidates.forEach(candidate -> distances.put(candidate, distance(typed, candidate.toLowerCase(Locale.ROOT))));
        return candidates.stream()
                .sorted(Comparator.<String>comparingInt(candidate -> distances.getOrDefault(candidate, 0))
                        .thenComparingInt(candidate -> Math.abs(candidate.length() - typed.length())))
                .limit(count)
                .toList();
    }

    /** The end of a message, as in {@code ; nearest: SIN}; or the empty string if no candidate is near enough to help. */
    public static String nearest(String text, Collection<String> candidates) {
        String typed = text.toLowerCase(Locale.ROOT);
        List<String> near = of(text, candidates, candidates.size()).stream()
                .filter(candidate -> isNear(typed, candidate.toLowerCase(Locale.ROOT)))
                .limit(MOST_OFFERED)
                .toList();
        return near.isEmpty() ? "" : "; nearest: " + String.join(", ", near);
    }

    /** One slip in three characters, or a word and its abbreviation. */
    private static boolean isNear(String typed, String candidate) {
        int shorter = Math.min(typed.length(), candidate.length());
        return typed.length() <= LONGEST
                && (distance(typed, candidate) <= Math.max(typed.length(), candidate.length()) / 3
                        || (shorter >= 3 && !typed.contains(" ") && typed.regionMatches(0, candidate, 0, shorter)));
    }

    /** Insertions, deletions, substitutions and swaps of neighbours. */
    public static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int substituted = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(substituted, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
