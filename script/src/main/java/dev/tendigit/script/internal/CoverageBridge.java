package dev.tendigit.script.internal;

import dev.tendigit.core.Subscription;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.workshop.coverage.Coverage;
import dev.tendigit.workshop.spi.CoverageReport;
import org.graalvm.polyglot.HostAccess.Export;

/** The coverage of the program that a calculator holds, from now on. */
public final class CoverageBridge {
    private final CoverageReport report;
    private final Subscription counting;

    CoverageBridge(CalculatorBridge calculator) {
        Coverage coverage = Coverage.of(calculator.written());
        report = new CoverageReport(
                calculator.name(),
                calculator.session().unedited().map(LoadedProgram::file).orElse(""),
                0,
                coverage);
        counting = coverage.watch(calculator.driver());
    }

    @Export
    public String stop() {
        counting.close();
        return Json.line(Json.object(
                "percent", report.coverage().percent(),
                "neverRan", report.coverage().neverRan(),
                "report", String.join("\n", report.lines()),
                "lcov", report.hasLines() ? report.lcov() : ""));
    }
}
