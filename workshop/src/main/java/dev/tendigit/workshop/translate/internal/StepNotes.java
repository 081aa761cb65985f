package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What is to be said of the steps of the original. Steps of which the same is said share a line. */
final class StepNotes {
    private final Map<String, SortedSet<Integer>> steps = new LinkedHashMap<>();

    private final Listing original;

    StepNotes(Listing original) {
        this.original = original;
    }

    void add(int step, String text) {
        steps.computeIfAbsent(text, unknown -> new TreeSet<>()).add(step);
    }

    /** Such as {@code steps 4, 9: text}, in order of their first steps. A source's lines are told as well. */
    List<String> lines() {
        return steps.entrySet().stream()
                .sorted(Comparator.comparing(remark -> remark.getValue().first()))
                .map(remark -> place(remark.getValue()) + ": " + remark.getKey())
                .toList();
    }

    private String place(SortedSet<Integer> numbers) {
        List<Integer> lines = numbers.stream()
                .map(SourceView.of(original)::line)
                .filter(line -> line > 0)
                .distinct()
                .toList();
        return list("step", numbers) + (lines.isEmpty() ? "" : " (" + list("line", lines) + ")");
    }

    private static String list(String noun, Collection<Integer> numbers) {
        return noun
                + (numbers.size() == 1 ? " " : "s ")
                + numbers.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    /** Refuses the program if anything has been said. */
    void refuse() {
        if (!steps.isEmpty()) {
            throw new InputException(lines().stream()
                    .map(line -> Note.fault(Location.NOWHERE, line))
                    .toList());
        }
    }
}
