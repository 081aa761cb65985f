package dev.tendigit.hp67.internal;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.machine.CardReader;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.ring.RingLowering;
import dev.tendigit.hp67.internal.files.CardSide;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes the two sides of program and data cards, and waits at Crd for a side that is missing. */
final class Hp67CardReader implements CardReader {
    /** What the machine is doing while Crd shows. */
    private enum Task {
        NONE,
        WRITING_PROGRAM,
        WRITING_DATA,
        READING_PROGRAM,
        READING_DATA
    }

    /** The merge mark. A reading keeps it until its last side. */
    boolean merges;

    private final Hp67Machine machine;
    private Task task = Task.NONE;
    private int awaitedSide = 1;

    /** The highest register that the data card being read may change. */
    private int lastRegister = Hp67Instructions.INDEX;

    /** Whether a program is waiting at its W/DATA step. */
    private boolean programWaits;

    Hp67CardReader(Hp67Machine machine) {
        this.machine = machine;
    }

    @Override
    public boolean isWaiting() {
        return task != Task.NONE;
    }

    /** W/DATA. */
    void awaitDataCard() {
        task = Task.WRITING_DATA;
        programWaits = machine.running;
        machine.running = false;
    }

    void abandon() {
        task = Task.NONE;
        awaitedSide = 1;
        lastRegister = Hp67Instructions.INDEX;
        merges = programWaits = false;
        machine.stack.liftEnabled = true;
    }

    @Override
    public boolean writes() {
        return machine.programMode || task == Task.WRITING_DATA;
    }

    @Override
    public Listing write(boolean oneSide) {
        begin();
        boolean data = task == Task.WRITING_DATA;
        Listing whole = withModes(data ? registersAsCard() : machine.program.listing());
        if (awaitedSide == 1 && oneSide && CardSide.needsSecond(whole)) {
            task = data ? Task.WRITING_DATA : Task.WRITING_PROGRAM;
            awaitedSide = 2;
            return CardSide.of(whole, 1);
        }
        Listing written = awaitedSide == 2 ? CardSide.of(whole, 2) : whole;
        machine.running = programWaits;
        abandon();
        return written;
    }

    private Listing registersAsCard() {
        Map<Integer, Decimal> values = new HashMap<>();
        machine.model
                .registers()
                .forEach(number -> values.put(number, Decimal.ofBits(machine.registers.storage[number])));
        return Listing.of(machine.model, List.of())
                .with(Preset.NONE.withRegisters(values).on(CardKind.DATA));
    }

    private Listing withModes(Listing card) {
        Registers registers = machine.registers;
        Preset preset = card.preset();
        List<Integer> flags =
                machine.model.flags().stream().filter(registers::flag).toList();
        return card.with(new Preset(
                preset.registers(), preset.stack(), registers.format, registers.angle, flags, preset.card()));
    }

    @Override
    public void read(Listing card) {
        begin();
        CardKind kind = card.preset().card();
        if (kind == CardKind.BLANK) {
            boolean liftEnabled = machine.stack.liftEnabled;
            abandon();
            machine.halt();
            machine.stack.liftEnabled = liftEnabled;
            machine.error = true;
            return;
        }
        Task reading = kind.isData() ? Task.READING_DATA : Task.READING_PROGRAM;
        boolean continues = task == reading;
        if (!continues && merges) {
            int named = machine.registers.namedBy(Hp67Instructions.INDEX, Places.registers(0, Hp67Instructions.INDEX));
            lastRegister = named < 0 ? Hp67Instructions.INDEX : named;
        }

        // The empty second side that a whole first side brings does not replace one that has been read.
        boolean keepsSecond = continues && awaitedSide == 1 && !CardSide.needsSecond(card);
        boolean first = kind.side() != 2;
        boolean second = kind.side() == 2 || (kind.side() == CardKind.WHOLE && !keepsSecond);
        if (kind.isData()) {
            readRegisters(card.preset(), first, second);
        } else {
            readSteps(card, first, second);
        }

        if (kind.side() == CardKind.WHOLE || (continues && kind.side() == awaitedSide)) {
            abandon();
        } else {
            task = reading;
            awaitedSide = first ? 2 : 1;
        }
    }

    private void begin() {
        machine.entry.close();
        machine.prefix = machine.model.keyboard().idle();
        machine.running = machine.singleStep = false;
    }

    private void readRegisters(Preset card, boolean first, boolean second) {
        for (int number = 0; number <= lastRegister; number++) {
            if (CardSide.sideOfRegister(number) == 1 ? first : second) {
                machine.registers.storage[number] = card.register(number).bits();
            }
        }
        machine.registers.setFlag(Hp67Instructions.DATA_ENTRY_FLAG, true);
    }

    /** The title and the names come with a first side, unless that is merged into another program. */
    private void readSteps(Listing card, boolean first, boolean second) {
        Listing memory = machine.program.listing();
        boolean replaces = first && !merges;
        int offset = merges ? machine.address : 0;
        List<Step> steps = new ArrayList<>();
        for (int step = 1; step <= Hp67Lowering.STEPS; step++) {
            boolean fromCard = step > offset && (CardSide.sideOfStep(step - offset) == 1 ? first : second);
            Step taken = fromCard ? card.step(step - offset) : memory.step(step);
            steps.add(
                    fromCard == replaces ? taken : new Step(taken.instruction(), taken.comment(), taken.remarks(), 0));
        }
        Listing heading = replaces ? card : memory;
        machine.program.load(heading.withSteps(steps, heading.closingRemarks()));
        machine.defaultFunctions = false;
        if (!merges) {
            machine.apply(card.preset().modes());
            if (machine.address != RingLowering.TOP) {
                machine.toTop();
            }
        }
    }

    void copy(Hp67CardReader other) {
        merges = other.merges;
        task = other.task;
        awaitedSide = other.awaitedSide;
        lastRegister = other.lastRegister;
        programWaits = other.programWaits;
    }

    void describe(StateFields fields) {
        merges = fields.flag("merge", merges);
        task = fields.choice("cardTask", task);
        awaitedSide = fields.integer("cardSide", awaitedSide, 1, 2);
        lastRegister = fields.integer("cardLastRegister", lastRegister, 0, Hp67Instructions.INDEX);
        programWaits = fields.flag("programWaitsForCard", programWaits);
        boolean fits = machine.programMode == (task == Task.WRITING_PROGRAM) && !machine.running && !machine.error;
        fields.require(task == Task.NONE || fits, "cardTask", "cannot be under way now");
        fields.require(!programWaits || task == Task.WRITING_DATA, "programWaitsForCard", "cannot be true now");
    }
}
