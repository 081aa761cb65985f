package dev.tendigit.core.spi.rewriting;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.operation.Places;
import java.util.Arrays;

/**
 * How a model does the work of another model's instruction.
 *
 * <p>Its steps are the model's own instructions and numbers, parted by commas. A register is written {@code {r}} for the
 * instruction's own register or flag, {@code {11}} for the other model's register 11, and {@code {a}} or {@code {b}} for
 * a spare one. A label of the idiom's own is {@code :name}. Each number or recall lifts the stack, unless ENTER or CLX
 * comes just before it. The idiom of a test ends in a test.
 *
 * @param afterwards for a test, what puts the stack back on either way out of it
 * @param spoils the levels that may then hold something else than after the other model's instruction
 * @param isApproximate whether its last digits may differ
 */
public record Idiom(String steps, String afterwards, Places spoils, Proviso proviso, boolean isApproximate) {
    /** What must be so for an idiom to be right. */
    public enum Proviso {
        NONE,
        WHOLE_COUNTER,
        POSITIVE_Y
    }

    public static Idiom of(String steps) {
        return new Idiom(steps, "", Places.NONE, Proviso.NONE, false);
    }

    public Idiom then(String mending) {
        return new Idiom(steps, mending, spoils, proviso, isApproximate);
    }

    public Idiom spoiling(StackRegister... levels) {
        Places spoiled = Arrays.stream(levels).map(Places::of).reduce(spoils, Places::and);
        return new Idiom(steps, afterwards, spoiled, proviso, isApproximate);
    }

    public Idiom provided(Proviso condition) {
        return new Idiom(steps, afterwards, spoils, condition, isApproximate);
    }

    public Idiom approximate() {
        return new Idiom(steps, afterwards, spoils, proviso, true);
    }
}
