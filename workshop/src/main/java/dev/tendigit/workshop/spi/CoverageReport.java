package dev.tendigit.workshop.spi;

import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.coverage.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Coverage by the lines of the program's own file.
 *
 * @param name what the user calls the program
 * @param file the file that holds it, or the empty string if none does
 * @param linesBefore how many lines of that file come before the program's first, as in a doc string
 */
public record CoverageReport(String name, String file, int linesBefore, Coverage coverage) {
    /** The totals, and then what is missing, in the order of the steps. */
    public List<String> lines() {
        int steps = coverage.steps().size();
        List<String> lines = new ArrayList<>();
        // Rounding down keeps 100 for a program that lacks nothing.
        lines.add(name + ": " + (int) coverage.percent() + "% covered: "
                + (steps - coverage.neverRan().size()) + " of " + steps + " steps, " + coverage.outcomesSeen() + " of "
                + 2 * coverage.tests().size() + " outcomes of tests");
        SortedMap<Integer, String> gaps = new TreeMap<>();
        for (List<Integer> run : unrunByLine()) {
            gaps.put(run.get(0), describe(run) + " never ran");
        }
        for (Coverage.Test test : coverage.tests()) {
            if ((test.wentOn() == 0) != (test.skipped() == 0)) {
                gaps.put(
                        test.step(),
                        describe(test.steps()) + (test.skipped() == 0 ? " never skipped" : " always skipped"));
            }
        }
        gaps.forEach((step, gap) -> lines.add("  " + place(step) + ": " + gap));
        return lines;
    }

    private List<List<Integer>> unrunByLine() {
        List<List<Integer>> runs = new ArrayList<>();
        int previous = -1;
        for (int step : coverage.neverRan()) {
            if (step != previous + 1 || line(step) != line(previous)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(step);
            previous = step;
        }
        return runs;
    }

    private String describe(List<Integer> steps) {
        return (steps.size() == 1 ? "step " : "steps " + steps.get(0) + " to ") + steps.get(steps.size() - 1) + " ("
                + spelt(steps) + ")";
    }

    /** A source's names are those of whole instructions, which may take several steps. */
    private String spelt(List<Integer> steps) {
        return Graph.lower(listing()).instructions(listing().instructions().size()).stream()
                .map(whole -> steps.containsAll(whole.steps())
                        ? listing().names().spell(whole.operation())
                        : whole.steps().stream()
                                .filter(steps::contains)
                                .map(step -> listing().at(step).mnemonic())
                                .collect(Collectors.joining(" ")))
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private String place(int step) {
        return (file.isEmpty() ? name : file) + (line(step) == 0 ? "" : ":" + line(step));
    }

    /** Whether lcov has anything to point at. */
    public boolean hasLines() {
        return !file.isEmpty() && coverage.steps().stream().allMatch(step -> line(step) > 0);
    }

    /**
     * One record of a tracefile. A line with several steps has the count of the one that ran least. But genhtml refuses a
     * branch that was taken on a line that never ran, so such a line has the count of its test.
     */
    public String lcov() {
        StringBuilder text = new StringBuilder("TN:\nSF:" + file.replaceAll("\\R", " ") + "\n");
        for (Coverage.Test test : coverage.tests()) {
            String branch = "BRDA:" + line(test.step()) + "," + test.step() + ",";
            boolean ran = test.wentOn() + test.skipped() > 0;
            text.append(branch + "0," + (ran ? test.wentOn() : "-") + "\n");
            text.append(branch + "1," + (ran ? test.skipped() : "-") + "\n");
        }
        text.append("BRF:" + 2 * coverage.tests().size() + "\nBRH:" + coverage.outcomesSeen() + "\n");
        Map<Integer, Long> counts = new TreeMap<>();
        coverage.steps().forEach(step -> counts.merge(line(step), coverage.count(step), Math::min));
        for (Coverage.Test test : coverage.tests()) {
            counts.replace(line(test.step()), 0L, test.wentOn() + test.skipped());
        }
        counts.forEach((line, count) -> text.append("DA:" + line + "," + count + "\n"));
        long hit = counts.values().stream().filter(count -> count > 0).count();
        return text + "LF:" + counts.size() + "\nLH:" + hit + "\nend_of_record\n";
    }

    private int line(int step) {
        int line = listing().steps().get(step - 1).line();
        return line == 0 ? 0 : linesBefore + line;
    }

    private Listing listing() {
        return Listing.of(coverage.program());
    }
}
