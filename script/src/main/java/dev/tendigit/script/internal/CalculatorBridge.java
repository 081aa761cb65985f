package dev.tendigit.script.internal;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Stop;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.BreakpointSyntax;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.driver.WatchedValue;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.features.spi.glue.World;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.json.StateJson;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import java.util.Locale;
import java.util.function.Supplier;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One calculator, for {@code calculator.js}, which has checked the arguments' types. */
public final class CalculatorBridge {
    private final Session session;
    private final Driver calculator;
    private final Debugger debugger;
    /** The script's own files, which a scenario's calculator does not have. */
    private final ProgramFiles files;

    private final ScriptWarnings warnings;
    private Outcome last;
    private boolean ownBounds;
    private boolean throwOnLimit;

    private boolean inScenario;

    CalculatorBridge(Session session, ProgramFiles files, ScriptWarnings warnings) {
        this.session = session;
        this.files = files;
        this.warnings = warnings;
        calculator = session.calculator();
        debugger = calculator.debugger();
        last = session.idle();
    }

    Session session() {
        return session;
    }

    Driver driver() {
        return calculator;
    }

    /** From now on a scenario judges the bounds and tells of the notes. */
    void lendTo(World world) {
        inScenario = true;
        world.lastOutcome().ifPresent(this::recall);
    }

    /** Takes these for the last keys, which someone else has pressed. */
    void recall(Outcome outcome) {
        last = outcome;
    }

    /** The program in memory, with the lines of its file unless it has been edited since. */
    Listing written() {
        return session.program();
    }

    String name() {
        return session.programName("listing");
    }

    @Export
    public WorkshopBridge workshop() {
        return new WorkshopBridge(this);
    }

    @Export
    public String about() {
        return Json.line(Json.object(
                "id", calculator.model().id(), "registers", calculator.model().registers()));
    }

    @Export
    public String press(String keys) {
        return run(() -> calculator.press(keys));
    }

    @Export
    public String step(String how) {
        return run(
                how.equals("step") ? debugger::step : how.equals("stepOver") ? debugger::stepOver : debugger::resume);
    }

    private String run(Supplier<Outcome> action) {
        last = action.get();
        Stop stop = last.stopped().orElse(null);
        last.hints().forEach(this::hint);
        // A scenario has failed by now, unless it expects the bound.
        if ((stop == Stop.STEPS || stop == Stop.PAUSES) && (!inScenario || throwOnLimit)) {
            limit(stop, session.explain(last).orElseThrow());
        }
        return last.display();
    }

    /** A card's notes come among the hints. A scenario tells of those itself. */
    void hint(Note hint) {
        if (hint.kind() == Note.Kind.HINT) {
            warnings.hint(hint.toString());
        } else if (!inScenario) {
            warnings.note(hint.toString());
        }
    }

    void note(String text) {
        warnings.note(text);
    }

    /** A program has come to a bound. */
    void limit(Stop stop, Note explanation) {
        String words = explanation.message(ScriptSyntax.SYNTAX);
        if (throwOnLimit) {
            throw new InputException(words);
        }
        if (!ownBounds) {
            warnings.limit(stop, words);
        }
    }

    @Export
    public boolean throwsOnLimit() {
        return throwOnLimit;
    }

    @Export
    public void setThrowOnLimit(boolean throwOnLimit) {
        this.throwOnLimit = throwOnLimit;
    }

    @Export
    public String display() {
        return calculator.display();
    }

    @Export
    public String state() {
        return Json.line(ReadingJson.ofLine(calculator, last));
    }

    @Export
    public String level(int level) {
        return calculator.get(StackRegister.values()[level]).toString();
    }

    @Export
    public void setLevel(int level, String number) {
        calculator.set(StackRegister.values()[level], Decimal.parse(number));
    }

    @Export
    public String register(int register) {
        return calculator.register(register).toString();
    }

    @Export
    public void setRegister(int register, String number) {
        calculator.setRegister(register, Decimal.parse(number));
    }

    /** The register that a source has given this name, or that has this letter, or -1. */
    @Export
    public int registerNamed(String name) {
        return requireNonNullElse(
                calculator.program().names().register(name),
                calculator.model().letteredRegisters().getOrDefault(name, -1));
    }

    @Export
    public double total(boolean steps) {
        return steps ? (double) calculator.totalSteps() : calculator.totalSeconds();
    }

    @Export
    public double bound(boolean steps) {
        return (double) (steps ? calculator.maxSteps() : calculator.maxPauses());
    }

    @Export
    public void setBound(boolean steps, long bound) {
        ownBounds = true;
        session.setBound(steps ? Stop.STEPS : Stop.PAUSES, bound);
    }

    @Export
    public void load(String name, boolean strict, @Nullable String prefer, @Nullable String printAs) {
        install(reading(strict, prefer, printAs).read(name));
    }

    @Export
    public void loadText(String text, boolean strict, @Nullable String prefer, @Nullable String printAs) {
        install(reading(strict, prefer, printAs).parse("listing", text));
    }

    private ProgramFiles reading(boolean strict, @Nullable String prefer, @Nullable String printAs) {
        ReadOptions usual = session.files().options();
        return files.with(new ReadOptions(
                calculator.model(),
                prefer == null ? usual.prefer() : ReadOptions.Column.valueOf(prefer.toUpperCase(Locale.ROOT)),
                printAs == null ? usual.printAs() : printAs,
                strict || usual.strict()));
    }

    /** A scenario tells of the notes itself. */
    void install(LoadedProgram program) {
        for (Note note : session.load(program)) {
            hint(note);
        }
    }

    @Export
    public String notes() {
        return Json.line(ReadingJson.notes(calculator.notes()));
    }

    @Export
    public void save(String name, boolean force) {
        files.storage().setForce(force);
        try {
            session.save(name, files).losses().forEach(loss -> warnings.note(loss.toString()));
        } finally {
            files.storage().setForce(false);
        }
    }

    @Export
    public String program() {
        return Json.line(ReadingJson.steps(calculator.program()));
    }

    @Export
    public String listing() {
        return calculator.program().toListing();
    }

    @Export
    public Snapshot snapshot() {
        return calculator.snapshot();
    }

    @Export
    public String toJson(Snapshot snapshot) {
        return StateJson.write(snapshot);
    }

    @Export
    public Snapshot fromJson(String json) {
        return StateJson.read(InputFile.ofText("snapshot", json));
    }

    @Export
    public void restore(Snapshot snapshot) {
        calculator.restore(snapshot);
    }

    @Export
    public Subscription listen(boolean steps, Value listener) {
        if (!steps) {
            return calculator.onPause(listener::executeVoid);
        }
        return calculator.onStep(step -> listener.executeVoid(
                step.step(), step.instruction().keycodes(), step.instruction().mnemonic(), step.seconds()));
    }

    @Export
    public void unlisten(Subscription subscription) {
        subscription.close();
    }

    /** The steps of a step number or a label. */
    @Export
    public String steps(String place) {
        return Json.line(BreakpointSyntax.steps(place, calculator));
    }

    @Export
    public void breakAt(int step, Value condition) {
        debugger.breakAt(
                step,
                condition.isNull()
                        ? machine -> true
                        : machine -> condition.execute().asBoolean());
    }

    @Export
    public void clearBreakpoint(int step) {
        debugger.clearBreakpoint(step);
    }

    @Export
    public String breakpoints() {
        return Json.line(debugger.breakpoints());
    }

    @Export
    public void watch(String name, boolean on) {
        WatchedValue cell = WatchedValue.required(name, calculator.program());
        if (on) {
            cell.watch(debugger);
        } else {
            cell.clearWatch(debugger);
        }
    }

    @Export
    public void keepHistory(boolean keep) {
        debugger.keepHistory(keep);
    }

    @Export
    public double stepBack(long steps) {
        return (double) debugger.stepBack(steps);
    }
}
