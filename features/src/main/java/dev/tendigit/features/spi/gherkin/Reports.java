package dev.tendigit.features.spi.gherkin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.workshop.spi.CoverageReport;
import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JUnitFormatter;
import io.cucumber.plugin.ConcurrentEventListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files that {@code --report} asks for. They are held in memory until the run is over. */
final class Reports {
    private final Map<String, ByteArrayOutputStream> contents = new LinkedHashMap<>();
    private final List<ConcurrentEventListener> formatters = new ArrayList<>();
    private final List<ByteArrayOutputStream> tracefiles = new ArrayList<>();

    Reports(List<String> asked) {
        asked.forEach(this::add);
    }

    private void add(String report) {
        String[] parts = report.split(":", 2);
        if (parts.length < 2
                || parts[1].isEmpty()
                || !parts[0].matches("html|junit|lcov")
                || parts[1].matches("\\w\\w+://.*")) {
            throw new InputException(
                    "--report takes lcov:FILE, html:FILE or junit:FILE, unlike " + InputException.quote(report));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            switch (parts[0]) {
                case "html" -> formatters.add(new HtmlFormatter(text));
                case "junit" -> formatters.add(new JUnitFormatter(text));
                default -> tracefiles.add(text);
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
    List<String> write(Disk files, List<CoverageReport> coverage) {
        for (CoverageReport program : coverage) {
            if (program.hasLines()) {
                tracefiles.forEach(text -> text.writeBytes(program.lcov().getBytes(UTF_8)));
            }
        }
        Map<String, byte[]> written = new LinkedHashMap<>();
        contents.forEach((name, text) -> {
            try {
                Files.createDirectories(files.resolve(name).resolveSibling("."));
            } catch (IOException e) {
                throw Disk.refusal(name, e);
            }
            written.put(name, text.toByteArray());
        });
        files.writeAll(written);
        return coverage.stream()
                .filter(program -> wantCoverage() && !program.hasLines())
                .map(program -> program.name() + ": left out of the lcov report, since no file has it in lines")
                .toList();
    }
}
