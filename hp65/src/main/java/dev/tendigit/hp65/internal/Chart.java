package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.check.Flow;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramMemory;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** An HP-65 program as a flow chart. An instruction is its prefix steps and its key. */
final class Chart implements Flow {
    private final ProgramMemory program;

    Chart(Listing listing) {
        program = ProgramMemory.holding(listing);
    }

    @Override
    public Node at(int step) {
        Decoder.Gathered gathered = Decoder.gather(program, step - 1);
        Command command = gathered.command();
        int next = step + gathered.steps();
        if (command == null) {
            return new Node(
                    program.listing().at(step).mnemonic(), Kind.PLAIN, next, next, "", List.of(), List.of(), List.of());
        }
        Action action = command.action();
        Kind kind = action == Control.RETURN
                ? Kind.RETURN
                : action == Control.GO_TO
                        ? Kind.JUMP
                        : action == Control.LETTER
                                ? Kind.CALL
                                : action == Control.TEST_FLAG_ON || action == Control.TEST_FLAG_OFF
                                        ? Kind.TEST
                                        : Kind.PLAIN;
        boolean borrows = action instanceof Comparison
                || (command.function() instanceof Hp65Function function && function.borrowsScratch());
        String label = command.keys().get(command.keys().size() - 1).name();
        return Node.of(command, kind, next, next + 2, label, borrows ? List.of(Hp65Function.SCRATCH) : List.of());
    }

    /** A jump goes to the label's name, so the first step that it executes is the one after. */
    @Override
    public List<Integer> arrivals(String label) {
        return IntStream.rangeClosed(2, Codes.STEPS)
                .filter(step -> label.length() == 1 && Pointers.findLabel(program, Codes.of(label), step - 1) == step)
                .mapToObj(step -> step % Codes.STEPS + 1)
                .toList();
    }

    @Override
    public OptionalInt target(int step) {
        Node node = at(step);
        int name = Pointers.findLabel(program, Codes.of(node.label()), node.next() - 1);
        return name == Pointers.NONE ? OptionalInt.empty() : OptionalInt.of(name + 1);
    }

    @Override
    public int subroutineLevels() {
        return 1;
    }
}
