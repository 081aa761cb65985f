package dev.tendigit.hp65.internal;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.machine.Decoded;
import dev.tendigit.core.spi.machine.Fields;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.MachineState;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.hp65.internal.arithmetic.Angles;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The HP-65 at work. A program is a recording of keys, and its steps go through the keyboard's own prefix logic. */
final class Processor extends Machine {
    /** What a RTN does in a running program. */
    private enum RtnMode {
        RETURN,
        STOP,
        RETURN_AND_STOP
    }

    /** Where an item comes from. */
    private enum Origin {
        KEYBOARD,
        SST,
        PROGRAM
    }

    private final Pointers pointers = new Pointers(program);
    private final Listing defaultProgram;
    private final boolean[] flags = new boolean[2];
    private RtnMode rtnMode = RtnMode.RETURN;

    /** CHS on zero shows a minus sign, until the next item. */
    private boolean minusShown;

    Processor(MachineModel model, Listing defaultProgram) {
        super(model);
        this.defaultProgram = defaultProgram;
        program.load(defaultProgram);
    }

    @Override
    protected void onKey(Key key) {
        if (programMode) {
            prefix = Editor.edit(prefix, key, pointers, program);
        } else if (!key.is("SST")) {
            take(gather(key), Origin.KEYBOARD);
        } else if (pointers.main < Codes.STEPS) {
            running = singleStep = true;
        } else {
            pointers.main = 0;
            entry.close();
            minusShown = false;
        }
    }

    @Override
    public void step() {
        ticks += pointers.main == Codes.STEPS ? Timing.MARKER : 0;
        pointers.main = nextStep();
        int code = program.code(pointers.main);
        Origin origin = singleStep ? Origin.SST : Origin.PROGRAM;
        running = !singleStep;
        singleStep = false;
        Command command = InstructionTable.merged(code);
        if (command == null) {
            command = gather(Codes.keys(code).get(0));
        } else if (!leavesPrefixPending(command.action())) {
            dropPrefix();
        }
        steps++;
        ticks += command == null ? Timing.PREFIX : Timing.of(command, entry, stack.x);
        take(command, origin);
    }

    private static boolean leavesPrefixPending(Action merged) {
        return merged instanceof Comparison
                || merged == Operation.EXCHANGE
                || merged == Operation.ROLL_DOWN
                || merged == Operation.ROLL_UP;
    }

    /** Takes one item: a command, or null for a prefix. */
    private void take(@Nullable Command command, Origin origin) {
        minusShown = false;
        if (command != null && command.action() instanceof Typing key) {
            typeOrChangeSign(key, command.operand(), origin);
            return;
        }
        boolean wasTyping = entry.isOpen();
        entry.close();
        if (command == null) {
            return;
        }
        if (command.action() instanceof Comparison comparison) {
            test(holds(comparison, command));
        } else if (command.action() instanceof Control control) {
            control(control, command.operand(), origin, wasTyping);
        } else if (perform((Operation) command.action(), command)) {
            stack.liftEnabled = command.lift().after(stack.liftEnabled);
        } else {
            blink(command);
        }
    }

    private void typeOrChangeSign(Typing key, int digit, Origin origin) {
        if (key == Typing.CHS) {
            minusShown = stack.x == Packed.ZERO && !entry.isExponentOpen() && origin != Origin.PROGRAM;
        }
        if (key == Typing.CHS && !entry.isOpen()) {
            stack.x = -stack.x;
        } else if (!type(key, digit)) {
            halt();
        }
    }

    private void test(boolean holds) {
        if (!holds) {
            pointers.main = Pointers.after(pointers.main, 2);
            ticks += running ? Timing.SKIP : 0;
        }
    }

    private void control(Control control, int operand, Origin origin, boolean wasTyping) {
        switch (control) {
            case SET_FLAG, CLEAR_FLAG -> flags[operand - 1] = control == Control.SET_FLAG;
            case TEST_FLAG_ON, TEST_FLAG_OFF -> test(flags[operand - 1] == (control == Control.TEST_FLAG_ON));
            case CLEAR_STACK -> stack.clear();
            case GO_TO -> goTo(operand);
            case LETTER -> letter(operand, origin);
            case RETURN -> rtn(origin);
            case RUN_STOP -> {
                running = origin == Origin.KEYBOARD;
                // A number just before a program's R/S is a prompt, which the user's number replaces.
                stack.liftEnabled &= running || !wasTyping;
            }
            case SINGLE_STEP -> throw new IllegalStateException("SST is no item");
        }
    }

    private void goTo(int name) {
        if (!pointers.search(name)) {
            giveUp();
        }
    }

    private void letter(int name, Origin origin) {
        int call = pointers.main;
        if (origin == Origin.KEYBOARD) {
            goTo(name);
        } else if (!pointers.search(name)) {
            goBack();
        } else if (pointers.returnPoint == Pointers.NONE) {
            pointers.returnPoint = call;
            nesting++;
        }
        rtnMode = origin == Origin.KEYBOARD
                ? RtnMode.STOP
                : origin == Origin.SST ? RtnMode.RETURN_AND_STOP : RtnMode.RETURN;
        running = true;
    }

    private void rtn(Origin origin) {
        RtnMode mode = rtnMode;
        rtnMode = RtnMode.RETURN;
        if (origin == Origin.KEYBOARD) {
            pointers.toTop();
        } else if (origin == Origin.PROGRAM && mode == RtnMode.RETURN) {
            goBack();
            rtnMode = RtnMode.STOP;
        } else if (origin == Origin.PROGRAM) {
            if (mode == RtnMode.RETURN_AND_STOP) {
                giveUp();
            }
            halt();
        }
    }

    private boolean goBack() {
        boolean returned = pointers.goBack();
        nesting -= returned ? 1 : 0;
        return returned;
    }

    private void giveUp() {
        if (!goBack()) {
            pointers.main = 0;
        }
    }

    /** An improper operation puts 0 in X, and leaves behind whatever it had moved by the time that it failed. */
    private void blink(Command command) {
        Function function = command.function();
        boolean dms = function == Hp65Function.ADD_DMS || function == Hp65Function.SUBTRACT_DMS;
        if (command.action() == Operation.STORE_RESULT) {
            registers.storage[command.operand()] = Packed.ZERO;
        } else {
            stack.lastX = stack.x;
        }
        if (function == Hp65Function.POWER) {
            stack.y = stack.x;
        } else if (dms && !Angles.isTooLarge(stack.x) && Angles.isTooLarge(stack.y)) {
            stack.y = Packed.negatedIf(function == Hp65Function.SUBTRACT_DMS, Angles.degrees(stack.x));
        } else if (command.action() == Operation.DROP && !(dms && Angles.isTooLarge(stack.x))) {
            stack.drop();
        }
        stack.x = Packed.ZERO;
        error = true;
        halt();
    }

    @Override
    protected long limited(long result) {
        if (!Packed.inRange(result)) {
            halt();
        }
        return Packed.limit(result);
    }

    @Override
    protected boolean storeResult(int register, long result) {
        if (result != Packed.ERROR) {
            registers.storage[register] = limited(result);
        }
        return result != Packed.ERROR;
    }

    @Override
    protected void afterCounting(long counter) {
        test(counter != Packed.ZERO);
    }

    @Override
    public void halt() {
        super.halt();
        entry.close();
    }

    @Override
    public void set(StackRegister level, long value) {
        super.set(level, value);
        minusShown &= level != StackRegister.X;
    }

    @Override
    public boolean canBeStoppedByHand() {
        return prefix.isEmpty();
    }

    @Override
    protected void onSwitch() {
        dropPrefix();
        minusShown = false;
    }

    /** Nothing survives but the position of the mode switch. */
    @Override
    public void powerCycle() {
        Processor fresh = new Processor(model, defaultProgram);
        fresh.programMode = programMode;
        MachineState.of(fresh).restoreTo(this);
    }

    @Override
    public void toTop() {
        pointers.toTop();
    }

    @Override
    public List<Boolean> flags() {
        return List.of(flags[0], flags[1]);
    }

    @Override
    public int nextStep() {
        return pointers.main % Codes.STEPS + 1;
    }

    @Override
    public int position() {
        return pointers.main;
    }

    @Override
    public void moveTo(int position) {
        pointers.main = position;
    }

    @Override
    public @Nullable Decoded decode(int position) {
        return Decoder.decode(program, position);
    }

    @Override
    public String panel() {
        if (programMode && !error) {
            String keycodes = pointers.main == 0
                    ? "00 00"
                    : program.listing().at(pointers.main).keycodes();
            return Display.step(
                    keycodes, program.code(Codes.STEPS) != model.filler().code(), pointers.main == Codes.STEPS);
        }
        String shown = entry.isOpen() ? Display.typing(entry) : Display.number(stack.x, format);
        return minusShown ? "-" + shown.substring(1) : shown;
    }

    @Override
    protected void describe(Fields fields) {
        super.describe(fields);
        pointers.main = fields.integer("pointer", pointers.main, 0, Codes.STEPS);
        pointers.returnPoint = fields.integer("returnPoint", pointers.returnPoint, Pointers.NONE, Codes.STEPS);
        rtnMode = fields.choice("rtnMode", rtnMode);
        flags[0] = fields.flag("flag1", flags[0]);
        flags[1] = fields.flag("flag2", flags[1]);
        minusShown = fields.flag("minusShown", minusShown);
    }
}
