package dev.tendigit.script.internal;

import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Stop;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Breaks;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.formats.spi.file.Source;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.Readout;
import dev.tendigit.formats.spi.json.StateJson;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.function.Supplier;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;

/** One calculator, for {@code api.js}, which has checked the arguments' types. */
public final class CalculatorBridge {
    private final Driver calculator;
    private final Debugger debugger;
    private final Loader loader;
    private final Remarks remarks;
    private Outcome last;
    private boolean ownBounds;

    CalculatorBridge(Driver calculator, Loader loader, Remarks remarks) {
        this.calculator = calculator;
        this.loader = loader;
        this.remarks = remarks;
        debugger = calculator.debugger();
        last = calculator.press("");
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
        if (!ownBounds && (stop == Stop.STEPS || stop == Stop.PAUSES)) {
            remarks.limit(
                    stop,
                    Breaks.explain(stop, calculator)
                            .replace("--max-s", "calc.maxS")
                            .replace("--max-p", "calc.maxP"));
        }
        for (String hint : last.hints()) {
            // A card's notes come among the hints.
            if (hint.startsWith("line ")) {
                remarks.hint(hint);
            } else {
                remarks.note(hint);
            }
        }
        return last.display();
    }

    @Export
    public String display() {
        return calculator.display();
    }

    @Export
    public String state() {
        return Json.line(Readout.ofLine(calculator, last));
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
        if (steps) {
            calculator.setMaxSteps(bound);
        } else {
            calculator.setMaxPauses(bound);
        }
    }

    @Export
    public void load(String name) {
        calculator.load(name);
        tellNotes();
    }

    @Export
    public void loadText(String listing) {
        calculator.loadText(listing);
        tellNotes();
    }

    private void tellNotes() {
        calculator.notes().forEach(note -> remarks.note(note.toString()));
    }

    @Export
    public void save(String name) {
        loader.save(name, calculator.program(), Formats.writerFor(name, calculator.model()))
                .ifPresent(remarks::note);
    }

    @Export
    public String program() {
        return Json.line(Readout.steps(calculator.program()));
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
        return StateJson.read(Source.ofText("snapshot", json));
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
        return Json.line(Breaks.steps(place, calculator));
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
    public void watch(int register, boolean on) {
        if (on) {
            debugger.watch(register);
        } else {
            debugger.clearWatch(register);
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
