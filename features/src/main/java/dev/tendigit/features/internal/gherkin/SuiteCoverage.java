package dev.tendigit.features.internal.gherkin;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.workshop.coverage.Coverage;
import dev.tendigit.workshop.spi.CoverageReport;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The coverage of every program that the scenarios of a run have loaded. */
public final class SuiteCoverage {
    private final Disk user;
    private final Map<Entry, CoverageReport> reports = new LinkedHashMap<>();

    /** The rows of an outline can make different programs of one doc string. */
    private record Entry(String name, List<Instruction> steps) {}

    /** Files are named from the user's folder. */
    public SuiteCoverage(Disk user) {
        this.user = user;
    }

    /** A program of a file, or with none, a bundled one. The part is the {@code #2} that picks one of several. */
    Coverage ofFile(@Nullable Path file, String name, String part, Listing program) {
        return file == null
                ? of(name + part, "", 0, program)
                : of(user.shown(file) + part, user.shown(file), 0, program);
    }

    /** A program in the doc string that opens at this line of a feature. */
    Coverage ofDocString(@Nullable Path feature, String name, int line, Listing program) {
        return feature == null
                ? of(name, "", 0, program)
                : of(user.shown(feature) + ":" + line, user.shown(feature), line, program);
    }

    private Coverage of(String name, String file, int linesBefore, Listing program) {
        return reports.computeIfAbsent(
                        new Entry(name, program.instructions()),
                        absent -> new CoverageReport(name, file, linesBefore, Coverage.of(program)))
                .coverage();
    }

    public List<CoverageReport> reports() {
        return List.copyOf(reports.values());
    }
}
