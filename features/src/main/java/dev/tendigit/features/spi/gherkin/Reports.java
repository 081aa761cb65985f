package dev.tendigit.features.spi.gherkin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.session.spi.GuardedStorage;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.workshop.spi.CoverageReport;
import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JUnitFormatter;
import io.cucumber.core.plugin.JsonFormatter;
import io.cucumber.plugin.ConcurrentEventListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that {@code --report} asks for. They are held in memory until the run is over. */
final class Reports {
    private final Map<String, ByteArrayOutputStream> contents = new LinkedHashMap<>();
    private final List<ConcurrentEventListener> formatters = new ArrayList<>();
    private final List<ByteArrayOutputStream> tracefiles = new ArrayList<>();
    private final Disk files;

    /** The kinds of report, each with a pattern that is found in one of that kind and not in other files. */
    private enum Kind {
        HTML("an HTML report", "\nwindow\\.CUCUMBER_MESSAGES = "),
        JUNIT("a JUnit report", "\\A<\\?xml.*\\s*<testsuite name=\"Cucumber\""),
        JSON("a JSON report", "\\A\\[\\{\"line\":\\d+,\"uri\":"),
        LCOV("an lcov report", "\\ATN:\\RSF:");

        private final String title;
        private final String mark;

        Kind(String title, String mark) {
            this.title = title;
            this.mark = mark;
        }
    }

    /** Refuses at once a file that holds something else, or that is named for two kinds. */
    Reports(SuiteRequest request, Disk files) {
        this.files = files;
        GuardedStorage guard = new GuardedStorage(files);
        guard.setForce(request.force());
        request.reports().forEach(report -> add(report, guard));
    }

    private void add(String report, GuardedStorage guard) {
        String[] parts = report.split(":", 2);
        Kind kind = Stream.of(Kind.values())
                .filter(each -> each.name().equalsIgnoreCase(parts[0]))
                .findFirst()
                .orElse(null);
        if (kind == null || parts.length < 2 || parts[1].isEmpty() || parts[1].matches("\\w\\w+://.*")) {
            throw new InputException("--report takes lcov:FILE, json:FILE, html:FILE or junit:FILE, unlike "
                    + InputException.quote(report));
        }
        guard.reserveOutput(parts[1], kind.title, Pattern.compile(kind.mark).asPredicate());
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            switch (kind) {
                case HTML -> formatters.add(new HtmlFormatter(text));
                case JUNIT -> formatters.add(new JUnitFormatter(text));
                case JSON -> formatters.add(new JsonFormatter(text));
                case LCOV -> tracefiles.add(text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        contents.put(parts[1], text);
    }

    List<ConcurrentEventListener> formatters() {
        return formatters;
    }

    boolean wantCoverage() {
        return !tracefiles.isEmpty();
    }

    /** Writes all of them, or none. Gives a note for each program that lcov has to leave out. */
    List<String> write(List<CoverageReport> coverage) {
        for (CoverageReport program : coverage) {
            if (program.hasLines()) {
                tracefiles.forEach(text -> text.writeBytes(program.lcov().getBytes(UTF_8)));
            }
        }
        Map<String, byte[]> written = new LinkedHashMap<>();
        contents.forEach((name, text) -> {
            files.makeFolderFor(name);
            written.put(name, text.toByteArray());
        });
        files.writeAll(written);
        return coverage.stream()
                .filter(program -> wantCoverage() && !program.hasLines())
                .map(program -> program.name() + ": left out of the lcov report, since no file has it in lines")
                .toList();
    }
}
