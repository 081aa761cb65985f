package dev.tendigit.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.compiling.HotPrograms;
import dev.tendigit.features.spi.recordings.Recording;
import dev.tendigit.features.spi.recordings.ReplayResult;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.json.StateJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RecordingsTest {
    private static List<String> lines(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(Recording.builtIn(name))) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    private static ReplayResult replay(String name, String text) {
        return Recording.replay(name, new ByteArrayInputStream(text.getBytes(UTF_8)), null);
    }

    @ParameterizedTest
    @CsvSource({
        "hp25-traces.jsonl.gz,2000,true",
        "hp25-programs.jsonl.gz,300,true",
        "hp25-functions.tsv.gz,21000,false",
        "hp29c-traces.jsonl.gz,4000,true",
        "hp29c-programs.jsonl.gz,400,true",
        "hp29c-corners.jsonl.gz,600,true",
        "hp29c-functions.tsv.gz,42000,false",
        "hp65-traces.jsonl.gz,4000,true",
        "hp65-programs.jsonl.gz,400,true",
        "hp65-corners.jsonl.gz,400,true",
        "hp65-functions.tsv.gz,50000,false",
        "hp67-traces.jsonl.gz,2500,true",
        "hp67-programs.jsonl.gz,300,true",
        "hp67-corners.jsonl.gz,400,true",
        "hp67-functions.tsv.gz,25000,false",
        "mastermind-games.tsv.gz,1000,true",
        "blackbox-rays.tsv.gz,3000,true"
    })
    void everyCaseMatchesInterpretedAndCompiled(String name, int cases, boolean runsPrograms) {
        assertThat(compiledSteps(name, cases, -1)).as("with compiling off").isZero();
        assertThat(compiledSteps(name, cases, 0) > 0)
                .as("with compiling forced")
                .isEqualTo(runsPrograms);
    }

    /** Replays a recording, in which every case must match, and counts the steps that compiled code executes. */
    private static long compiledSteps(String name, int cases, long threshold) {
        Compiler compiler = ServiceLoader.load(Compiler.class).findFirst().orElseThrow();
        LongAdder steps = new LongAdder();
        Compiler counting = program -> {
            Compiler.Code code = compiler.compile(program);
            return (machine, budget) -> {
                long before = machine.steps;
                code.run(machine, budget);
                steps.add(machine.steps - before);
            };
        };
        HotPrograms usual = new HotPrograms(threshold, counting).share();
        try {
            ReplayResult verdict = Recording.replay(name, Recording.builtIn(name), null);

            assertThat(verdict.examples()).isEmpty();
            assertThat(verdict.cases()).isEqualTo(cases);
            return steps.sum();
        } finally {
            usual.share();
        }
    }

    /** Each pattern ends just before the digit that is changed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c-traces.jsonl.gz   | "displays": ?\\["
            hp65-traces.jsonl.gz    | "lastX": ?"-?\\d\\.\\d{8}
            hp29c-functions.tsv.gz  | \\t-?[1-9]\\.\\d{8}(?=\\dE...$)
            hp65-functions.tsv.gz   | \\t-?[1-9]\\.\\d{8}(?=\\dE...$)
            mastermind-games.tsv.gz | \\t[1-9]\\.\\d{8}(?=\\dE...$)
            blackbox-rays.tsv.gz    | \\t[NESW]
            """)
    void oneChangedDigitIsFound(String name, String before) throws IOException {
        List<String> lines = new ArrayList<>(lines(name).subList(0, 30));
        Pattern digit = Pattern.compile("(" + before + ")(\\d)");
        int at = IntStream.range(1, 30)
                .filter(i -> digit.matcher(lines.get(i)).find())
                .findFirst()
                .orElseThrow();
        lines.set(
                at,
                digit.matcher(lines.get(at))
                        .replaceFirst(found -> found.group(1) + (found.group(2).equals("1") ? "2" : "1")));

        ReplayResult verdict = replay(name, String.join("\n", lines));

        assertThat(verdict.examples()).singleElement().asString().startsWith(name + ":" + (at + 1) + ": ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello", "{\"keys\": \"1\"}", "function\tangle\n", "function\tangle\nsin\tdeg"})
    void whatIsNoRecordingNeverPasses(String text) {
        assertThatThrownBy(() -> replay("a.tsv", text))
                .isInstanceOf(InputException.class)
                .hasMessageMatching("a\\.tsv:\\d: .*");
    }

    @ParameterizedTest
    @CsvSource({"hp25,traces", "hp29c,traces", "hp65,traces", "hp29c,corners", "hp65,corners", "hp67,traces"})
    void aTraceCutAtAnyKeyGoesOnFromTheStateFile(String model, String kind) throws IOException {
        Random random = new Random(1974);
        for (String line : lines(model + "-" + kind + ".jsonl.gz")) {
            Map<String, Object> trace = Json.parseObject(line, model, 1);
            List<String> keys = List.of(((String) trace.get("keys")).split(" ", -1));
            int cut = random.nextInt(keys.size());
            Calculator calculator = Calculator.of(model);
            List<String> pauses = new ArrayList<>();
            for (int i = 0; i < keys.size(); i++) {
                if (i == cut) {
                    String file = StateJson.write(calculator.snapshot());
                    calculator = Calculator.of(model);
                    calculator.restore(StateJson.read(InputFile.ofText("state", file)));
                }
                pauses.addAll(calculator.press(keys.get(i)).pauses());
            }

            String found = Json.line(new TreeMap<>(ReadingJson.ofTrace(calculator, pauses)));
            String recorded = Json.line(new TreeMap<>((Map<?, ?>) trace.get("final")));
            String scratch = recorded.contains("scratch") ? "(, )?\"9\": \"[^\"]*\"" : "^$";
            assertThat(found.replaceFirst(scratch, ""))
                    .as("%s, cut at key %d", trace.get("id"), cut)
                    .isEqualTo(recorded.replaceFirst(scratch, ""));
        }
    }
}
