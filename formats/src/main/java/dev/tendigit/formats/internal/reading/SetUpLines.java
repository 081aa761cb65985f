package dev.tendigit.formats.internal.reading;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.formats.internal.rows.Words;
import java.util.regex.Pattern;

/** Tells the lines that want a number in a register before the program runs. */
final class SetUpLines {
    private static final String NUMBER = "-?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?";
    private static final String REGISTER = "(\\. ?\\d|\\d{1,2}|(?-i:[A-EI]))\\b";

    /** "R1 = 0.5". */
    private static final Pattern ASSIGNED = Pattern.compile("(?i)(?:^|[\\s,;])(?:R|reg(?:ister)?\\.? ?)" + REGISTER
            + "\\s*[=:\\t]\\s*" + NUMBER + "(?:$|[,;]|\\s\\s|\\t| [(R])");

    /** "0.5 STO 1", or "Put 0.5 into R1". */
    private static final Pattern STORED = Pattern.compile(
            "(?i)(?:\\d\\.?|CHS|PI|π)]?(?:,?\\s+\\[?STO]? ?| (?:in|into) (?:R|reg(?:ister)? ?))" + REGISTER);

    private final MachineModel model;
    private final Words words;

    /** The registers that the listing reads above any step that stores them, by name, through an index or as a counter. */
    private Places needed = Places.NONE;

    SetUpLines(DecodedRows steps, Words words) {
        this.words = words;
        model = steps.model();
        Places stored = Places.NONE;
        for (Node node : steps.lowered()) {
            Footprint footprint = node.operation().footprint();
            needed = needed.and(footprint.reads().without(stored));
            stored = stored.and(footprint.overwrites());
        }
    }

    boolean has(int line) {
        String text = words.textOfLine(line);
        int from = words.first(line);
        boolean onlyKeys = !words.isEmpty(line)
                && words.nameAt(from, from + 1) != null
                && text.matches(".*STO]? ?\\.?\\w,?")
                && !words.hasProse(from, words.lineEnd(from));
        return ASSIGNED.matcher(text).find()
                || STORED.matcher(text).results().anyMatch(found -> onlyKeys || isNeeded(found.group(1)));
    }

    private boolean isNeeded(String register) {
        String name = register.replace(" ", "").replace('.', '1');
        return Character.isDigit(name.charAt(0))
                ? needed.hasRegister(Integer.parseInt(name))
                : needed.registerNumbers().stream().anyMatch(number -> name.equals(model.operandOf(number)));
    }
}
