package dev.tendigit.core.spi.program;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One step of a listing.
 *
 * @param comment what stands beside it
 * @param remarks the lines of comment that stand above it
 * @param line where its file has it, or 0
 * @param warning how it does something other than its source seems to say, or the empty string
 */
public record Step(Instruction instruction, String comment, List<String> remarks, int line, String warning) {
    public Step {
        comment = ListingHeader.oneLine(comment);
        remarks = ListingHeader.oneLineEach(remarks);
    }

    public Step(Instruction instruction, String comment, List<String> remarks, int line) {
        this(instruction, comment, remarks, line, "");
    }

    public Step withWarning(String text) {
        return new Step(instruction, comment, remarks, line, text);
    }

    public static Step of(Instruction instruction) {
        return at(0, instruction);
    }

    public static Step at(int line, Instruction instruction) {
        return new Step(instruction, "", List.of(), line);
    }

    /** The steps of one line. Its comments go with the first. */
    public static List<Step> ofLine(int line, List<Instruction> instructions, String comment, List<String> remarks) {
        List<Step> steps = new ArrayList<>();
        for (Instruction instruction : instructions) {
            steps.add(steps.isEmpty() ? new Step(instruction, comment, remarks, line) : at(line, instruction));
        }
        return steps;
    }

    /** A step without its comment, such as {@code 01  15 13 00  LBL 0}. */
    public static String row(String number, Instruction instruction, String name) {
        return number + "  " + Digits.filled(instruction.keycodes(), 8) + "  " + name;
    }

    public boolean hasComments() {
        return !comment.isEmpty() || !remarks.isEmpty();
    }

    /** The remarks, then the comment if there is one. */
    public List<String> allComments() {
        return comment.isEmpty()
                ? remarks
                : Stream.concat(remarks.stream(), Stream.of(comment)).toList();
    }

    /** This step with more remarks above its own. */
    public Step after(List<String> earlier) {
        return earlier.isEmpty()
                ? this
                : new Step(
                        instruction,
                        comment,
                        Stream.concat(earlier.stream(), remarks.stream()).toList(),
                        line,
                        warning);
    }
}
