package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.check.Flow;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramMemory;
import dev.tendigit.hp29c.internal.arithmetic.Statistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** An HP-29C program as a flow chart. Every instruction is one step. */
final class Chart implements Flow {
    private final ProgramMemory program;

    Chart(Listing listing) {
        program = ProgramMemory.holding(listing);
    }

    @Override
    public Node at(int step) {
        Command command = command(step);
        boolean indirect = command.operand() == Command.INDIRECT;
        Kind kind = command.action() == Control.RETURN
                ? Kind.RETURN
                : command.action() == Control.GO_TO
                        ? indirect ? Kind.INDIRECT_JUMP : Kind.JUMP
                        : command.action() == Control.GO_SUB ? indirect ? Kind.INDIRECT_CALL : Kind.CALL : Kind.PLAIN;
        Node node = Node.of(command, kind, step + 1, step + 2, Integer.toString(command.operand()), List.of());
        return command.action() == Control.SUM_PLUS || command.action() == Control.SUM_MINUS
                ? node.using(Statistics.REGISTERS)
                : node;
    }

    @Override
    public List<Integer> arrivals(String label) {
        return IntStream.rangeClosed(1, Ring.STEPS)
                .filter(step -> command(step).name().equals("LBL " + label))
                .boxed()
                .toList();
    }

    @Override
    public OptionalInt target(int step) {
        int target = Ring.findLabel(program, command(step).operand(), step);
        return target == Ring.NOT_FOUND ? OptionalInt.empty() : OptionalInt.of(target);
    }

    @Override
    public int subroutineLevels() {
        return ReturnStack.LEVELS;
    }

    private Command command(int step) {
        return InstructionTable.command(program.code(step));
    }
}
