package dev.tendigit.formats.spi.file;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What gives away another calculator's listing, whichever model it is tried on. Each answer ends a sentence about a row. */
public final class ForeignSteps {
    public static final String HP33 = "is HP-33 code, and that calculator is not emulated";
    public static final String HP41 = "is HP-41 code, and that calculator is not emulated";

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
            return "names a step in a program with no labels: this "
                    + (any(rows, "(?i)GSB.*") ? HP33 : "is HP-25 code");
        }
        Matcher operand = TWO_DIGITS.matcher(row);
        return operand.matches() && operand.group(1) != null && any(rows, "\\*?LBL ?[A-J]") ? HP41 : null;
    }

    private static boolean any(List<String> rows, String pattern) {
        return rows.stream().anyMatch(Pattern.compile(pattern).asMatchPredicate());
    }
}
