package dev.tendigit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Times two installed builds in turn, each time in a new JVM, and prints the tables of docs/performance.md. */
public final class SideBySide {
    private static final int ROUNDS = Integer.getInteger("rounds", 3);
    private static final int LINES = 200_000;

    private final Path ours;
    private final Path theirs;
    private final String only;

    private interface Trial {
        double nanos(Path build) throws IOException, InterruptedException;
    }

    private SideBySide(Path ours, Path theirs, String only) {
        this.ours = ours;
        this.theirs = theirs;
        this.only = only;
    }

    /** Takes this build's folder, the other's, and a pattern for the rows that are wanted. */
    public static void main(String[] args) throws IOException, InterruptedException {
        SideBySide both = new SideBySide(Path.of(args[0]), Path.of(args[1]), args[2]);
        both.programs();
        both.shortRuns();
    }

    private void programs() throws IOException, InterruptedException {
        System.out.println("| Program | Steps | Other build | This build | Times as fast |\n|---|--:|--:|--:|--:|");
        List<Double> ratios = new ArrayList<>();
        for (Workload workload : Workload.values()) {
            if (isWanted(workload.title())) {
                long steps = workload.calculator().press(workload.start()).steps();
                String title = String.format(Locale.ROOT, "%s | %,d", workload.title(), steps);
                ratios.add(row(title, ROUNDS, build -> warm(build, workload.name())));
            }
        }
        double mean = Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(0));
        System.out.printf(Locale.ROOT, "| Geometric mean | | | | %.2f |%n", mean);
    }

    private void shortRuns() throws IOException, InterruptedException {
        System.out.println("\n| Short runs | Other build | This build | Times as fast |\n|---|--:|--:|--:|");
        if (isWanted(Stopwatch.SWEEP)) {
            row("One case of a sweep, warm", ROUNDS, build -> warm(build, Stopwatch.SWEEP));
        }
        Path sums = Files.createTempFile("sums", ".keys");
        try {
            Files.write(
                    sums,
                    IntStream.range(0, LINES).mapToObj(n -> n + " ENTER 3 +").toList());
            command("run --batch", sums);
            command("solve mastermind --all --on hp29c", sums);
        } finally {
            Files.delete(sums);
        }
    }

    private boolean isWanted(String title) {
        return title.matches(".*(" + only + ").*");
    }

    private void command(String arguments, Path input) throws IOException, InterruptedException {
        if (isWanted(arguments)) {
            row("`" + arguments + "`", 3 * ROUNDS, build -> cold(build, arguments, input));
        }
    }

    /** Prints the best time of each build, and gives their ratio. */
    private double row(String title, int rounds, Trial trial) throws IOException, InterruptedException {
        double other = Double.MAX_VALUE;
        double own = Double.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            other = Math.min(other, trial.nanos(theirs));
            own = Math.min(own, trial.nanos(ours));
        }
        System.out.printf(Locale.ROOT, "| %s | %s | %s | %.2f |%n", title, timeOf(other), timeOf(own), other / own);
        return other / own;
    }

    private static String timeOf(double nanos) {
        return nanos < 1e4
                ? String.format(Locale.ROOT, "%.0f ns", nanos)
                : String.format(Locale.ROOT, nanos < 1e8 ? "%.3g ms" : "%.0f ms", nanos / 1e6);
    }

    private static double warm(Path build, String workload) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("stopwatch") + File.pathSeparator + build.resolve("lib") + "/*";
        Process process = new ProcessBuilder(
                        java, "-XX:+UseSerialGC", "-cp", classes, Stopwatch.class.getName(), workload)
                .redirectError(Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        finish(process, workload);
        return Double.parseDouble(printed);
    }

    private static double cold(Path build, String arguments, Path input) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(arguments.split(" ", -1)));
        command.add(0, build.resolve("bin/tendigit").toString());
        long start = System.nanoTime();
        finish(
                new ProcessBuilder(command)
                        .redirectInput(input.toFile())
                        .redirectOutput(Redirect.DISCARD)
                        .redirectError(Redirect.INHERIT)
                        .start(),
                arguments);
        return (double) (System.nanoTime() - start);
    }

    private static void finish(Process process, String what) throws IOException, InterruptedException {
        if (process.waitFor() != 0) {
            throw new IOException(what + " failed");
        }
    }
}
