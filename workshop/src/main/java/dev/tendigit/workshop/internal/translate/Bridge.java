package dev.tendigit.workshop.internal.translate;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.draft.Numbers;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What stands for one instruction of the original, apart from where it leads.
 *
 * @param afterwards for a test, what must follow on either way out of it if the stack is still needed there
 */
record Bridge(List<Piece> pieces, List<Piece> afterwards) {
    static final Bridge NONE = of(List.of());

    /** The first two spares are the idioms' own. */
    private static final int FIRST_FOR_SAVING = 2;

    private static final Pattern REGISTER = Pattern.compile("(.*) \\{(\\w+)}");

    static Bridge of(List<Piece> pieces) {
        return new Bridge(pieces, List.of());
    }

    /** An idiom, around which the spoiled levels that are still needed are saved in spare registers. */
    static Bridge of(Idiom idiom, Operation operation, Places live, Repertoire target) {
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        int spare = FIRST_FOR_SAVING;
        for (StackRegister level : StackRegister.values()) {
            if (idiom.spoils().among(live).has(Places.of(level))) {
                String register = "{" + (char) ('a' + spare++) + "}";
                before.add(saving(requireNonNull(operation.move(true).source(level)), register, target));
                after.add(restoring(level, register, target));
            }
        }
        before.add(idiom.steps());
        after.add(0, idiom.afterwards());
        if (!operation.isTest()) {
            before.addAll(after);
            after.clear();
        }
        return new Bridge(read(before, operation, target), read(after, operation, target));
    }

    private static String saving(StackRegister level, String register, Repertoire target) {
        return level == StackRegister.LAST_X
                ? "STO {a}, CLX, LASTx, STO " + register + ", CLX, RCL {a}"
                : inX(level, "STO " + register, target);
    }

    private static String restoring(StackRegister level, String register, Repertoire target) {
        return level == StackRegister.LAST_X
                ? "STO {a}, CLX, RCL " + register + ", ABS, CLX, RCL {a}"
                : inX(level, "CLX, RCL " + register, target);
    }

    /** These steps, while a level of the stack is brought down to X. */
    private static String inX(StackRegister level, String steps, Repertoire target) {
        return switch (level) {
            case Y -> "x<>y, " + steps + ", x<>y";
            case Z -> "RDN, RDN, " + steps + ", RDN, RDN";
            case T -> (target.all(Effect.ROLL_UP).isEmpty() ? "RDN, RDN, RDN, " : "RUP, ") + steps + ", RDN";
            case X, LAST_X -> steps;
        };
    }

    private static List<Piece> read(List<String> texts, Operation operation, Repertoire target) {
        List<Piece> pieces = new ArrayList<>();
        boolean disabled = false;
        for (String word : String.join(",", texts).split(",", -1)) {
            if (!word.isBlank()) {
                Piece piece = read(word.strip(), operation, target);
                boolean lifts = LiftState.isHeededBy(piece.line().operation()) && !disabled;
                pieces.add(lifts ? piece.needing(LiftState.ENABLED) : piece);
                disabled = piece.line().operation().lift() == Lift.DISABLE;
            }
        }
        return pieces;
    }

    private static Piece read(String word, Operation operation, Repertoire target) {
        Matcher register = REGISTER.matcher(word);
        if (register.matches()) {
            return Piece.of(target.named(register.group(1) + " 1").orElseThrow())
                    .in(slot(register.group(2), operation));
        }
        if (word.contains(" :")) {
            return Piece.of(target.doing(word.startsWith("LBL") ? Control.LABEL : Control.GO_TO))
                    .at(word.substring(word.indexOf(':')));
        }
        if (word.matches("[0-9]+")) {
            return Piece.of(Numbers.shortest(target, Packed.round(Long.parseLong(word), 0)));
        }
        Piece piece = Piece.of(target.named(word).orElseThrow());
        return piece.is(Control.COUNT_DOWN) ? piece.in(slot("r", operation)) : piece;
    }

    private static Slot slot(String name, Operation operation) {
        if (name.equals("r")) {
            boolean flag = operation.footprint().namedRegisters().isEmpty();
            return new Slot(flag ? Slot.Kind.FLAG : Slot.Kind.REGISTER, operation.operand());
        }
        return Character.isDigit(name.charAt(0))
                ? Slot.register(Integer.parseInt(name))
                : new Slot(Slot.Kind.SPARE, name.charAt(0) - 'a');
    }

    Stream<Piece> all() {
        return Stream.concat(pieces.stream(), afterwards.stream());
    }

    int size() {
        return all().mapToInt(piece -> piece.line().size()).sum();
    }

    /** This bridge with its spares numbered from 0, so that all bridges share the same few. */
    Bridge compact() {
        List<Slot> spares = all().map(Piece::slot)
                .filter(slot -> slot != null && slot.kind() == Slot.Kind.SPARE)
                .distinct()
                .toList();
        UnaryOperator<Piece> renumber = piece -> piece.slot() != null && spares.contains(piece.slot())
                ? piece.in(new Slot(Slot.Kind.SPARE, spares.indexOf(piece.slot())))
                : piece;
        return new Bridge(
                pieces.stream().map(renumber).toList(),
                afterwards.stream().map(renumber).toList());
    }
}
