package dev.tendigit.compiler.internal;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.LSUB;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;

/** Writes the exits from compiled code to the interpreter, after all the blocks. */
final class ExitEmitter {
    /** Where they all lead, once the address is set and the budget is up to date. */
    final Label out = new Label();

    private record Exit(Label label, int address, long owed) {}

    private final ClassEmitter code;
    private final List<Exit> exits = new ArrayList<>();
    private int address;
    private long owed;

    ExitEmitter(ClassEmitter code) {
        this.code = code;
    }

    /** Notes where the instruction that is being written stands, and what its block has cost before it. */
    void startInstruction(int address, long owed) {
        this.address = address;
        this.owed = owed;
    }

    /** Leaves that instruction to the interpreter. It must not have changed anything yet. */
    Label handBack() {
        return at(address, owed);
    }

    /** Leaves with the machine at this address. */
    Label at(int address, long owed) {
        for (Exit exit : exits) {
            if (exit.address() == address && exit.owed() == owed) {
                return exit.label();
            }
        }
        Label label = new Label();
        exits.add(new Exit(label, address, owed));
        return label;
    }

    /** Takes a {@linkplain GeneratedCode#cost cost} from the budget. */
    void pay(long cost) {
        if (cost != 0) {
            code.load(Local.LEFT);
            code.pushLong(cost);
            code.op(LSUB);
            code.store(Local.LEFT);
        }
    }

    void write() {
        for (Exit exit : exits) {
            code.mark(exit.label());
            pay(exit.owed());
            code.pushInt(exit.address());
            code.store(Local.ADDRESS);
            code.jump(GOTO, out);
        }
    }
}
