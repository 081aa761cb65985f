package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.rows.Words;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the lines that want a number in a register before the program runs. */
record SetUpLines(CandidateProgram program, Words words) {
    private static final String NUMBER = "-?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?";
    private static final String REGISTER = "(?<register>\\. ?\\d|\\d{1,2})\\b";

    /** "R1 = 0.5". */
    private static final Pattern ASSIGNED = Pattern.compile("(?i)(?:^|[\\s,;])(?:R|reg(?:ister)?\\.? ?)" + REGISTER
            + "\\s*[=:\\t]\\s*" + NUMBER + "(?:$|[,;]|\\s\\s|\\t| [(R])");

    /** "0.5 STO 1". */
    private static final Pattern KEYED = Pattern.compile("(?i)(?:\\d\\.?|CHS|PI|π)]?,? \\[?STO]? ?" + REGISTER);

    /** "Put 0.5 into R1". */
    private static final Pattern TOLD = Pattern.compile("(?i)\\d (?:in|into) (?:R|reg(?:ister)? ?)" + REGISTER);

    /** In a sentence, only those registers count that the program does not store itself. */
    boolean isIn(int line) {
        String text = words.lines().get(line).text().strip();
        return ASSIGNED.matcher(text).find()
                || isOnlyKeys(text, words.first(line))
                || Stream.of(KEYED, TOLD)
                        .flatMap(pattern -> pattern.matcher(text).results())
                        .anyMatch(found -> isOnlyRecalled(found.group(1)));
    }

    private boolean isOnlyKeys(String text, int from) {
        return KEYED.matcher(text).find()
                && words.nameAt(from, from + 1) != null
                && text.matches(".*STO]? ?\\.?\\d,?")
                && !words.hasProse(from, words.lineEnd(from));
    }

    private boolean isOnlyRecalled(String register) {
        String name = register.replace(" ", "").replaceFirst("^0(?=\\d)", "");
        return program.operations.contains("RCL " + name) && !program.operations.contains("STO " + name);
    }
}
