package dev.tendigit.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Outcome;
import java.util.Locale;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times the programs with JMH, and prints them beside the baseline as a table of docs/performance.md. */
public final class Report {
    private Report() {}

    /** Takes a regular expression that the names of the wanted programs contain. */
    public static void main(String[] args) throws RunnerException {
        Locale.setDefault(Locale.ROOT);
        Pattern wanted = Pattern.compile(args[0]);
        System.out.println(
                "| Program | Steps | Tendigit | Bytes a run | Baseline | Times as fast | Estimate for the real machine |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
        for (Workload workload : Workload.values()) {
            if (wanted.matcher(workload.title()).find()) {
                printRow(workload);
            }
        }
        Siblings.print(wanted);
    }

    private static void printRow(Workload workload) throws RunnerException {
        Outcome outcome = workload.calculator().press(workload.start());
        RunResult ours = measure("tendigit", workload);
        double milliseconds = best(ours);
        String baseline = "|";
        if (Baseline.WORKLOADS.contains(workload)) {
            double plain = best(measure("baseline", workload));
            baseline = String.format("%.3g ms | %.1f", plain, plain / milliseconds);
        }
        System.out.printf(
                "| %s | %,d | %.3g ms | %,.0f | %s | %,.0f min |%n",
                workload.title(),
                outcome.steps(),
                milliseconds,
                requireNonNull(ours.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore(),
                baseline,
                outcome.seconds() / 60);
    }

    /** The best iteration is the one that other processes disturbed least. */
    private static double best(RunResult result) {
        return result.getPrimaryResult().getStatistics().getMin();
    }

    private static RunResult measure(String benchmark, Workload workload) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include("Programs." + benchmark)
                        .param("workload", workload.name())
                        .addProfiler(GCProfiler.class)
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle();
    }
}
