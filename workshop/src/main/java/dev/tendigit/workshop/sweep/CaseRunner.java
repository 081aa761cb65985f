package dev.tendigit.workshop.sweep;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Numeral;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Presses the keys of one case after another, for one thread. Reading and pressing them can take longer than the program
 * does. So where every value stands apart as a number, the keys between the values are read only once, recent values are
 * remembered, and the keys before the fastest name are pressed only when a value among them changes.
 */
final class CaseRunner {
    static final int REMEMBERED = 1 << 12;

    /** A sample value that no prefix takes as an operand, and that gets a hint if it runs into another number. */
    private static final String ANY_NUMBER = "-12.5";

    private final KeyTemplate template;
    private final Driver start;
    private final Driver calculator;
    private final Map<String, Keystrokes> numbers = new HashMap<>();

    /** The keys around the values, or none if they cannot be read apart. */
    private final List<Keystrokes> pieces;

    /** How many pieces and values stand before the fastest name. */
    private int leading;

    /** The leading keys that were last pressed, and the machine as they left it. */
    private Keystrokes[] lead = {};

    private final Driver afterLead;

    /** Every case starts as the first calculator stands, which is only looked at, and is pressed on the second. */
    CaseRunner(KeyTemplate template, int names, Driver start, Driver calculator) {
        this.template = template;
        this.start = start;
        this.calculator = calculator;
        afterLead = start.twin();
        pieces = readApart(Collections.nCopies(names, ANY_NUMBER));
        leading = Math.max(0, 2 * template.firstPlaceholderOf(names - 1) + 1);
    }

    private List<Keystrokes> readApart(List<String> anyValues) {
        if (!start.pendingPrefix().isEmpty() || !template.placeholdersAreWords()) {
            return List.of();
        }
        try {
            List<Keystrokes> apart = template.pieces().stream().map(this::parse).toList();
            Keystrokes whole = parse(template.fill(anyValues));
            Keystrokes[] parts = parts(apart, anyValues);
            boolean sameAsWhole = parts != null
                    && Keystrokes.join(parts, 0, parts.length).strokes().equals(whole.strokes())
                    && whole.hints().isEmpty()
                    && whole.cards().isEmpty()
                    && apart.stream().noneMatch(Keystrokes::leavesPrefix);
            return sameAsWhole ? apart : List.of();
        } catch (InputException notReadableApart) {
            return List.of();
        }
    }

    Outcome press(List<String> values) {
        Keystrokes[] parts = pieces.isEmpty() ? null : parts(pieces, values);
        if (parts == null) {
            calculator.copy(start);
            return calculator.press(parse(template.fill(values)));
        }
        if (leading > 0 && !Arrays.equals(lead, 0, lead.length, parts, 0, leading)) {
            pressLead(parts);
        }
        calculator.copy(leading > 0 ? afterLead : start);
        return calculator.press(Keystrokes.join(parts, leading, parts.length));
    }

    /** A lead that runs the program, pauses or gets a hint has a share in the outcome, so from then on each case presses its own. */
    private void pressLead(Keystrokes[] parts) {
        lead = Arrays.copyOf(parts, leading);
        afterLead.copy(start);
        Outcome outcome = afterLead.press(Keystrokes.join(parts, 0, leading));
        if (!outcome.hints().isEmpty()
                || outcome.steps() > 0
                || outcome.seconds() > 0
                || !outcome.pauses().isEmpty()) {
            leading = 0;
        }
    }

    /** The pieces with the values between them, or null unless every value is a number that is keyed as it is written. */
    private Keystrokes @Nullable [] parts(List<Keystrokes> around, List<String> values) {
        Keystrokes[] parts = new Keystrokes[2 * around.size() - 1];
        parts[0] = around.get(0);
        for (int placeholder = 0; placeholder < around.size() - 1; placeholder++) {
            String value = values.get(template.nameAt(placeholder));
            Keystrokes number = numbers.get(value);
            if (number == null) {
                Numeral numeral = Numeral.parse(value);
                if (numeral == null || numeral.losesDigitsOn(start.model())) {
                    return null;
                }
                number = remember(value);
            }
            parts[2 * placeholder + 1] = number;
            parts[2 * placeholder + 2] = around.get(placeholder + 1);
        }
        return parts;
    }

    private Keystrokes remember(String value) {
        if (numbers.size() == REMEMBERED) {
            numbers.clear();
        }
        Keystrokes number = parse(value);
        numbers.put(value, number);
        return number;
    }

    private Keystrokes parse(String keys) {
        return start.parse(keys, 1);
    }
}
