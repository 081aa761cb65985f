package dev.tendigit.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Optional;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks with the GC profiler, and prints each program beside the baseline. */
public final class Report {
    private Report() {}

    /** Takes JMH's own arguments. */
    public static void main(String[] args) throws RunnerException, CommandLineOptionException {
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .parent(new CommandLineOptions(args))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .build())
                .run();
        System.out.printf(
                "%n%-14s %9s %12s %12s %8s %12s%n",
                "program", "steps", "Tendigit ms", "baseline ms", "ratio", "bytes a run");
        for (Workload workload : Workload.values()) {
            find(results, "tendigit", workload).ifPresent(ours -> {
                double time = ours.getPrimaryResult().getScore();
                Optional<Double> baseline = find(results, "baseline", workload)
                        .map(plain -> plain.getPrimaryResult().getScore());
                Result<?> allocated = requireNonNull(ours.getSecondaryResults().get("gc.alloc.rate.norm"));
                System.out.printf(
                        "%-14s %9d %12.3f %12s %8s %12.0f%n",
                        workload.title(),
                        workload.calculator().press(workload.start()).steps(),
                        time,
                        baseline.map(ms -> String.format("%.3f", ms)).orElse(""),
                        baseline.map(ms -> String.format("%.1fx", ms / time)).orElse(""),
                        allocated.getScore());
            });
        }
    }

    private static Optional<RunResult> find(Collection<RunResult> results, String benchmark, Workload workload) {
        return results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith(benchmark)
                        && workload.name().equals(result.getParams().getParam("workload")))
                .findFirst();
    }
}
