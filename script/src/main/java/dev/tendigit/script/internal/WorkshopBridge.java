package dev.tendigit.script.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.RewritingReport;
import dev.tendigit.workshop.Shrinking;
import dev.tendigit.workshop.Translation;
import dev.tendigit.workshop.chart.FlowChart;
import dev.tendigit.workshop.check.CheckReport;
import dev.tendigit.workshop.compare.Comparison;
import dev.tendigit.workshop.compare.Diff;
import dev.tendigit.workshop.compare.Verdict;
import dev.tendigit.workshop.compare.VerdictReport;
import dev.tendigit.workshop.plot.Plot;
import dev.tendigit.workshop.shrink.ShrinkingReport;
import dev.tendigit.workshop.sweep.Case;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Sweep;
import dev.tendigit.workshop.sweep.Values;
import dev.tendigit.workshop.translate.TranslationReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.jspecify.annotations.Nullable;

/** One use of the workshop's tools on a calculator, for {@code workshop.js}. The results are the commands' own JSON. */
public final class WorkshopBridge {
    private final CalculatorBridge calculator;
    private boolean hinted;
    private boolean limited;

    WorkshopBridge(CalculatorBridge calculator) {
        this.calculator = calculator;
    }

    @Export
    public ProxyArray sweep(String keys, String cases) {
        Cases all = cases(cases);
        List<String> names = all.names();
        List<@Nullable Object> states = new ArrayList<>();
        sweep(keys, all, each -> new CaseState(names, each), states::add);
        return new CaseState.Elements(states);
    }

    @Export
    public String plot(String keys, String cases, boolean svg) {
        Cases all = cases(cases);
        Plot plot = new Plot(keys, all);
        sweep(keys, all, Plot::point, plot::add);
        return svg ? plot.svg() : String.join("\n", plot.text());
    }

    private record Answer<T>(T wanted, Optional<Note> stop, List<Note> hints) {}

    /** A warning has to find the script's line, which is slow. So only the first case of each kind gives one. */
    private <T> void sweep(String keys, Cases cases, Function<Case, T> read, Consumer<T> inOrder) {
        Sweep.of(calculator.driver(), keys, cases)
                .run(
                        each -> new Answer<>(
                                read.apply(each), each.stopped(), each.outcome().hints()),
                        answer -> {
                            inOrder.accept(answer.wanted());
                            if (!hinted && !answer.hints().isEmpty()) {
                                hinted = true;
                                answer.hints().forEach(calculator::hint);
                            }
                            answer.stop().ifPresent(this::limit);
                        });
    }

    private void limit(Note explanation) {
        if (!limited) {
            limited = true;
            calculator.limit(Stop.STEPS, explanation);
        }
    }

    @Export
    public String check() {
        return Json.line(new CheckReport(calculator.name(), calculator.written()).json());
    }

    @Export
    public String compare(
            CalculatorBridge other, String keys, @Nullable String keysB, String cases, String keep, double within) {
        Comparison comparison = Comparison.of(calculator.driver(), other.driver())
                .keep(Keep.parse(keep))
                .within(within)
                .onNote(this::note);
        Verdict verdict =
                keysB == null ? comparison.run(keys, cases(cases)) : comparison.run(keys, keysB, cases(cases));
        // A script looks only at the count of differences.
        verdict.inconclusive().ifPresent(why -> {
            throw new InputException(why);
        });
        return Json.line(new VerdictReport(calculator.name(), other.name(), verdict).json());
    }

    private void note(Note note) {
        if (note.kind() == Note.Kind.STOP) {
            limit(note);
        } else {
            calculator.hint(note);
        }
    }

    @Export
    public String diff(CalculatorBridge other) {
        return Json.line(Diff.of(calculator.name(), calculator.written(), other.name(), other.written()));
    }

    @Export
    public String shrink(String entries, @Nullable String keep, CalculatorBridge into) {
        Shrinking shrinking = keep == null
                ? Shrinking.of(calculator.written(), words(entries))
                : Shrinking.of(calculator.written(), words(entries), Keep.parse(keep));
        return deliver(new ShrinkingReport(shrinking), into);
    }

    @Export
    public String translate(String entries, CalculatorBridge into) {
        Translation translation =
                Translation.of(calculator.written(), into.driver().model(), words(entries));
        return deliver(new TranslationReport(calculator.written().model(), translation), into);
    }

    private static List<String> words(String lines) {
        return lines.lines().toList();
    }

    private static String deliver(RewritingReport report, CalculatorBridge into) {
        into.install(new LoadedProgram("", Listing.of(report.program()).withNotes(List.of())));
        return Json.line(report.json());
    }

    @Export
    public String listing(String format) {
        Listing listing = calculator.written();
        if (format.equalsIgnoreCase("mermaid")) {
            return FlowChart.mermaid(listing);
        }
        Format.Writer writer = Formats.writerNamed(format, listing.model());
        writer.warnings(listing).forEach(calculator::note);
        return new String(writer.write(listing.trimmed()), UTF_8);
    }

    @Export
    public CoverageBridge coverage() {
        return new CoverageBridge(calculator);
    }

    private static List<String> texts(List<?> values) {
        return values.stream().map(String::valueOf).toList();
    }

    private static Cases cases(String json) {
        Map<String, Object> given = Json.parseObject(json, "the cases", 1);
        if (given.get("names") instanceof List<?> names && given.get("rows") instanceof List<?> rows) {
            return Cases.ofRows(
                    texts(names), rows.stream().map(row -> texts((List<?>) row)).toList());
        }
        Cases cases = Cases.ONE;
        for (Map.Entry<?, ?> name : ((Map<?, ?>) given.getOrDefault("values", Map.of())).entrySet()) {
            cases = cases.and(
                    name.getKey().toString(),
                    name.getValue() instanceof List<?> values
                            ? Values.of(texts(values))
                            : Values.parse(name.getValue().toString()));
        }
        return cases;
    }
}
