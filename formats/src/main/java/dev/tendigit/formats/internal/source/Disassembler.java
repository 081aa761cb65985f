package dev.tendigit.formats.internal.source;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a program's steps as the lines of a source: an operation or a number at a time, with the names that it has. */
final class Disassembler {
    private static final int COMMENT_COLUMN = 24;

    private final Listing listing;
    private final StepNames stepNames;
    private final Names names;
    private final Pitfalls pitfalls;
    private final StringBuilder text = new StringBuilder();
    private final List<String> words = new ArrayList<>();
    private String comment = "";
    private boolean afterNumber;

    Disassembler(Listing listing, Names names) {
        this.listing = listing;
        this.names = names;
        stepNames = new StepNames(listing.model());
        pitfalls = new Pitfalls(listing);
    }

    String text() {
        List<Step> steps = listing.steps();
        int line = 0;
        for (int from = 0, end; from < steps.size(); from = end) {
            end = endOfStatement(steps, from);
            List<Step> own = steps.subList(from, end);
            List<String> remarks =
                    own.stream().flatMap(step -> step.remarks().stream()).toList();
            String beside = own.stream()
                    .map(Step::comment)
                    .filter(each -> !each.isEmpty())
                    .collect(Collectors.joining(" "));
            String statement = statement(instructions(own), from + 1);
            // What shared a line of a source still does, unless a prefix would take the next word for its own.
            boolean shares = names.isFromSource()
                    && line > 0
                    && own.get(0).line() == line
                    && remarks.isEmpty()
                    && beside.isEmpty();
            if (!shares) {
                endLine();
                text.append(from > 0 && (isLabel(statement) || !remarks.isEmpty()) ? "\n" : "");
                remarks.forEach(
                        remark -> text.append(("; " + remark).stripTrailing()).append('\n'));
                comment = beside;
            }
            words.add(statement);
            line = stepNames.operations(instructions(own)).contains("")
                    ? 0
                    : own.get(0).line();
        }
        endLine();
        OwnFormat.remarks(listing.closingRemarks(), text);
        return text.toString();
    }

    private void endLine() {
        if (!words.isEmpty()) {
            String code = (isLabel(words.get(0)) ? "" : "  ") + String.join(" ", words);
            text.append(comment.isEmpty() ? code : Digits.filled(code, COMMENT_COLUMN) + "  ; " + comment)
                    .append('\n');
            words.clear();
        }
    }

    /** The longest stretch of steps that one statement gives back. */
    private int endOfStatement(List<Step> steps, int from) {
        int best = from + 1;
        for (int end = from + 2; end <= Math.min(steps.size(), from + 12); end++) {
            best = spelling(instructions(steps.subList(from, end))) != null ? end : best;
        }
        return best;
    }

    private static boolean isLabel(String statement) {
        return Parser.withoutBrackets(statement).startsWith("LBL ");
    }

    private String statement(List<Instruction> steps, int first) {
        String spelling = requireNonNullElse(spelling(steps), steps.get(0).keys());
        boolean number = Numeral.parse(spelling) != null;
        boolean split = pitfalls.skipInto(first, steps.size()) != null;
        // More digits than a number has are keyed one by one.
        boolean byKeys = number && (afterNumber || split);
        afterNumber = Parser.changesSign(steps, listing.model()) ? afterNumber : number && !byKeys;
        if (byKeys) {
            return steps.stream().map(step -> "[" + step.keys() + "]").collect(Collectors.joining(" "));
        }
        String named = names.spell(spelling);
        boolean meant = split || (pitfalls.cannotReturn(first) && !named.equals(spelling));
        return meant ? named.replaceFirst("\\S+", "[$0]") : named;
    }

    private @Nullable String spelling(List<Instruction> steps) {
        String digits = steps.stream().map(Instruction::keys).collect(Collectors.joining());
        List<String> operations = stepNames.operations(steps);
        Numeral numeral = digits.matches("[\\d.]+") ? Numeral.parse(digits) : null;
        return Stream.of(
                        numeral != null && !numeral.losesDigitsOn(listing.model()) ? digits : "",
                        operations.size() == 1 ? operations.get(0) : "")
                .filter(spelling -> {
                    StepNames.Named named = stepNames.read(spelling, null);
                    return named != null && named.steps().equals(steps);
                })
                .findFirst()
                .orElse(null);
    }

    private static List<Instruction> instructions(List<Step> steps) {
        return steps.stream().map(Step::instruction).toList();
    }
}
