package dev.tendigit.architecture.toy;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;

/** The toy at its keyboard. It shows every digit of X, and forgets nothing when it is switched off. */
final class Processor extends Machine {
    Processor(Toy model) {
        super(model);
    }

    @Override
    protected void onKey(Key key) {
        Command command = gather(key);
        if (command != null && !programMode) {
            keyed(command.operation());
        } else if (command != null && command.name().equals("CLEAR PRGM")) {
            program.clear();
            toTop();
        } else if (command != null && address < Toy.STEPS) {
            program.insert(++address, InstructionTable.recording(command.keys()));
        }
    }

    private void keyed(Operation operation) {
        Flow flow = Memory.flow(operation, nextStep());
        if (flow instanceof Flow.Computed computed) {
            flow = computed.choose(registers.storage[InstructionTable.INDEX]);
        }
        if (flow instanceof Flow.Fail) {
            fail(operation);
            return;
        }
        perform(operation);
        address = flow instanceof Flow.Jump jump ? jump.target() : address;
        running = operation.action() == Control.STOP;
    }

    @Override
    protected void onSwitch() {
        dropPrefix();
        toTop();
    }

    @Override
    public void powerCycle() {
        halt();
        toTop();
    }

    @Override
    public void toTop() {
        address = Memory.TOP;
    }

    @Override
    public boolean canBeStoppedByHand() {
        return true;
    }

    @Override
    public int position() {
        return address;
    }

    @Override
    public String panel() {
        if (error) {
            return "Oops";
        }
        if (programMode) {
            return Digits.padded(address, 2);
        }
        return entry.isOpen()
                ? entry.typed()
                : Decimal.ofBits(stack.x).toBigDecimal().stripTrailingZeros().toPlainString();
    }

    @Override
    protected void describe(StateFields fields) {
        super.describe(fields);
        address = fields.integer("place", address, Memory.TOP, Toy.STEPS);
    }
}
