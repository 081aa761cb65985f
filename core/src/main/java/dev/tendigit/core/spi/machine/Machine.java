package dev.tendigit.core.spi.machine;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.ProgramMemory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state and the operations that calculators have in common. A model adds its own rules for keys, steps, errors and
 * the display. A machine never runs by itself: a key sets {@link #running}, and a driver then calls {@link #step}.
 */
public abstract class Machine {
    /** Real time is counted in whole ticks, so that sums are exact. */
    public static final int TICKS_PER_MILLISECOND = 10;

    public final MachineModel model;
    public final Stack stack = new Stack();
    public final Registers registers;
    public final ProgramMemory program;
    public final NumberEntry entry;
    public DisplayFormat format = DisplayFormat.FRESH;
    public KeySequence prefix;
    public boolean programMode;
    public boolean error;

    /** Whether a program is under way. Between keys it is so only if a debugger has suspended it. */
    public boolean running;

    /** Whether SST started the program, for one step. */
    public boolean singleStep;

    /** Calls less returns so far. A debugger needs it because the machine's own return stack overflows silently. */
    public int nesting;

    /** The steps executed, and the real machine's time for them in ticks. */
    public long steps;

    public long ticks;

    /** What a PAUSE has just shown, until the driver collects it. */
    public @Nullable String paused;

    protected Machine(MachineModel model) {
        this.model = model;
        registers = new Registers(model.lastRegister() + 1);
        program = new ProgramMemory(model);
        entry = model.newEntry();
        prefix = model.keyboard().idle();
    }

    /** Presses a key. While an error shows, any key only dismisses it. R/S lets a suspended program go on. */
    public final void press(Key key) {
        singleStep = false;
        if (error) {
            error = false;
        } else if (!(running && key.is("R/S"))) {
            running = false;
            onKey(key);
        }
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
    public final void start() {
        if (!running) {
            settle();
            onKey(model.keyboard().key("R/S"));
        }
    }

    /** Replaces the program and whatever else its file held, and goes to the top of memory in RUN mode. */
    public final void load(Listing listing) {
        settle();
        program.load(listing);
        apply(listing.preset());
        toTop();
    }

    private void apply(Preset preset) {
        for (Map.Entry<Integer, Decimal> register : preset.registers().entrySet()) {
            registers.storage[register.getKey()] = register.getValue().bits();
        }
        for (Map.Entry<StackRegister, Decimal> level : preset.stack().entrySet()) {
            set(level.getKey(), level.getValue().bits());
        }
        format = requireNonNullElse(preset.format(), format);
        registers.angle = requireNonNullElse(preset.angle(), registers.angle);
    }

    /** Changes a level of the stack. X changes as if the number had just been computed. */
    public void set(StackRegister level, long value) {
        stack.set(level, value);
        if (level == StackRegister.X) {
            entry.close();
            stack.liftEnabled = true;
        }
    }

    private void settle() {
        setProgramMode(false);
        error = running = false;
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

    /** Types a key of a number into X. False if that took the number out of range, which ends entry. */
    protected final boolean type(Typing key, int digit) {
        if (!entry.isOpen()) {
            stack.recall(Packed.ZERO);
            stack.liftEnabled = true;
        }
        entry.type(key, digit);
        long value = entry.value();
        stack.x = Packed.limit(value);
        if (!Packed.inRange(value)) {
            entry.close();
        }
        return entry.isOpen();
    }

    /** Whether a test holds. */
    protected final boolean holds(Comparison comparison, Command command) {
        if (command.operand() != Command.NO_OPERAND) {
            registers.storage[command.operand()] = stack.x;
        }
        return comparison.holds(stack.x, stack.y);
    }

    /** Carries out a shared operation, apart from its effect on lift. If it is improper, nothing moves and this is false. */
    protected final boolean perform(Operation operation, Command command) {
        int operand = command.operand() == Command.INDIRECT ? registers.indirect() : command.operand();
        if (command.operand() == Command.INDIRECT && operand < 0) {
            return false;
        }
        long[] storage = registers.storage;
        switch (operation) {
            case ENTER -> stack.lift();
            case CLEAR_X -> stack.x = Packed.ZERO;
            case EXCHANGE -> stack.exchange();
            case ROLL_DOWN -> stack.rollDown();
            case ROLL_UP -> stack.rollUp();
            case LAST_X -> stack.recall(stack.lastX);
            case PI -> stack.recall(Packed.PI);
            case RECALL -> stack.recall(storage[operand]);
            case STORE -> storage[operand] = stack.x;
            case STORE_RESULT -> {
                return storeResult(operand, command.function().apply(storage[operand], stack.x, registers));
            }
            case REPLACE_X, DROP, REPLACE_X_AND_Y -> {
                return deliver(operation, command.function().apply(stack.y, stack.x, registers));
            }
            case COUNT_DOWN, COUNT_UP -> {
                storage[operand] = Packed.limit(command.function().apply(Packed.ZERO, storage[operand], registers));
                afterCounting(storage[operand]);
            }
            case CLEAR_REGISTERS -> Arrays.fill(storage, Packed.ZERO);
            case ANGLE_MODE -> registers.angle = AngleMode.values()[operand];
            case FIX -> format = new DisplayFormat(DisplayFormat.Style.FIX, operand);
            case SCI -> format = new DisplayFormat(DisplayFormat.Style.SCI, operand);
            case ENG -> format = new DisplayFormat(DisplayFormat.Style.ENG, operand);
            case LABEL, NOTHING -> {}
        }
        return true;
    }

    private boolean deliver(Operation move, long result) {
        if (result == Packed.ERROR) {
            return false;
        }
        stack.replaceX(limited(result));
        if (move == Operation.DROP) {
            stack.drop();
        } else if (move == Operation.REPLACE_X_AND_Y) {
            stack.y = Packed.limit(registers.resultForY);
        }
        return true;
    }

    /** Names every part of the state. A model adds its own parts. */
    protected void describe(Fields fields) {
        stack.x = fields.number("x", stack.x);
        stack.y = fields.number("y", stack.y);
        stack.z = fields.number("z", stack.z);
        stack.t = fields.number("t", stack.t);
        stack.lastX = fields.number("lastX", stack.lastX);
        stack.liftEnabled = fields.flag("lift", stack.liftEnabled);
        fields.registers("registers", registers.storage, model.firstRegister());
        registers.angle = fields.choice("angle", registers.angle);
        format = new DisplayFormat(
                fields.choice("format", format.style()), fields.integer("digits", format.digits(), 0, 9));
        fields.require(model.shows(format), "format", "is not one of this model's");
        String typed = fields.text("entry", entry.typed());
        String pending = fields.text("prefix", prefix.toString());
        programMode = fields.flag("programMode", programMode);
        error = fields.flag("error", error);
        running = fields.flag("suspended", running);
        singleStep = fields.flag("singleStep", singleStep);
        fields.require(!running || !(error || programMode), "suspended", "cannot be true now");
        program.set(fields.program("program", program.listing()));
        if (fields.restoring()) {
            boolean agrees = entry.retype(typed) && (typed.isEmpty() || entry.value() == stack.x);
            fields.require(agrees, "entry", "must be empty, or X as it is being typed");
            restorePrefix(pending, fields);
        }
    }

    private void restorePrefix(String names, Fields fields) {
        dropPrefix();
        for (String name : names.split(" ", -1)) {
            Key key = model.keyboard().keyNamed(name);
            if (key != null) {
                gather(key);
            }
        }
        fields.require(prefix.toString().equals(names), "prefix", "must be empty, or keys that wait for more");
    }

    /** Ends the run. */
    public void halt() {
        running = singleStep = false;
    }

    /** The program flags, from flag 1 on. */
    public List<Boolean> flags() {
        return List.of();
    }

    /** Takes a key that is neither swallowed by an error nor resumes a suspended program. */
    protected abstract void onKey(Key key);

    /** The mode switch has just moved. */
    protected abstract void onSwitch();

    /** Switches the machine off and on. */
    public abstract void powerCycle();

    /** Goes to the top of memory, with no call waiting for its return. */
    public abstract void toTop();

    /** Executes the next step of a running program. */
    public abstract void step();

    /** Whether a key pressed now would stop the program at once. */
    public abstract boolean canBeStoppedByHand();

    /** The step that {@link #step} would execute, from 1. */
    public abstract int nextStep();

    /** The place in memory as the model itself counts it, from 0 to its capacity. */
    public abstract int position();

    public abstract void moveTo(int position);

    /** What a running program does from this position when nothing is pending, or null if only {@link #step} can tell. */
    public abstract @Nullable Decoded decode(int position);

    /** Brings a result for X into range, and stops the program if the model does so. */
    protected abstract long limited(long result);

    /** Finishes storage arithmetic with a result that may be out of range or an error. False if it is improper. */
    protected abstract boolean storeResult(int register, long result);

    /** Skips if a counter with this new value has run out. */
    protected abstract void afterCounting(long counter);

    /** The display with every blank in its position. */
    public abstract String panel();
}
