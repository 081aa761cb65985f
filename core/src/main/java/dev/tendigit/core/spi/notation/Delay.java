package dev.tendigit.core.spi.notation;

import dev.tendigit.core.spi.operation.Cost;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the word after {@code :after}. */
final class Delay {
    private static final Pattern STEPS = Pattern.compile("[0-9]{1,15}");
    private static final Pattern TIME =
            Pattern.compile("([0-9]{1,12}(?:\\.[0-9]{0,12})?|\\.[0-9]{1,12})(m?)s", Pattern.CASE_INSENSITIVE);

    private Delay() {}

    /** Null unless the word is a count of steps, or a time in {@code s} or {@code ms}. */
    static KeyAction.@Nullable After parse(String word) {
        if (STEPS.matcher(word).matches()) {
            return new KeyAction.After(Long.parseLong(word), true);
        }
        Matcher time = TIME.matcher(word);
        if (!time.matches()) {
            return null;
        }
        long ticksEach = Cost.TICKS_PER_MILLISECOND * (time.group(2).isEmpty() ? 1000L : 1L);
        BigDecimal ticks = new BigDecimal(time.group(1)).multiply(BigDecimal.valueOf(ticksEach));
        return new KeyAction.After(ticks.setScale(0, RoundingMode.CEILING).longValueExact(), false);
    }
}
