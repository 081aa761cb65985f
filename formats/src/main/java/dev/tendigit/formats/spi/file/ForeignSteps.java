package dev.tendigit.formats.spi.file;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What gives away another calculator's listing, whichever model it is tried on. Each answer ends a sentence about a row. */
public final class ForeignSteps {
    public static final String HP33 = "is HP-33 code, and that calculator is not emulated";
    public static final String HP41 = "is HP-41 code, and that calculator is not emulated";

    /** As in {@code FIX 2}, which no emulated model has together with {@code LBL A}. */
    public static final String FORMAT_WITH_DIGITS = "(?i)(?:FIX|SCI|ENG) ?\\d";

    private static final Pattern LETTER_LABEL = Pattern.compile("\\*?LBL ?[A-J]");
    private static final Pattern JUMP_TO_STEP = Pattern.compile("(?i)(?:GTO|GSB) ?\\d\\d");
    private static final Pattern TWO_DIGITS =
            Pattern.compile("(?i)\\*?(?:(LBL|GTO|[SC]F|DSE|ISG)|STO|RCL|ST ?[-+*/]) \\d\\d");

    private ForeignSteps() {}

    /** As in {@code XEQ 01}, {@code FS?C 02} or {@code LBL "AREA"}. */
    static boolean isHp41Name(String row) {
        return row.matches("(?:XEQ|F[SC]\\?C?|A?VIEW|PROMPT|ARCL|ASTO)(?: .*)?|(?:(?:LBL|GTO) ?)?[\"“].*");
    }

    /** As in {@code STO 00} or {@code LBL 07}. */
    public static boolean hasTwoDigitOperand(String row) {
        return TWO_DIGITS.matcher(row).matches();
    }

    /**
     * Why a row is not for a model that has labels, or null. {@code GTO 07} names a step where there are no labels,
     * and is the HP-41's beside {@code LBL A}.
     */
    public static @Nullable String among(String row, List<String> rows) {
        if (JUMP_TO_STEP.matcher(row).matches() && !any(rows, "(?i).*LBL.*")) {
            return "names a step in a program with no labels: this " + (hasHp33Step(rows) ? HP33 : "is HP-25 code");
        }
        if (LETTER_LABEL.matcher(row).matches() && any(rows, FORMAT_WITH_DIGITS)) {
            return "stands beside a FIX, SCI or ENG that has an operand: this " + HP41;
        }
        Matcher operand = TWO_DIGITS.matcher(row);
        return operand.matches() && operand.group(1) != null && hasLetterLabel(rows) ? HP41 : null;
    }

    /** Whether any row is one that the HP-33 has, and the HP-25 lacks. */
    public static boolean hasHp33Step(List<String> rows) {
        return any(rows, "(?i)(?:[fg] )?(?:GSB.*|RTN|x ?> ?[y0]\\??)");
    }

    public static boolean hasLetterLabel(List<String> rows) {
        return rows.stream().anyMatch(LETTER_LABEL.asMatchPredicate());
    }

    private static boolean any(List<String> rows, String pattern) {
        return rows.stream().anyMatch(Pattern.compile(pattern).asMatchPredicate());
    }
}
