package dev.tendigit.features.spi.recordings;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Model;
import dev.tendigit.session.spi.files.LineInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A file of recorded cases, plain or gzipped. Its first line tells their kind. It is replayed in batches, on all cores. */
public final class Recording {
    public static final List<String> BUILT_IN = List.of(
            "hp25-traces.jsonl.gz",
            "hp25-programs.jsonl.gz",
            "hp25-functions.tsv.gz",
            "hp29c-traces.jsonl.gz",
            "hp29c-programs.jsonl.gz",
            "hp29c-corners.jsonl.gz",
            "hp29c-functions.tsv.gz",
            "hp65-traces.jsonl.gz",
            "hp65-programs.jsonl.gz",
            "hp65-corners.jsonl.gz",
            "hp65-functions.tsv.gz",
            "hp67-traces.jsonl.gz",
            "hp67-programs.jsonl.gz",
            "hp67-corners.jsonl.gz",
            "hp67-functions.tsv.gz",
            "mastermind-games.tsv.gz",
            "blackbox-rays.tsv.gz");

    private static final int BATCH_CHARACTERS = 4 << 20;
    private static final int SLICES = 4 * Runtime.getRuntime().availableProcessors();

    private final String name;
    private final LineInput input;

    private record Line(long number, String text) {}

    private Recording(String name, InputStream contents) throws IOException {
        this.name = name;
        InputStream in = new BufferedInputStream(contents);
        in.mark(2);
        boolean packed = in.read() == 0x1f && in.read() == 0x8b;
        in.reset();
        input = new LineInput(packed ? new GZIPInputStream(in, 1 << 16) : in);
    }

    public static InputStream builtIn(String name) {
        return requireNonNull(Recording.class.getResourceAsStream("/dev/tendigit/features/recordings/" + name), name);
    }

    /**
     * Replays every case, and closes the stream.
     *
     * @param model the calculator that was recorded; if null, the file's name or else its first cases tell
     * @throws InputException if the file is no recording, or is damaged
     */
    public static ReplayResult replay(String name, InputStream contents, @Nullable Model model) {
        try (contents) {
            return new Recording(name, contents).replay(model);
        } catch (IOException e) {
            throw new InputException(name + ": the recording cannot be read: " + e.getMessage(), e);
        }
    }

    private ReplayResult replay(@Nullable Model given) throws IOException {
        List<Line> batch = nextBatch();
        if (batch.isEmpty()) {
            throw InputException.at(name, 1, "the recording is empty");
        }
        Line header = batch.get(0);
        boolean traces = header.text().stripLeading().startsWith("{");
        batch = traces ? batch : batch.subList(1, batch.size());
        Supplier<RecordedCase> cases;
        String kind;
        if (traces || header.text().startsWith("function\t")) {
            Function<Model, RecordedCase> ofModel = traces ? TraceCase::new : FunctionCase::new;
            Model model = given != null ? given : modelOf(batch, ofModel);
            cases = () -> ofModel.apply(model);
            kind = model.name() + (traces ? " traces" : " function cases");
        } else if (header.text().startsWith("seed\t")) {
            cases = MastermindCase::new;
            kind = "Mastermind games";
        } else if (header.text().matches("balls(\t[NESW][1-8]){1,32}")) {
            cases = () -> new BlackboxCase(header.text());
            kind = "Blackbox boards";
        } else {
            throw InputException.at(
                    name,
                    header.number(),
                    "this is no recording: it starts with neither a trace nor a known row of column names");
        }
        if (batch.isEmpty()) {
            throw InputException.at(name, header.number(), "the recording has no cases");
        }
        ReplayResult verdict = new ReplayResult(kind, 0, 0, List.of());
        for (; !batch.isEmpty(); batch = nextBatch()) {
            verdict = verdict.plus(replay(batch, cases));
        }
        return verdict;
    }

    private Model modelOf(List<Line> batch, Function<Model, RecordedCase> ofModel) {
        String file = name.substring(name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        List<Line> sample = IntStream.range(0, batch.size())
                .filter(i -> i % (batch.size() / 200 + 1) == 0)
                .mapToObj(batch::get)
                .toList();
        return Model.all().stream()
                .filter(model -> file.contains(model.id()))
                .findFirst()
                .or(() -> Model.all().stream()
                        .min(Comparator.comparingLong(model -> misfits(sample, ofModel.apply(model)))))
                .orElseThrow();
    }

    private static long misfits(List<Line> sample, RecordedCase replayer) {
        long misfits = 0;
        for (Line line : sample) {
            try {
                misfits += replayer.replay(line.text()).isPresent() ? 1 : 0;
            } catch (InputException foreignKey) {
                misfits += 2;
            }
        }
        return misfits;
    }

    private ReplayResult replay(List<Line> batch, Supplier<RecordedCase> cases) {
        return IntStream.range(0, SLICES)
                .parallel()
                .mapToObj(slice -> replaySlice(
                        batch.subList(batch.size() * slice / SLICES, batch.size() * (slice + 1) / SLICES), cases.get()))
                .reduce(ReplayResult::plus)
                .orElseThrow();
    }

    private ReplayResult replaySlice(List<Line> lines, RecordedCase replayer) {
        List<String> differences = new ArrayList<>();
        for (Line line : lines) {
            try {
                replayer.replay(line.text())
                        .ifPresent(difference -> differences.add(name + ":" + line.number() + ": " + difference));
            } catch (InputException e) {
                throw e.map(fault -> fault.at(Location.of(name, line.number())));
            }
        }
        return new ReplayResult("", lines.size(), differences.size(), differences);
    }

    private List<Line> nextBatch() throws IOException {
        List<Line> batch = new ArrayList<>();
        String text;
        try {
            for (int size = 0; size < BATCH_CHARACTERS && (text = input.next()) != null; size += text.length() + 50) {
                if (!text.isBlank()) {
                    batch.add(new Line(input.number(), text));
                }
            }
        } catch (InputException tooLong) {
            throw new InputException(name + ": " + tooLong.getMessage(), tooLong);
        }
        return batch;
    }
}
