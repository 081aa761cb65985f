package dev.tendigit.hp67.internal;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.machine.CardReader;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.ring.ReturnStack;
import dev.tendigit.core.spi.ring.RingMachine;
import java.util.stream.Collectors;

/** What the HP-67 adds to a {@link RingMachine}: the default functions, flag 3, and a PAUSE in which the keyboard works. */
final class Hp67Machine extends RingMachine {
    private static final Hp67Display DISPLAY = Hp67Display.INSTANCE;

    /** Whether the letter keys have their printed meanings, rather than call labels. */
    boolean defaultFunctions = true;

    private final Hp67CardReader cards = new Hp67CardReader(this);

    Hp67Machine(MachineModel model) {
        super(model, Hp67Instructions.ALL);
    }

    @Override
    public CardReader cardReader() {
        return cards;
    }

    @Override
    public void load(Listing listing) {
        super.load(listing);
        defaultFunctions = cards.merges = false;
    }

    @Override
    protected void onKey(Key key) {
        boolean plain = prefix.isEmpty() || !prefix.takes(key);
        Command defaultFunction = defaultFunctions && plain ? Hp67Instructions.ALL.defaultFunction(key) : null;
        if (cards.isWaiting()) {
            cards.abandon();
        } else if (defaultFunction != null) {
            dropPrefix();
            obey(defaultFunction);
        } else {
            super.onKey(key);
        }
    }

    @Override
    protected void record(Instruction instruction) {
        defaultFunctions &= address == model.capacity();
        super.record(instruction);
    }

    /** What SST and BST do in a pause is not specified. Here they stop the program first, as R/S does. */
    @Override
    protected void edit(Edit edit, int operand) {
        if (pausing && (edit == Edit.SINGLE_STEP || edit == Edit.BACK_STEP)) {
            stopInPause();
        }
        super.edit(edit, operand);
        if (edit == Edit.CLEAR_PROGRAM && programMode) {
            model.flags().forEach(flag -> registers.setFlag(flag, false));
            registers.format = DisplayFormat.FRESH;
            registers.angle = AngleMode.DEG;
            defaultFunctions = true;
        }
        cards.merges &= edit != Edit.GO_TO_STEP && edit != Edit.BACK_STEP;
        if (pausing && edit == Edit.GO_TO_STEP) {
            runFrom(nextStep());
        }
    }

    @Override
    protected void keyed(Operation operation) {
        Action action = operation.action();
        noteNumber(operation);
        cards.merges &= action == Control.STOP ? nextIsPause() : operation.output() == Output.X_AWAITING_KEYS;
        if (pausing) {
            keyedInPause(operation);
        } else {
            super.keyed(operation);
        }
    }

    /** An instruction acts as a step would, but the counter does not advance after it. */
    private void keyedInPause(Operation operation) {
        Action action = operation.action();
        int next = moved(address, 1);
        if (operation.isJump()) {
            if (branch(operation)) {
                if (action == Control.GO_SUB) {
                    calls = ReturnStack.RULES.afterCall(calls, next);
                    nesting++;
                }
                runFrom(address);
            }
        } else if (action == Control.RETURN) {
            perform(operation);
            address = next;
            goBack(ReturnStack.RULES);
            address = pausing ? moved(address, -1) : address;
        } else if (action == Control.STOP) {
            stopInPause();
        } else {
            super.keyed(operation);
            boolean overflowed = !pausing && !running && !error;
            address = overflowed ? next : address;
        }
    }

    @Override
    protected void stepByHand(LoweredStep step) {
        noteNumber(step.operation());
        cards.merges = false;
        super.stepByHand(step);
    }

    /** A number that the user starts sets flag 3. One that a running program starts does not. */
    private void noteNumber(Operation operation) {
        if (operation.action() instanceof EntryKey key
                && key != EntryKey.CHS
                && (!entry.isOpen() || entry.startsAnother(key))) {
            registers.setFlag(Hp67Instructions.DATA_ENTRY_FLAG, true);
        }
    }

    @Override
    protected void pause(Operation operation) {
        switch (operation.output()) {
            case STACK -> paused = String.join("\n", text(stack.t), text(stack.z), text(stack.y), text(stack.x));
            case REGISTERS ->
                paused = operation.registers().registerNumbers().stream()
                        .map(number -> number + "\n" + text(registers.storage[number]))
                        .collect(Collectors.joining("\n"));
            default -> super.pause(operation);
        }
        if (operation.output() == Output.X_AWAITING_KEYS) {
            beginPause();
        }
    }

    private String text(long number) {
        return Digits.asText(DISPLAY.number(number, registers.format));
    }

    /** Only a pause that is caught lasts beyond its step. A keyed one takes the place of the one that is on. */
    private void beginPause() {
        if (!catchesPause || !(running || pausing)) {
            cards.merges = false;
            endPause();
        } else if (running) {
            address = moved(address, -1);
            running = false;
            pausing = true;
        }
        catchesPause = false;
    }

    @Override
    public void endPause() {
        if (pausing && !cards.isWaiting()) {
            runFrom(moved(address, 1));
        }
    }

    private void stopInPause() {
        runFrom(moved(address, 1));
        halt();
    }

    /** Ends the pause, and runs on. */
    private void runFrom(int step) {
        entry.close();
        dropPrefix();
        stack.liftEnabled = running = true;
        pausing = cards.merges = false;
        address = step;
    }

    /** Any step but a PAUSE drops the merge mark, so a running program keeps it only if a PAUSE is next. */
    @Override
    protected void prepareForCard(Operation operation) {
        if (operation.action() == Control.MERGE) {
            cards.merges = !running || nextIsPause();
        } else {
            cards.awaitDataCard();
        }
    }

    private boolean nextIsPause() {
        return Hp67Instructions.ALL.operation(program.code(nextStep())).output() == Output.X_AWAITING_KEYS;
    }

    @Override
    public void halt() {
        super.halt();
        entry.close();
        pausing = false;
        if (cards.isWaiting()) {
            cards.abandon();
        }
    }

    @Override
    public boolean canBeStoppedByHand() {
        return true;
    }

    /** What the switch does in a pause or at Crd is not specified. Here it stops whatever is waiting. */
    @Override
    protected void onSwitch() {
        if (pausing) {
            stopInPause();
        } else if (cards.isWaiting()) {
            cards.abandon();
        }
        cards.merges &= programMode;
        super.onSwitch();
    }

    /** Nothing survives but the position of the mode switch. */
    @Override
    public void powerCycle() {
        Machine fresh = new Hp67Machine(model);
        fresh.programMode = programMode;
        copy(fresh);
    }

    @Override
    public String panel() {
        if (error || cards.isWaiting()) {
            return error ? " Error" : " Crd";
        }
        if (programMode) {
            return DISPLAY.step(address, keycodes());
        }
        return entry.isOpen() ? entry.shownOn(DISPLAY) : DISPLAY.number(stack.x, registers.format);
    }

    @Override
    public void copy(Machine other) {
        Hp67Machine original = (Hp67Machine) other;
        copyCommonParts(original);
        defaultFunctions = original.defaultFunctions;
        pausing = original.pausing;
        catchesPause = original.catchesPause;
        cards.copy(original.cards);
    }

    @Override
    protected void describe(StateFields fields) {
        super.describe(fields);
        defaultFunctions = fields.flag("defaultFunctions", defaultFunctions);
        catchesPause = fields.flag("catchesPause", catchesPause);
        pausing = fields.flag("pausing", pausing);
        fields.require(!pausing || !(running || error || programMode), "pausing", "cannot be true now");
        cards.describe(fields);
    }
}
