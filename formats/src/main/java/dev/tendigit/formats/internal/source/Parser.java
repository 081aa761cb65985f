package dev.tendigit.formats.internal.source;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a source's lines into statements. Every word is part of one, or a fault. */
final class Parser {
    static final Pattern NAME = Pattern.compile(Names.NAME);

    private static final Pattern TAKES_A_NAME = Pattern.compile("(?:G )?(LBL|GTO|GSB|RCL|STO)|(STO) ?([-+*/×÷−])");

    /** As in {@code g X < = Y ?}. */
    private static final int MOST_WORDS = 6;

    /** Far more than any model holds: the rest of the file cannot change the verdict. */
    private static final int MOST_STATEMENTS = 10_000;

    final List<Statement> statements = new ArrayList<>();

    private final StepNames names;
    private final ReadReport report;

    /** The number that is still being keyed, if there is one. */
    private String number = "";

    Parser(StepNames names, ReadReport report) {
        this.names = names;
        this.report = report;
    }

    void add(int line, String code, String comment, List<String> remarks) {
        List<String> words = List.of(code.strip().split("\\s+", MOST_STATEMENTS));
        for (int at = 0; at < words.size() && statements.size() + report.faults() < MOST_STATEMENTS; ) {
            List<String> rest = words.subList(at, Math.min(words.size(), at + MOST_WORDS));
            at += take(line, rest, at == 0 ? comment : "", at == 0 ? List.copyOf(remarks) : List.of());
        }
    }

    /** Takes the longest statement that these words start with, and tells how many words that is. */
    private int take(int line, List<String> words, String comment, List<String> remarks) {
        for (int length = words.size(); length > 0; length--) {
            String text = String.join(" ", words.subList(0, length));
            StepNames.Named named = read(text);
            String last = words.get(length - 1);
            Matcher key = TAKES_A_NAME.matcher(
                    String.join(" ", words.subList(0, length - 1)).toUpperCase(Locale.ROOT));
            if (named == null && key.matches() && NAME.matcher(last).matches() && !names.isKeyWord(last)) {
                String prefix = key.group(1) != null ? key.group(1) : "STO " + key.group(3);
                statements.add(new Statement(line, prefix, last, comment, remarks));
                number = "";
                return length;
            }
            if (named != null) {
                checkApart(line, text, named, words.subList(length, words.size()));
                statements.add(new Statement(line, text, "", comment, remarks));
                return length;
            }
        }
        // A key that takes an operand is no fault by itself.
        int length = words.size() > 1
                        && TAKES_A_NAME
                                .matcher(words.get(0).toUpperCase(Locale.ROOT))
                                .matches()
                ? 2
                : 1;
        String text = String.join(" ", words.subList(0, length));
        report.fault(
                line,
                () -> length == 2 && NAME.matcher(words.get(1)).matches()
                        ? InputException.quote(words.get(1)) + " is an instruction, so it cannot be a name"
                        : TAKES_A_NAME.matcher(text.toUpperCase(Locale.ROOT)).matches()
                                ? InputException.quote(text) + " needs a label or a register after it, on the same line"
                                : names.whyUnknown(text));
        number = "";
        return length;
    }

    /** {@code GSB A} is the letter key, on a machine that calls by one. */
    StepNames.@Nullable Named read(String text) {
        StepNames.Named named = text.endsWith(",") ? null : names.read(text, null);
        return named == null && text.matches("(?i)GSB [A-Z]") && names.read("GTO" + text.substring(3), null) != null
                ? names.read(text.substring(4), null)
                : named;
    }

    /** Keys in brackets are keyed one by one on purpose. */
    private void checkApart(int line, String text, StepNames.Named named, List<String> rest) {
        boolean isNumber = named.number() && !text.startsWith("[");
        if (isNumber && !number.isEmpty()) {
            report.fault(
                    line,
                    InputException.quote(number) + " and " + InputException.quote(text)
                            + " would run together into one number: put ENTER between them, or write them as one");
        }
        if (!named.finished() && !rest.isEmpty()) {
            report.fault(
                    line,
                    InputException.quote(rest.get(0))
                            + (names.isKeyWord(rest.get(0))
                                            && NAME.matcher(rest.get(0)).matches()
                                    ? " is an instruction, so it cannot be a name after "
                                    : " cannot follow ")
                            + InputException.quote(text));
        }
        number = isNumber ? text : keepsNumberOpen(named.steps()) ? number : "";
    }

    static boolean keepsNumberOpen(List<Instruction> steps) {
        return steps.size() == 1 && steps.get(0).keys().equals("CHS");
    }
}
