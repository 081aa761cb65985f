package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.InputException;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.features.internal.gherkin.SuiteCoverage;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import dev.tendigit.workshop.spi.CoverageReport;
import io.cucumber.core.gherkin.Pickle;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of features. Cucumber parses them and writes the reports, but does not run them: its Java runtime has other rules
 * for hooks than Cucumber.js, and obeys environment variables that upload results.
 */
public final class TestRun {
    private final SuiteRequest request;
    private final Glue glue;
    private final Watchlist watchlist;
    private final Reports reports;
    private final ScenarioSelection selection;
    private final @Nullable SuiteCoverage coverage;
    private final Instant start = Instant.now();
    private final Map<Pickle, ScenarioResult> results = new LinkedHashMap<>();
    private final Set<String> noted = new HashSet<>();
    private long ids;

    /** Reads the features. Every file that the run looks for goes on the watchlist. */
    public TestRun(SuiteRequest request, Project project, Glue glue, Disk files, Watchlist watchlist) {
        this.request = request;
        this.glue = glue;
        this.watchlist = watchlist;
        reports = new Reports(request, files);
        coverage = request.coverage() || reports.wantCoverage() ? new SuiteCoverage(files) : null;
        if (request.dryRun() && coverage != null) {
            throw new InputException("--dry-run runs no program, so it has no coverage");
        }
        selection = new ScenarioSelection(request, project, glue, files, watchlist, this::nextId);
    }

    /** Random ones would have to wait for Java's secure generator to start. */
    private UUID nextId() {
        return new UUID(0, ++ids);
    }

    /**
     * Runs the scenarios, tells of each as it ends, and gives how many were left out after a failure. BeforeAll counts with
     * the first scenario and AfterAll with the last, so that a failure of either is in every report.
     */
    public int run(Consumer<ScenarioResult> listener) {
        // Glue that runs out of memory can match nothing more, so all the steps are looked up first.
        selection.scenarios().forEach(scenario -> scenario.getSteps().forEach(step -> glue.find(step.getText())));
        int left = selection.scenarios().size();
        for (Pickle scenario : selection.scenarios()) {
            left--;
            List<String> notes = new ArrayList<>();
            ScenarioRun run = prepare(scenario, notes::add);
            if (results.isEmpty()) {
                run.runHooks(Glue.HookKind.BEFORE_ALL);
            }
            boolean isSetUp = !run.hasFailed();
            if (isSetUp) {
                run.runHooks(Glue.HookKind.BEFORE);
                run.runSteps();
                run.runHooks(Glue.HookKind.AFTER);
            } else {
                run.runSteps();
            }
            boolean isLast = left == 0 || !isSetUp || (request.failFast() && run.hasFailed());
            if (isLast && isSetUp) {
                run.runHooks(Glue.HookKind.AFTER_ALL);
            }
            ScenarioResult result = run.result(notes.stream().filter(noted::add).toList());
            results.put(scenario, result);
            listener.accept(result);
            if (isLast) {
                break;
            }
        }
        return left;
    }

    private ScenarioRun prepare(Pickle scenario, Consumer<String> notes) {
        ScenarioMachine machine = new ScenarioMachine();
        machine.enter(scenario.getUri(), request.reading(), notes, watchlist::add, coverage);
        return new ScenarioRun(
                selection.fileOf(scenario),
                selection.featureNameOf(scenario),
                scenario,
                machine,
                glue,
                request.dryRun());
    }

    /** Of each program that the scenarios have loaded, if the request asks for it. */
    public List<CoverageReport> coverage() {
        return coverage == null ? List.of() : coverage.reports();
    }

    /** Writes the reports of the run: all of them, or none. Gives any notes on them. */
    public List<String> writeReports() {
        if (!reports.formatters().isEmpty()) {
            new ReportMessages(reports.formatters(), start, this::nextId).send(selection.features(), results);
        }
        return reports.write(coverage());
    }
}
