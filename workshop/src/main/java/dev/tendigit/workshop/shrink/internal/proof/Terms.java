package dev.tendigit.workshop.shrink.internal.proof;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes terms in a normal form, by identities that hold digit for digit. Sums and products are rounded, so operands may
 * change places but are never regrouped.
 */
public final class Terms {
    private enum Head {
        NEGATED,
        /** As CHS makes it on a model with minus zero. */
        OTHER_SIGN,
        /** Zero for minus zero. */
        PLAIN
    }

    private record Shape(
            Object head, @Nullable Term first, @Nullable Term second) {
        // Written out, since this is where a search spends its time.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shape shape
                    && first == shape.first
                    && second == shape.second
                    && head.equals(shape.head);
        }

        @Override
        public int hashCode() {
            return (head.hashCode() * 8191 + (first == null ? 0 : first.id)) * 8191 + (second == null ? 0 : second.id);
        }
    }

    private static final int MODEST_EXPONENT = 80;
    private static final Registers NO_REGISTERS = new Registers(0);

    private final Map<Shape, Term> made = new HashMap<>();

    private final MathFunction division;
    private final boolean hasMinusZero;
    private final RewriteRules rules;

    public Terms(InstructionCatalog catalog) {
        hasMinusZero = catalog.model().hasMinusZero();
        rules = catalog.rewriteRules();
        division = catalog.find(Effect.DROP, operation -> operation.function().formula() == Formula.QUOTIENT)
                .orElseThrow()
                .operation()
                .function();
    }

    Term of(Object head, @Nullable Term first, @Nullable Term second) {
        Shape shape = new Shape(head, first, second);
        Term term = made.get(shape);
        if (term == null) {
            term = new Term(made.size() + 1, head, first, second);
            made.put(shape, term);
        }
        return term;
    }

    Term constant(long value) {
        return of(value, null, null);
    }

    Term negated(Term x) {
        if (x.isConstant()) {
            return constant(-x.value());
        }
        return x.head == Head.NEGATED ? requireNonNull(x.first) : of(Head.NEGATED, x, null);
    }

    /** What CHS makes of X. */
    Term withOtherSign(Term x) {
        if (!hasMinusZero) {
            return negated(x);
        }
        if (x.isConstant()) {
            return constant(Packed.withOtherSign(x.value()));
        }
        return x.head == Head.OTHER_SIGN ? requireNonNull(x.first) : of(Head.OTHER_SIGN, x, null);
    }

    /** The same, but zero for minus zero. Every identity here is one of plain numbers. */
    Term plain(Term x) {
        if (!hasMinusZero || x.head instanceof MathFunction || x.head == Head.NEGATED || x.head == Head.PLAIN) {
            return x;
        }
        if (x.isConstant()) {
            return constant(Packed.plain(x.value()));
        }
        return x.head == Head.OTHER_SIGN ? negated(plain(requireNonNull(x.first))) : of(Head.PLAIN, x, null);
    }

    /** X as this operation takes it. */
    Term operand(Operation operation, Term x) {
        return rules.heedsMinusZero(operation) ? x : plain(x);
    }

    /** The result of a function that reads nothing but its operands; {@code y} is a constant if it is not read. */
    Term result(MathFunction function, Term y, Term x) {
        if (y.isConstant() && x.isConstant() && x.value() != Packed.MINUS_ZERO) {
            long value = function.apply(y.value(), x.value(), NO_REGISTERS);
            if (Packed.inRange(value)) {
                return constant(value);
            }
        }
        return switch (function.formula()) {
            case SUM -> sum(y, x);
            case DIFFERENCE -> sum(y, negated(x));
            case PRODUCT -> product(y, x);
            case SQUARE -> product(x, x);
            case ABSOLUTE -> of(function, y, unsigned(x));
            case INTEGER_PART, FRACTION_PART -> function.equals(x.head) ? x : of(function, y, x);
            case QUOTIENT -> quotient(y, x);
            case RECIPROCAL -> quotient(constant(Packed.ONE), x);
            case PERCENT -> percent(function, y, x);
            default -> of(function, y, x);
        };
    }

    private Term sum(Term y, Term x) {
        if (y.isConstant(Packed.ZERO) || x.isConstant(Packed.ZERO)) {
            return y.isConstant(Packed.ZERO) ? x : y;
        }
        return y == x ? product(constant(Packed.TWO), x) : inOrder(SharedFunction.ADD, y, x);
    }

    /**
     * Whether a term is a sum that cannot leave the range. A modest constant is rounded away beside the largest number, and
     * its last digit is far above the smallest.
     */
    static boolean isSafeSum(Term term) {
        return term.head == SharedFunction.ADD
                && (isModest(requireNonNull(term.first)) || isModest(requireNonNull(term.second)));
    }

    private static boolean isModest(Term term) {
        return term.isConstant() && Math.abs(Packed.exponent(term.value())) <= MODEST_EXPONENT;
    }

    private Term product(Term y, Term x) {
        if (x.isConstant() && Math.abs(x.value()) == Packed.ONE) {
            return x.value() < 0 ? negated(y) : y;
        }
        if (y.isConstant() && Math.abs(y.value()) == Packed.ONE) {
            return y.value() < 0 ? negated(x) : x;
        }
        return y == x ? of(SharedFunction.MULTIPLY, unsigned(x), unsigned(x)) : inOrder(SharedFunction.MULTIPLY, y, x);
    }

    private Term quotient(Term y, Term x) {
        long reciprocal = x.isConstant() ? exactReciprocal(x.value()) : Packed.ZERO;
        return reciprocal == Packed.ZERO ? of(division, y, x) : product(y, constant(reciprocal));
    }

    private Term percent(MathFunction function, Term y, Term x) {
        Term rate = x.isConstant() ? x : y;
        if (rate.isConstant() && Packed.inRange(Packed.scaled(rate.value(), -2))) {
            return product(rate == x ? y : x, constant(Packed.scaled(rate.value(), -2)));
        }
        return inOrder(function, y, x);
    }

    /** One over a packed number if ten digits hold that exactly, and otherwise zero. */
    public static long exactReciprocal(long number) {
        long power = 1_000_000_000_000_000_000L;
        long mantissa = Packed.mantissa(number);
        if (mantissa == 0 || power % mantissa != 0) {
            return Packed.ZERO;
        }
        long reciprocal = Packed.negatedIf(number < 0, Packed.round(power / mantissa, -9 - Packed.exponent(number)));
        return Packed.inRange(reciprocal) ? reciprocal : Packed.ZERO;
    }

    /** A term of the same magnitude. */
    private static Term unsigned(Term x) {
        if (x.head == Head.NEGATED) {
            return unsigned(requireNonNull(x.first));
        }
        return x.head == SharedFunction.ABSOLUTE ? requireNonNull(x.second) : x;
    }

    private Term inOrder(MathFunction function, Term y, Term x) {
        return y.id < x.id ? of(function, y, x) : of(function, x, y);
    }
}
