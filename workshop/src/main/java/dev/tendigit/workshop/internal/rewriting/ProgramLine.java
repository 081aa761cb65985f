package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One whole instruction, with the steps that hold it. On a model whose jumps name steps, a label has none.
 *
 * @param isTyped whether it is a number whose keys would run into those of a number before or after it
 * @param origin the step of the original program that it stands for, or 0
 */
public record ProgramLine(Operation operation, List<Step> steps, boolean isTyped, int origin) {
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

    /** Whether both are the same instruction, whatever their comments. */
    public boolean readsAs(ProgramLine other) {
        if (size() != other.size() || !operation.label().equals(other.operation.label())) {
            return false;
        }
        if (!operation.label().isEmpty()) {
            return is(other.operation.action());
        }
        for (int i = 0; i < size(); i++) {
            if (steps.get(i).instruction().code()
                    != other.steps.get(i).instruction().code()) {
                return false;
            }
        }
        return true;
    }

    /** This line, standing for that step of the original program. */
    public ProgramLine from(int step) {
        return new ProgramLine(
                operation,
                steps.stream().map(own -> DecodedProgram.moved(own, step)).toList(),
                isTyped,
                step);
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
        return new ProgramLine(operation, changed, isTyped, origin);
    }

    @Override
    public String toString() {
        return operation.name();
    }
}
