package dev.tendigit.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Renamings of places and digits. One that leaves the possible secrets alone makes guesses equally good, so one will do. */
final class Symmetries {
    /** For each renaming, where it takes each code. Swaps of up to two pairs generate all that matter in practice. */
    private final List<int[]> renamings = new ArrayList<>();

    private final int size;

    Symmetries(CodeSpace space) {
        size = space.size();
        List<String> codes = space.all().stream().map(Code::toString).toList();
        for (int[] places : swaps(space.digits())) {
            for (int[] digits : swaps(space.range())) {
                int[] image = new int[size];
                for (int index = 0; index < size; index++) {
                    for (int place : places) {
                        image[index] = image[index] * space.range()
                                + digits[codes.get(index).charAt(place) - '1'];
                    }
                }
                renamings.add(image);
            }
        }
    }

    /** The permutations of n things that swap no pair, one pair or two. */
    private static List<int[]> swaps(int n) {
        List<int[]> swaps = new ArrayList<>(List.of(IntStream.range(0, n).toArray()));
        for (int from = 0, round = 0; round < 2; round++) {
            int end = swaps.size();
            for (int[] base : List.copyOf(swaps.subList(from, end))) {
                for (int a = n - 1; a >= 0 && base[a] <= a; a--) {
                    for (int b = a + 1; b < n; b++) {
                        if (base[a] == a && base[b] == b) {
                            int[] swapped = base.clone();
                            swapped[a] = b;
                            swapped[b] = a;
                            swaps.add(swapped);
                        }
                    }
                }
            }
            from = end;
        }
        return swaps;
    }

    /** The guesses that no renaming of these secrets turns into a lower one. */
    int[] distinctGuesses(int[] secrets) {
        boolean[] possible = new boolean[size];
        for (int secret : secrets) {
            possible[secret] = true;
        }
        boolean[] repeated = new boolean[size];
        for (int[] image : renamings) {
            int kept = 0;
            while (kept < secrets.length && possible[image[secrets[kept]]]) {
                kept++;
            }
            for (int guess = 0; kept == secrets.length && guess < size; guess++) {
                repeated[guess] |= image[guess] < guess;
            }
        }
        return IntStream.range(0, size).filter(guess -> !repeated[guess]).toArray();
    }
}
