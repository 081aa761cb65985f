package dev.tendigit.core.spi.machine;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.ProgramMemory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state that calculators have in common. A model adds its own rules for keys and the display; what a step does is
 * told by its {@link Lowering}. A machine never runs by itself: a key sets {@link #running}, and a driver then calls
 * {@link #step}.
 */
public abstract class Machine {
    public final MachineModel model;
    public final Stack stack = new Stack();
    public final Registers registers;
    public final ProgramMemory program;
    public final NumberEntry entry;

    public KeySequence prefix;
    public boolean programMode;
    public boolean error;

    /** Where the machine stands in its program, as a {@linkplain Lowering lowering} counts. */
    public int address;

    /** What it remembers of its calls, as its {@link CallStack} encodes that. */
    public int calls;

    /** Whether a program is under way. Between keys it is so only if a debugger has suspended it. */
    public boolean running;

    /** Whether SST started the program, for one step. */
    public boolean singleStep;

    /** Whether the next PAUSE is to last until {@link #endPause}, on a model that takes keys in one. */
    public boolean catchesPause;

    /** Whether a program is held in such a PAUSE. It is not {@link #running} meanwhile. */
    public boolean pausing;

    /** Calls less returns so far. A debugger needs it because the machine's own return stack overflows silently. */
    public int nesting;

    /** The steps executed, and the real machine's time for them in ticks. */
    public long steps;

    public long ticks;

    /** What a step has just shown, one display to a line, until the driver collects it. */
    public @Nullable String paused;

    private final Interpreter interpreter;

    @SuppressWarnings("this-escape") // The interpreter only keeps the reference.
    protected Machine(MachineModel model) {
        this.model = model;
        registers = new Registers(model.lastRegister() + 1);
        program = new ProgramMemory(model);
        entry = model.newEntry();
        prefix = model.keyboard().idle();
        interpreter = new Interpreter(this, stack, registers, entry);
    }

    /** Presses a key. R/S lets a suspended program go on. */
    public final void press(Key key) {
        singleStep = false;
        if (swallowsKey()) {
            error = false;
        } else if (!(running && key.is("R/S"))) {
            running = false;
            onKey(key);
        }
    }

    /** Whether the next key, whichever it is, would only dismiss an error. */
    public boolean swallowsKey() {
        return error;
    }

    /** Sets the mode switch. Nothing happens unless it moves. */
    public final void setProgramMode(boolean program) {
        if (program != programMode) {
            programMode = program;
            running = false;
            entry.close();
            onSwitch();
        }
    }

    /** Gets ready to run from the next step, as the R/S key would on a machine with nothing pending. */
    public void start() {
        endPause();
        if (!running) {
            becomeIdle();
            onKey(model.keyboard().key("R/S"));
        }
    }

    /** Replaces the program and whatever else its file held, and goes to the top of memory in RUN mode. */
    public void load(Listing listing) {
        becomeIdle();
        program.load(listing);
        apply(listing.preset());
        toTop();
    }

    /** Puts into the machine what the preset holds. */
    public final void apply(Preset preset) {
        for (Map.Entry<Integer, Decimal> register : preset.registers().entrySet()) {
            registers.storage[register.getKey()] =
                    model.held(register.getValue()).bits();
        }
        for (Map.Entry<StackRegister, Decimal> level : preset.stack().entrySet()) {
            set(level.getKey(), model.held(level.getValue()).bits());
        }
        registers.format = requireNonNullElse(preset.format(), registers.format);
        registers.angle = requireNonNullElse(preset.angle(), registers.angle);
        List<Integer> flags = preset.flags();
        if (flags != null) {
            model.flags().forEach(flag -> registers.setFlag(flag, flags.contains(flag)));
        }
    }

    /** Changes a level of the stack. X changes as if the number had just been computed. */
    public void set(StackRegister level, long value) {
        stack.set(level, value);
        if (level == StackRegister.X) {
            entry.close();
            stack.liftEnabled = true;
        }
    }

    private void becomeIdle() {
        setProgramMode(false);
        halt();
        error = false;
        entry.close();
        dropPrefix();
    }

    protected final void dropPrefix() {
        prefix = model.keyboard().idle();
    }

    /** Adds a key to the pending prefix, and gives the command if that finishes one. */
    protected final @Nullable Command gather(Key key) {
        prefix = prefix.then(key);
        Command command = prefix.command();
        if (command != null) {
            dropPrefix();
        }
        return command;
    }

    /** Executes the next step of a running program. */
    public final void step() {
        LoweredStep step = program.lowered().step(address, prefix);
        if (singleStep) {
            running = singleStep = false;
            stepByHand(step);
        } else {
            execute(step);
        }
    }

    /** Whether compiled code that uses these registers may take over. It knows only of the stack, the modes and the calls. */
    public boolean suitsCompiledCode(int[] usedRegisters) {
        return !entry.isOpen() && prefix.isEmpty() && !singleStep;
    }

    /** Executes the one step that SST has asked for. A model that then runs on sets {@link #running} again. */
    protected void stepByHand(LoweredStep step) {
        execute(step);
    }

    protected void execute(LoweredStep step) {
        interpreter.execute(step);
    }

    /** Carries out an operation from the keyboard. Where that leads in the program is left to the caller. */
    protected final OperationResult perform(Operation operation) {
        return interpreter.perform(operation);
    }

    /** Works out a function for the interpreter. A model with minus zero makes the operands plain. */
    protected long apply(MathFunction function, long y, long x) {
        return function.apply(y, x, registers);
    }

    /** As {@link #apply}, for a test. */
    protected boolean holds(Conditional comparison) {
        return comparison.holds(stack.x, stack.y);
    }

    /** Shows what a {@link Control#PAUSE} shows. A model that can show more than X overrides this. */
    protected void pause(Operation operation) {
        if (operation.output() != Output.DISPLAY) {
            entry.close();
        }
        paused = Digits.asText(panel());
    }

    /** Carries out {@link Control#WRITE_DATA} or {@link Control#MERGE}, on a model that has them. */
    protected void prepareForCard(Operation operation) {}

    /** Shows that an operation from the keyboard has failed. */
    protected final void fail(Operation operation) {
        interpreter.fail(operation);
    }

    /** Returns by this rule. */
    protected final void goBack(ReturnRule rule) {
        interpreter.goBack(rule);
    }

    /** The step that {@link #step} would execute, from 1. */
    public final int nextStep() {
        return Lowering.stepAt(address, model.capacity());
    }

    public final Snapshot snapshot() {
        Map<String, Object> fields = new LinkedHashMap<>(64);
        describe(StateFields.savingTo(model, fields));
        return new Snapshot(model, fields);
    }

    public final void restore(Snapshot snapshot) {
        describe(StateFields.restoringFrom(model, snapshot.fields(), (field, cause) -> new InputException(cause)));
    }

    /**
     * Takes fields that came from outside, in which a number may be text, and gives them back as a snapshot. A refusal
     * leaves the machine half restored.
     *
     * @throws InputException for the first field that is missing, unknown or wrong
     */
    public final Snapshot adopt(Map<String, Object> values, StateFields.Refusal refusal) {
        StateFields fields = StateFields.restoringFrom(model, values, refusal);
        describe(fields);
        Snapshot snapshot = snapshot();
        values.keySet().forEach(name -> fields.require(snapshot.fields().containsKey(name), name, "is unknown"));
        return snapshot;
    }

    /** Names every part of the state. A model adds its own parts. */
    protected void describe(StateFields fields) {
        stack.x = fields.number("x", stack.x);
        stack.y = fields.number("y", stack.y);
        stack.z = fields.number("z", stack.z);
        stack.t = fields.number("t", stack.t);
        stack.lastX = fields.number("lastX", stack.lastX);
        stack.liftEnabled = fields.flag("lift", stack.liftEnabled);
        fields.registers("registers", registers.storage, model.firstRegister());
        registers.angle = fields.choice("angle", registers.angle);
        DisplayFormat format = registers.format;
        registers.format = new DisplayFormat(
                fields.choice("format", format.style()), fields.integer("digits", format.digits(), 0, 9));
        fields.require(model.shows(registers.format), "format", "is not one of this model's");
        String typed = fields.text("entry", entry.typed());
        String garbled = fields.rareText("garbledEntry", entry.garbled());
        String pending = fields.text("prefix", prefix.toString());
        programMode = fields.flag("programMode", programMode);
        error = fields.flag("error", error);
        running = fields.flag("suspended", running);
        singleStep = fields.flag("singleStep", singleStep);
        fields.require(!running || !(error || programMode), "suspended", "cannot be true now");
        program.set(fields.program("program", program.listing()));
        for (int flag : model.flags()) {
            registers.setFlag(flag, fields.flag("flag" + flag, registers.flag(flag)));
        }
        if (fields.restoring()) {
            fields.require(entry.restore(typed, garbled, stack.x), "entry", "must be empty, or X as it is being typed");
            restorePrefix(pending, fields);
        }
    }

    private void restorePrefix(String names, StateFields fields) {
        dropPrefix();
        if (names.isEmpty()) {
            return;
        }
        for (String name : names.split(" ", -1)) {
            Key key = model.keyboard().keyNamed(name);
            if (key != null) {
                gather(key);
            }
        }
        fields.require(prefix.toString().equals(names), "prefix", "must be empty, or keys that wait for more");
    }

    /** Takes the state of another machine of this model. A model may do so more quickly than by a snapshot. */
    public void copy(Machine other) {
        restore(other.snapshot());
    }

    /** Takes those parts of another's state that this class holds. */
    protected final void copyCommonParts(Machine other) {
        stack.copy(other.stack);
        registers.copy(other.registers);
        program.set(other.program.listing());
        if (other.entry.isOpen()) {
            entry.restore(other.entry.typed(), other.entry.garbled(), stack.x);
        } else {
            entry.close();
        }

        prefix = other.prefix;
        programMode = other.programMode;
        error = other.error;
        address = other.address;
        calls = other.calls;
        running = other.running;
        singleStep = other.singleStep;
    }

    /** Lets the time of a PAUSE that was caught run out, if it can. */
    public void endPause() {}

    /** Null unless the model {@linkplain MachineModel#hasCardReader has one}. */
    public @Nullable CardReader cardReader() {
        return null;
    }

    /** Ends the run. */
    public void halt() {
        running = singleStep = false;
    }

    /** The program flags, in the order of {@link MachineModel#flags}. */
    public final List<Boolean> flags() {
        List<Boolean> flags = new ArrayList<>();
        for (int flag : model.flags()) {
            flags.add(registers.flag(flag));
        }
        return List.copyOf(flags);
    }

    /** Takes a key that is neither swallowed by an error nor resumes a suspended program. */
    protected abstract void onKey(Key key);

    /** The mode switch has just moved. */
    protected abstract void onSwitch();

    /** Switches the machine off and on. */
    public abstract void powerCycle();

    /** Goes to the top of memory, with no call waiting for its return. */
    public abstract void toTop();

    /** Whether a key pressed now would stop the program at once. */
    public abstract boolean canBeStoppedByHand();

    /** The step after which a key would be recorded in program mode; 0 at the top of memory. */
    public abstract int position();

    /** The display with every blank in its position. */
    public abstract String panel();
}
