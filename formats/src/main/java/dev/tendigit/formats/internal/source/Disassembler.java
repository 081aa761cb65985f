package dev.tendigit.formats.internal.source;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a program's steps as the lines of a source: an operation or a number at a time, with the names that it has. */
final class Disassembler {
    private static final int COMMENT_COLUMN = 24;

    /** Ten digits, a point and a leading zero. */
    private static final int LONGEST_STATEMENT = 12;

    private final Listing listing;
    private final SourceInstructions instructions;
    private final Names names;
    private final Pitfalls pitfalls;
    private final StringBuilder text = new StringBuilder();

    /** The line that is being written, with its indentation, and its comment. */
    private String code = "";

    private String comment = "";
    private boolean afterNumber;
    private boolean afterStyle;

    Disassembler(Listing listing, SourceInstructions instructions, Names names) {
        this.listing = listing;
        this.instructions = instructions;
        this.names = names;
        pitfalls = new Pitfalls(listing);
    }

    String text() {
        List<Step> steps = listing.steps();
        int openLine = 0;
        for (int from = 0, end; from < steps.size(); from = end) {
            end = endOfStatement(steps, from);
            List<Step> own = steps.subList(from, end);
            List<Instruction> keyed = instructionsOf(own);
            boolean label = instructions.is(keyed, Control.LABEL);
            if (writeLabels(from + 1)) {
                openLine = 0;
            }
            boolean sharesLine = names.isFromSource()
                    && openLine > 0
                    && own.get(0).line() == openLine
                    && !label
                    && own.stream().noneMatch(Step::hasComments);
            if (!sharesLine) {
                startLine(own, label);
            }
            code += (sharesLine ? " " : "") + statement(keyed, from + 1);
            // A prefix would take the next word on its line for its own.
            openLine = instructions.operations(keyed).isEmpty() ? 0 : own.get(0).line();
        }
        writeLabels(steps.size() + 1);
        endLine();
        OwnFormat.remarks(listing.closingRemarks(), text);
        return text.toString();
    }

    /** The names of a step, on a machine whose labels take none. */
    private List<String> labelsBefore(int step) {
        return names.labels().entrySet().stream()
                .filter(label -> !instructions.hasLabels
                        && label.getValue().equals(listing.model().stepNumber(step)))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean writeLabels(int step) {
        List<String> labels = labelsBefore(step);
        for (String label : labels) {
            startLine(List.of(), true);
            code = "LBL " + label;
        }
        return !labels.isEmpty();
    }

    private void startLine(List<Step> steps, boolean label) {
        endLine();
        List<String> remarks =
                steps.stream().flatMap(step -> step.remarks().stream()).toList();
        text.append(!text.isEmpty() && (label || (!remarks.isEmpty() && code.startsWith(" "))) ? "\n" : "");
        remarks.forEach(remark -> text.append(("; " + remark).stripTrailing()).append('\n'));
        comment = steps.stream()
                .map(Step::comment)
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(" "));
        code = label ? "" : "  ";
    }

    private void endLine() {
        if (!code.isEmpty()) {
            text.append(comment.isEmpty() ? code : Digits.filled(code, COMMENT_COLUMN) + "  ; " + comment)
                    .append('\n');
        }
    }

    /** The longest stretch of steps that one statement gives back. */
    private int endOfStatement(List<Step> steps, int from) {
        int best = from + 1;
        for (int end = from + 2;
                end <= Math.min(steps.size(), from + LONGEST_STATEMENT)
                        && labelsBefore(end).isEmpty();
                end++) {
            best = spelling(instructionsOf(steps.subList(from, end))) != null ? end : best;
        }
        return best;
    }

    private String statement(List<Instruction> steps, int first) {
        String spelling = spelling(steps);
        boolean number = spelling != null && Numeral.parse(spelling) != null;
        boolean split = pitfalls.skipInto(first, steps.size()) != null;
        // More digits than a number has are keyed one by one.
        boolean byKeys = number && (afterNumber || split || (afterStyle && steps.size() == 1));
        afterStyle = instructions.is(steps, Effect.DISPLAY_STYLE);
        afterNumber = instructions.keepNumberOpen(steps) ? afterNumber : number && !byKeys;
        if (byKeys) {
            return steps.stream().map(step -> "[" + step.keys() + "]").collect(Collectors.joining(" "));
        }
        if (spelling == null) {
            return steps.get(0).keys();
        }
        Operation operation = instructions.operation(steps);
        String named = operation == null ? spelling : names.spell(operation);
        boolean meant = split || (pitfalls.cannotReturn(first) && !named.equals(spelling));
        return meant ? named.replaceFirst("\\S+", "[$0]") : named;
    }

    /** The number or the operation that assembles to exactly these steps, or null. */
    private @Nullable String spelling(List<Instruction> steps) {
        Operation operation = instructions.operation(steps);
        String digits = steps.stream().map(Instruction::keys).collect(Collectors.joining());
        String spelling = operation != null ? operation.name() : digits.matches("[\\d.]+") ? digits : null;
        StepNames.Named named = spelling == null ? null : instructions.read(spelling);
        return named != null && named.steps().equals(steps) ? spelling : null;
    }

    private static List<Instruction> instructionsOf(List<Step> steps) {
        return steps.stream().map(Step::instruction).toList();
    }
}
