package dev.tendigit.core.spi.driver;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.ExecutedStep;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Storage;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.machine.CardReader;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.ProgramCodec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@link Calculator} for every model: it works a {@link Machine} as an owner's fingers would. */
public final class Driver implements Calculator {
    /** An outcome keeps no more pauses than this. */
    public static final int MOST_PAUSES_KEPT = 100_000;

    private final Machine machine;
    private final Storage storage;
    private final Vocabulary vocabulary;
    private final Runner runner;
    private final NumberWatcher numbers;
    private final KeyPresser presser;
    private @Nullable ProgramCodec codec;
    private @Nullable CalculatorObserver observer;
    private List<Note> notes = List.of();

    public Driver(Machine machine, Storage storage) {
        this.machine = machine;
        this.storage = storage;
        vocabulary = Vocabulary.of(machine.model);
        runner = new Runner(machine, this);
        numbers = new NumberWatcher(machine);
        presser = new KeyPresser(this, machine, runner, numbers, storage);
    }

    /** The whole of a calculator that came through the public interface. */
    public static Driver of(Calculator calculator) {
        return (Driver) calculator;
    }

    /** A fresh machine, for those who press its keys and step it themselves. */
    public static Machine newMachine(Model model) {
        return of(model.newCalculator()).machine;
    }

    /** A fresh calculator, with all that a front end needs of it. */
    public static Driver switchOn(Model model, Storage storage) {
        return of(model.newCalculator(storage));
    }

    /** Another calculator as this one is now, with its bounds but no listeners or breakpoints. It cannot write files. */
    public Driver twin() {
        Driver twin = switchOn(machine.model, new ReadOnlyStorage(storage));
        twin.codec = codec;
        twin.setMaxSteps(maxSteps());
        twin.setMaxPauses(maxPauses());
        twin.restore(snapshot());
        twin.numbers.copy(numbers);
        return twin;
    }

    @Override
    public MachineModel model() {
        return machine.model;
    }

    @Override
    public Outcome press(String keys) {
        return observer == null ? press(parse(keys, 1)) : observer.press(keys, () -> press(parse(keys, 1)));
    }

    /** Reads keys that are to be pressed next, and that start at this line of their source. */
    public Keystrokes parse(String keys, long firstLine) {
        return Keystrokes.parse(keys, firstLine, machine, vocabulary);
    }

    public Outcome press(Keystrokes keystrokes) {
        return presser.press(keystrokes);
    }

    /** A machine that is showing an error ignores a card, so the error is dismissed first. */
    void passCard(String file, Storage cards) {
        CardReader reader = requireNonNull(machine.cardReader());
        machine.error = false;
        notes = List.of();
        if (reader.writes()) {
            Listing card = reader.write(codec().isOneSide(file, machine.model));
            if (observer != null) {
                observer.writing(file, card);
            }
            codec().writeCard(cards, file, card);
            return;
        }
        Listing card = codec().load(cards, file, machine.model);
        reader.read(card);
        notes = card.notesAsCard(file);
        if (card.preset().card() == CardKind.PROGRAM
                && card.instructions().equals(program().instructions())) {
            observed(file, card);
        }
    }

    @Override
    public String display() {
        return Digits.asText(machine.panel());
    }

    @Override
    public String panel() {
        return machine.panel();
    }

    @Override
    public boolean error() {
        return machine.error;
    }

    @Override
    public boolean blinking() {
        return machine.error && machine.model.blinks();
    }

    @Override
    public Decimal get(StackRegister level) {
        return Decimal.ofBits(machine.stack.get(level));
    }

    @Override
    public void set(StackRegister level, Decimal value) {
        runner.history.touch();
        machine.set(level, machine.model.held(value).bits());
        numbers.filled(level);
        if (level == StackRegister.X) {
            machine.error = false;
        }
    }

    @Override
    public Decimal register(int number) {
        return Decimal.ofBits(machine.registers.storage[machine.model.checkRegister(number)]);
    }

    /** The {@linkplain Decimal#bits bits} of the registers by number, up to the last that is not zero. */
    public long[] registerBits() {
        long[] all = machine.registers.storage;
        int used = all.length;
        while (used > 0 && all[used - 1] == Packed.ZERO) {
            used--;
        }
        return Arrays.copyOf(all, used);
    }

    @Override
    public void setRegister(int number, Decimal value) {
        runner.history.touch();
        machine.registers.storage[machine.model.checkRegister(number)] =
                machine.model.held(value).bits();
    }

    @Override
    public AngleMode angle() {
        return machine.registers.angle;
    }

    @Override
    public List<Boolean> flags() {
        return machine.flags();
    }

    @Override
    public String pendingPrefix() {
        return machine.prefix.toString();
    }

    @Override
    public boolean programMode() {
        return machine.programMode;
    }

    @Override
    public int nextStep() {
        return machine.nextStep();
    }

    /** Whether a program is under way, and only held by the debugger. */
    public boolean isSuspended() {
        return machine.running;
    }

    /** Whether the machine is waiting for a card, or for a card's other side. */
    public boolean awaitsCard() {
        CardReader reader = machine.cardReader();
        return reader != null && reader.isWaiting();
    }

    /** Whether a card passed now would be written. */
    public boolean writesCard() {
        CardReader reader = machine.cardReader();
        return reader != null && reader.writes();
    }

    /**
     * Has each PAUSE that takes keys last until this has run, which may call {@link #pressInPause}. It is heard only while
     * there is a step listener.
     */
    public void setPauseKeyboard(@Nullable Runnable keyboard) {
        runner.pauseKeyboard = keyboard;
    }

    /** From the pause's keyboard, presses keys until one of them ends the pause. */
    public void pressInPause(String keys) {
        presser.pressInPause(parse(keys, 1));
    }

    /** Whether a program is held in a PAUSE that takes keys. */
    public boolean isPausing() {
        return machine.pausing;
    }

    /** The step after which a key would be recorded in program mode; 0 at the top of memory. */
    public int editedStep() {
        return machine.position();
    }

    @Override
    public Listing program() {
        return machine.program.listing();
    }

    @Override
    public void load(String name) {
        Listing listing = codec().load(storage, name, machine.model);
        load(listing);
        observed(name, listing);
    }

    private Listing observed(String name, Listing listing) {
        if (observer != null) {
            observer.read(name, listing);
        }
        return listing;
    }

    public void setObserver(@Nullable CalculatorObserver observer) {
        this.observer = observer;
    }

    @Override
    public void loadText(String listing) {
        load(codec().parse(listing, machine.model));
    }

    @Override
    public void load(Program program) {
        change("program", program.model());
        machine.load(Listing.of(program));
        notes = program.notes();
    }

    /** Takes the names, lines, comments and presets of a listing of the steps that are in memory. Nothing else changes. */
    public void annotate(Listing same) {
        if (!same.instructions().equals(program().instructions())) {
            throw new IllegalArgumentException("the listing has other steps");
        }
        change("program", same.model());
        machine.program.load(same);
    }

    /** Puts into the machine what the preset holds. */
    public void apply(Preset preset) {
        runner.history.touch();
        machine.apply(preset);
    }

    @Override
    public List<Note> notes() {
        return notes;
    }

    /** Reads programs and cards in this way from now on. */
    public void setCodec(ProgramCodec codec) {
        this.codec = codec;
    }

    private ProgramCodec codec() {
        return codec != null ? codec : ProgramCodec.installed();
    }

    @Override
    public Snapshot snapshot() {
        return machine.snapshot();
    }

    @Override
    public void restore(Snapshot snapshot) {
        change("snapshot", snapshot.model());
        machine.restore(snapshot);
        numbers.reset();
    }

    /** As restoring a snapshot of the other, and quicker. */
    public void copy(Driver other) {
        change("calculator", other.model());
        machine.copy(other.machine);
        numbers.copy(other.numbers);
    }

    private void change(String what, Model model) {
        if (!model.equals(machine.model)) {
            throw new InputException(
                    "the " + what + " is for the " + model.name() + ", not the " + machine.model.name());
        }
        runner.requireIdle();
        runner.history.touch();
    }

    @Override
    public void setMaxSteps(long steps) {
        runner.maxSteps = bound(steps);
    }

    @Override
    public void setMaxPauses(long pauses) {
        runner.maxPauses = bound(pauses);
    }

    public long maxSteps() {
        return runner.maxSteps;
    }

    public long maxPauses() {
        return runner.maxPauses;
    }

    private static long bound(long bound) {
        if (bound < 0) {
            throw new InputException("a bound cannot be negative; 0 lifts it");
        }
        return bound;
    }

    @Override
    public void cancel() {
        runner.cancel();
    }

    /** From a listener, presses some key while the program runs, and holds it until the machine heeds it. */
    public void pressDuringRun() {
        runner.pressDuringRun();
    }

    @Override
    public long totalSteps() {
        return machine.steps;
    }

    @Override
    public double totalSeconds() {
        return Tally.secondsOf(machine.ticks);
    }

    @Override
    public Subscription onPause(Consumer<String> listener) {
        runner.pauseListeners.add(listener);
        return () -> runner.pauseListeners.remove(listener);
    }

    @Override
    public Subscription onStep(Consumer<ExecutedStep> listener) {
        runner.stepListeners.add(listener);
        return () -> runner.stepListeners.remove(listener);
    }

    /** Sets the one listener that is told whenever a key has run a program to a stop, or has given an error. */
    public void setStopListener(Runnable listener) {
        presser.stopListener = listener;
    }

    /** Runs at full speed, and tells the step listeners nothing, until the total of steps has come to this. */
    public void hushSteps(long total) {
        runner.hushedUntil = total;
    }

    @Override
    public Debugger debugger() {
        return new StepDebugger(machine, runner);
    }
}
