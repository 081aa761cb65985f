package dev.tendigit.features.internal.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.features.spi.glue.World;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.files.Disk;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The machine of one scenario, and what its keys have done. Every failure tells where the machine stands. */
public final class ScenarioMachine implements World {
    private FeatureFiles files = new FeatureFiles(URI.create("classpath:/"), file -> {});
    private ProgramFiles programs = new ProgramFiles(files, ReadOptions.NONE);
    private Consumer<String> log = note -> {};
    private @Nullable SuiteCoverage coverage;

    private Session session = new Session(programs);
    private @Nullable CoverageCounter counter;
    private final Map<String, DocString> givenCards = new HashMap<>();
    private int docStringLine;

    private final Map<Stop, Long> bounds = new HashMap<>();
    private final Set<Stop> expectedStops = new HashSet<>();

    /** Those of the last Gherkin step that pressed keys. */
    private final List<Outcome> outcomes = new ArrayList<>();

    private boolean pressedInThisStep;
    private boolean explainedInThisStep;
    private @Nullable Replay lastRun;
    private long stepsOfLastRun;

    private record DocString(int line, Listing program) {}

    /**
     * Starts a scenario of this feature.
     *
     * @param reading what the user has settled about the programs
     * @param log takes the notes on the programs that it reads
     * @param onLook hears of each real file that it looks for
     * @param coverage where its coverage is counted, if anywhere
     */
    public void enter(
            URI feature,
            ReadOptions reading,
            Consumer<String> log,
            Consumer<Path> onLook,
            @Nullable SuiteCoverage coverage) {
        this.log = log;
        this.coverage = coverage;
        files = new FeatureFiles(feature, onLook);
        programs = new ProgramFiles(files, reading);
    }

    /** Starts a Gherkin step or a hook, whose doc string opens at this line if it has one. */
    public void beginStep(int docStringLine) {
        this.docStringLine = docStringLine;
        pressedInThisStep = false;
        explainedInThisStep = false;
    }

    public Calculator switchOn(Model model) {
        Session fresh = new Session(programs);
        fresh.switchTo(model);
        adopt(fresh);
        return calculator();
    }

    @Override
    public void adopt(Session other) {
        if (other.equals(session)) {
            return;
        }
        session.setListener(null);
        session = other;
        counter = new CoverageCounter(other.calculator());
        lastRun = null;
        outcomes.clear();
        bounds.forEach(other::setBound);
        other.setReadOptions(programs.options());
        other.unedited().ifPresent(this::count);
        other.setListener(new Session.Listener() {
            @Override
            public Outcome press(String keys, Supplier<Outcome> press) {
                return judge(keys, press);
            }

            @Override
            public void loaded(LoadedProgram program) {
                count(noted(program));
            }
        });
    }

    @Override
    public Session session() {
        if (!session.hasCalculator()) {
            throw new AssertionError("there is no calculator yet: start with "
                    + Model.all().stream()
                            .map(model -> "\"Given an " + model.name() + "\"")
                            .collect(Collectors.joining(" or ")));
        }
        return session;
    }

    public Driver calculator() {
        return session().calculator();
    }

    @Override
    public void within(Disk glueFiles, Runnable glue) {
        files.lend(glueFiles);
        try {
            glue.run();
        } finally {
            files.lend(null);
        }
    }

    // Programs

    /** Another calculator with this program. On the same model, it starts from the same registers and modes too. */
    public Calculator withProgram(String name) {
        Session other = session().copy(new ProgramFiles(files.copy(), programs.options()));
        other.load(noted(programs.forModel(null).read(name)));
        return other.calculator();
    }

    public void load(String name) {
        load(forCalculator().read(name));
    }

    public void loadDocString(String text) {
        LoadedProgram program = forCalculator().parse("the program", text);
        load(program);
        count("the program", new DocString(docStringLine, program.listing()));
    }

    private void load(LoadedProgram program) {
        if (!session.hasCalculator()) {
            switchOn(program.listing().model());
        }
        session.load(program);
    }

    /** Puts a card among the scenario's files, in the place of any other of that name. */
    public void giveCard(String name, String text) {
        Listing card = noted(forCalculator().parse(name, text)).listing();
        files.write(name, Formats.writerFor(name, card.model()).write(card));
        givenCards.put(name, new DocString(docStringLine, card));
    }

    /** Until there is a calculator, a program says which it needs. */
    private ProgramFiles forCalculator() {
        return session.hasCalculator() ? programs.forModel(calculator().model()) : programs;
    }

    /** Counts the program's steps towards its coverage from now on. */
    private void count(LoadedProgram program) {
        String name = program.name();
        DocString card = givenCards.get(name);
        if (card != null
                && card.program().instructions().equals(program.listing().instructions())) {
            count(name, card);
        } else if (coverage != null && counter != null && !name.isEmpty() && !files.wasWritten(name)) {
            String whole = files.find(name).isPresent() ? name : program.file();
            counter.add(coverage.ofFile(
                    files.find(whole).orElse(null), whole, name.substring(whole.length()), program.listing()));
        }
    }

    private void count(String name, DocString text) {
        if (coverage != null && counter != null) {
            counter.add(coverage.ofDocString(files.feature().orElse(null), name, text.line(), text.program()));
        }
    }

    /** The program in memory, with the lines of its file unless it has been edited since. */
    public Listing program() {
        return session().program();
    }

    private LoadedProgram noted(LoadedProgram program) {
        program.listing().notes().forEach(note -> log.accept(note.toString()));
        return program;
    }

    // Keys

    /** Bounds each key. Reaching a bound fails the scenario, unless it is expected. */
    public void bound(Stop stop, long bound, boolean expected) {
        bounds.put(stop, bound);
        expectedStops.remove(stop);
        if (expected) {
            expectedStops.add(stop);
        }
        session.setBound(stop, bound);
    }

    /** Every line of keys comes through here, whether a built-in step presses it or the user's own. */
    private Outcome judge(String keys, Supplier<Outcome> press) {
        if (!pressedInThisStep) {
            outcomes.clear();
            pressedInThisStep = true;
        }
        Replay replay = Replay.of(calculator(), keys, files, programs.options());
        Outcome outcome = requireNonNull(counter).press(press, () -> isRunaway(replay.stop()));
        outcomes.add(outcome);
        if (outcome.steps() > 0) {
            lastRun = replay;
            stepsOfLastRun = outcome.steps();
        }
        if (isRunaway(outcome.stopped())) {
            throw failure("the program was still running after " + outcome.steps() + " steps and "
                    + outcome.pauses().size() + " pauses");
        }
        return outcome;
    }

    private boolean isRunaway(Optional<Stop> stopped) {
        return stopped.filter(stop -> (stop == Stop.STEPS || stop == Stop.PAUSES) && !expectedStops.contains(stop))
                .isPresent();
    }

    @Override
    public Optional<Outcome> lastOutcome() {
        return outcomes.isEmpty() ? Optional.empty() : Optional.of(outcomes.get(outcomes.size() - 1));
    }

    public List<String> pauses() {
        return outcomes.stream().flatMap(outcome -> outcome.pauses().stream()).toList();
    }

    public long steps() {
        return outcomes.stream().mapToLong(Outcome::steps).sum();
    }

    public double seconds() {
        return outcomes.stream().mapToDouble(Outcome::seconds).sum();
    }

    // Expectations

    public void expect(String what, Object expected, Object actual) {
        expect(expected.equals(actual), what, expected, actual);
    }

    public void expect(boolean holds, String what, Object expected, Object actual) {
        if (!holds) {
            throw failure(what + "\n  expected: " + expected + "\n  actual:   " + actual);
        }
    }

    /** Checks that an action is refused with a message that has these words in it. */
    public void expectRefusal(Runnable action, String words) {
        String message = "nothing was refused";
        boolean refused = false;
        try {
            action.run();
        } catch (InputException refusal) {
            message = String.valueOf(refusal.getMessage());
            refused = true;
        }
        expect(refused && message.contains(words), "the refusal", "one that says \"" + words + "\"", message);
    }

    @Override
    public AssertionError failure(String reason) {
        // Glue passes on a failure of ours with its own place before it.
        if (!session.hasCalculator() || (explainedInThisStep && reason.contains("\ndisplay: "))) {
            return new AssertionError(reason);
        }
        explainedInThisStep = true;
        return new AssertionError(reason + "\ndisplay: " + calculator().describeDisplay() + "\nstack: "
                + ReadingJson.stack(calculator()) + "\nlast steps:"
                + (lastRun == null
                        ? " none were executed"
                        : "\n  " + String.join("\n  ", lastRun.lastOf(stepsOfLastRun))));
    }

    /** The rows of a table below its heading, which must be these column names. */
    public static List<List<String>> rows(List<List<@Nullable String>> table, String... heading) {
        List<List<String>> rows = table.stream()
                .map(row -> row.stream().map(cell -> cell == null ? "" : cell).toList())
                .toList();
        if (rows.size() < 2
                || !rows.get(0).stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList()
                        .equals(List.of(heading))) {
            throw new AssertionError("the table needs the heading | " + String.join(" | ", heading)
                    + " | and at least one row below it");
        }
        return rows.subList(1, rows.size());
    }
}
