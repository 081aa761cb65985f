package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One whole instruction, with the steps that hold it. */
public record ProgramLine(Operation operation, List<Step> steps) {
    public ProgramLine {
        steps = List.copyOf(steps);
    }

    public int size() {
        return steps.size();
    }

    public static int sizeOf(List<ProgramLine> lines) {
        int size = 0;
        for (ProgramLine line : lines) {
            size += line.size();
        }
        return size;
    }

    public static String textOf(List<ProgramLine> lines) {
        return lines.stream().map(ProgramLine::toString).collect(Collectors.joining(" "));
    }

    public boolean is(Action action) {
        return operation.action() == action;
    }

    /** Whether its keys run into those of a number before or after it. */
    public boolean isTyped() {
        String name = operation.name();
        return is(Effect.NUMBER) && (!Character.isLetter(name.charAt(0)) || name.startsWith("EEX"));
    }

    /** Whether both are the same instruction, whatever their comments. */
    public boolean readsAs(ProgramLine other) {
        return operation.name().equals(other.operation.name());
    }

    /** The step of the original program that it stands for. */
    public int origin() {
        return steps.get(0).line();
    }

    /** This line, standing for that step of the original program. */
    public ProgramLine from(int origin) {
        return new ProgramLine(
                operation,
                steps.stream().map(step -> DecodedProgram.moved(step, origin)).toList());
    }

    /** This line with the comments of other steps as well. The last stays beside it if there is room. */
    public ProgramLine inheriting(List<Step> others) {
        List<String> remarks = new ArrayList<>();
        String comment = "";
        for (Step other : others) {
            if (other.hasComments() && !comment.isEmpty()) {
                remarks.add(comment);
            }
            remarks.addAll(other.remarks());
            comment = other.hasComments() ? other.comment() : comment;
        }
        Step first = steps.get(0);
        if (first.hasComments() && !comment.isEmpty()) {
            remarks.add(comment);
        } else if (!comment.isEmpty()) {
            first = new Step(first.instruction(), comment, List.of(), first.line());
        }
        List<Step> changed = new ArrayList<>(steps);
        changed.set(0, first.after(remarks));
        return new ProgramLine(operation, changed);
    }

    @Override
    public String toString() {
        return operation.name();
    }
}
