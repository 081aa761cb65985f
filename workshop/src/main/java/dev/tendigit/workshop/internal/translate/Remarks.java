package dev.tendigit.workshop.internal.translate;

import dev.tendigit.core.InputException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What is to be said of the steps of the original. Steps of which the same is said share a line. */
public final class Remarks {
    private final Map<String, SortedSet<Integer>> steps = new LinkedHashMap<>();

    public void add(int step, String text) {
        steps.computeIfAbsent(text, unknown -> new TreeSet<>()).add(step);
    }

    /** Such as {@code steps 4, 9: text}, in order of their first steps. */
    public List<String> lines() {
        return steps.entrySet().stream()
                .sorted(Comparator.comparing(remark -> remark.getValue().first()))
                .map(remark -> (remark.getValue().size() == 1 ? "step " : "steps ")
                        + remark.getValue().stream().map(String::valueOf).collect(Collectors.joining(", "))
                        + ": " + remark.getKey())
                .toList();
    }

    /** Refuses the program if anything has been said. */
    void refuse() {
        if (!steps.isEmpty()) {
            throw new InputException(lines());
        }
    }
}
