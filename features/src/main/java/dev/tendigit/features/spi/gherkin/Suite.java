package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.InputException;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.features.internal.gherkin.SuiteCoverage;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import dev.tendigit.workshop.spi.CoverageReport;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.runner.Runner;
import io.cucumber.core.runtime.CucumberExecutionContext;
import io.cucumber.core.runtime.ExitStatus;
import io.cucumber.core.runtime.TimeServiceEventBus;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of features. Cucumber's own runtime would obey environment variables and plugin URLs that upload results, so
 * its runner is worked from here, and no argument of the user's is ever passed through.
 */
public final class Suite {
    private final SuiteRequest plan;
    private final Glue glue;
    private final Disk files;
    private final Watchlist watchlist;
    private final Reports reports;
    private final Selection selection;
    private final @Nullable SuiteCoverage ledger;
    private long ids;

    /** Reads the features. Every file that the run looks for goes on the watchlist. */
    public Suite(SuiteRequest plan, Project project, Glue glue, Disk files, Watchlist watchlist) {
        this.plan = plan;
        this.glue = glue;
        this.files = files;
        this.watchlist = watchlist;
        reports = new Reports(plan.reports());
        ledger = plan.coverage() || reports.wantCoverage() ? new SuiteCoverage(files) : null;
        if (plan.dryRun() && ledger != null) {
            throw new InputException("--dry-run runs no program, so it has no coverage");
        }
        selection = new Selection(plan, project, glue, files, watchlist, this::nextId);
    }

    /** Random ones would have to wait for Java's secure generator to start. */
    private UUID nextId() {
        return new UUID(0, ++ids);
    }

    /** Runs the scenarios, tells of each as it ends, and gives how many were left out after a failure. */
    public int run(Consumer<ScenarioResult> listener) {
        RuntimeOptions options =
                new RuntimeOptionsBuilder().setDryRun(plan.dryRun()).build();
        EventBus events = new TimeServiceEventBus(Clock.systemUTC(), this::nextId);
        Results results = new Results();
        results.setEventPublisher(events);
        reports.formatters()
                .forEach(formatter -> results.explainingTo(formatter).setEventPublisher(events));
        ExitStatus status = new ExitStatus(options);
        status.setEventPublisher(events);
        CucumberExecutionContext cucumber = new CucumberExecutionContext(events, status, () -> {
            throw new IllegalStateException("each scenario has a runner of its own");
        });

        cucumber.startTestRun();
        selection.features().forEach(cucumber::beforeFeature);
        int left = selection.scenarios().size();
        for (Pickle scenario : selection.scenarios()) {
            ScenarioMachine machine = new ScenarioMachine();
            machine.enter(scenario.getUri(), plan.reading(), results::note, watchlist::add, ledger);
            ScenarioSteps steps = new ScenarioSteps(scenario, machine, glue);
            results.begin(steps);
            new Runner(events, List.of(steps), steps, options).runPickle(scenario);
            left--;
            ScenarioResult result = results.finish(selection.nameOf(scenario.getUri()), scenario);
            listener.accept(result);
            if (plan.failFast() && !result.passed()) {
                break;
            }
        }
        cucumber.finishTestRun();
        return left;
    }

    /** Of each program that the scenarios have loaded, if the plan asks for it. */
    public List<CoverageReport> coverage() {
        return ledger == null ? List.of() : ledger.reports();
    }

    /** Writes the reports of the run: all of them, or none. Gives any notes on them. */
    public List<String> writeReports() {
        return reports.write(files, coverage());
    }
}
