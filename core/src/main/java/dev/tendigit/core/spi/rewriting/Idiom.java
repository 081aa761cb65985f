package dev.tendigit.core.spi.rewriting;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.operation.Places;
import java.util.Arrays;

/**
 * A way of doing an operation with others, on any model that has those.
 *
 * <p>Its steps are parted by commas, and mean the same on every model:
 *
 * <ul>
 *   <li>whole numbers, and {@code ENTER CLX CHS x<>y RDN RUP LASTx PI RTN};
 *   <li>{@code + - * / x^2 SQRT 1/x ABS INT FRAC LN y^x ->H ->H.MS};
 *   <li>{@code RCL}, {@code STO} and {@code STO +} with a register: {@code {r}} for the operation's own register or flag,
 *       {@code {11}} for the original's register 11, {@code {XY}} for that of a {@link RewriteRules.Sum}, and {@code {a}}
 *       or {@code {b}} for a spare one;
 *   <li>any comparison of {@code x} with {@code y} or {@code 0}, and {@code LBL :name} and {@code GTO :name}.
 * </ul>
 *
 * <p>Each number or recall lifts the stack, unless ENTER or CLX comes just before it. The idiom of a test ends in a test.
 * That of an operation which recalls a number finds the stack lifted already, and replaces X.
 *
 * @param afterwards for a test, what puts the stack back on either way out of it
 * @param spoils the levels that may then hold something else than after the operation itself
 * @param isApproximate whether its last digits may differ
 */
public record Idiom(String steps, String afterwards, Places spoils, Proviso proviso, boolean isApproximate) {
    /** What must be so for an idiom to be right. */
    public enum Proviso {
        NONE,
        WHOLE_COUNTER,
        POSITIVE_Y,
        /** X is not minus zero. */
        PLAIN_X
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
