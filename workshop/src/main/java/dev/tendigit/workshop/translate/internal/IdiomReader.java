package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.NumberSpelling;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes an {@link Idiom} in the target's instructions, each of which is found by what it does. */
final class IdiomReader {
    /** The first two spares are the idioms' own. */
    private static final int FIRST_FOR_SAVING = 2;

    private static final Pattern STORAGE = Pattern.compile("(RCL|STO) ?(\\S?) \\{(\\w+)}");
    private static final Pattern COMPARISON = Pattern.compile("x(<|=|<=|>|!=|>=)([y0])");
    private static final Pattern JUMP = Pattern.compile("(LBL|GTO) (:\\w+)");

    private static final Map<String, Action> ACTIONS = Map.of(
            "ENTER",
            Effect.ENTER,
            "CLX",
            Effect.CLEAR_X,
            "CHS",
            Effect.NEGATE,
            "x<>y",
            Effect.EXCHANGE,
            "RDN",
            Effect.ROLL_DOWN,
            "RUP",
            Effect.ROLL_UP,
            "LASTx",
            Effect.LAST_X,
            "PI",
            Effect.NUMBER,
            "RTN",
            Control.RETURN);

    private static final Map<String, Set<Formula>> FORMULAS = Map.ofEntries(
            meaning("+", Formula.SUM),
            meaning("-", Formula.DIFFERENCE),
            meaning("*", Formula.PRODUCT),
            meaning("/", Formula.QUOTIENT),
            meaning("x^2", Formula.SQUARE),
            meaning("SQRT", Formula.SQUARE_ROOT),
            meaning("1/x", Formula.RECIPROCAL),
            meaning("ABS", Formula.ABSOLUTE),
            meaning("INT", Formula.INTEGER_PART),
            meaning("FRAC", Formula.FRACTION_PART),
            meaning("LN", Formula.LN),
            meaning("y^x", Formula.POWER, Formula.POWER_OF_POSITIVE),
            meaning("->H", Formula.TO_HOURS),
            meaning("->H.MS", Formula.TO_HMS));

    private final Operation operation;
    private final RewriteRules source;
    private final InstructionCatalog target;
    private boolean complete = true;
    private boolean inverted;

    private IdiomReader(Operation operation, RewriteRules source, InstructionCatalog target) {
        this.operation = operation;
        this.source = source;
        this.target = target;
    }

    private static Map.Entry<String, Set<Formula>> meaning(String word, Formula... formulas) {
        return Map.entry(word, Set.of(formulas));
    }

    /** The idiom, around which the spoiled levels that are live are saved in spare registers; none if the target lacks a step. */
    static Optional<Replacement> read(
            Idiom idiom, Operation operation, Places live, RewriteRules source, InstructionCatalog target) {
        return new IdiomReader(operation, source, target).read(idiom, live);
    }

    private Optional<Replacement> read(Idiom idiom, Places live) {
        boolean recalls = LiftState.isHeededBy(operation);
        List<String> before = new ArrayList<>(recalls ? List.of("LASTx") : List.of());
        List<String> after = new ArrayList<>(List.of(idiom.afterwards()));
        int spare = FIRST_FOR_SAVING;
        for (StackRegister level : StackRegister.values()) {
            if (idiom.spoils().among(live).has(Places.of(level))) {
                String register = "{" + (char) ('a' + spare++) + "}";
                before.add(saving(
                        recalls ? level : requireNonNull(operation.move(true).source(level)), register));
                after.add(restoring(level, register));
            }
        }
        before.add(idiom.steps());
        if (!operation.isTest()) {
            before.addAll(after);
            after.clear();
        }
        List<TargetInstruction> code = read(before);
        List<TargetInstruction> afterwards = read(after);
        return complete ? Optional.of(new Replacement(code, afterwards, inverted, idiom)) : Optional.empty();
    }

    private String saving(StackRegister level, String register) {
        return level == StackRegister.LAST_X
                ? "STO {a}, CLX, LASTx, STO " + register + ", CLX, RCL {a}"
                : inX(level, "STO " + register);
    }

    private String restoring(StackRegister level, String register) {
        return level == StackRegister.LAST_X
                ? "STO {a}, CLX, RCL " + register + ", ABS, CLX, RCL {a}"
                : inX(level, "CLX, RCL " + register);
    }

    /** These steps, while a level of the stack is brought down to X. */
    private String inX(StackRegister level, String steps) {
        return switch (level) {
            case Y -> "x<>y, " + steps + ", x<>y";
            case Z -> "RDN, RDN, " + steps + ", RDN, RDN";
            case T -> (target.all(Effect.ROLL_UP).isEmpty() ? "RDN, RDN, RDN, " : "RUP, ") + steps + ", RDN";
            case X, LAST_X -> steps;
        };
    }

    private List<TargetInstruction> read(List<String> texts) {
        List<TargetInstruction> code = new ArrayList<>();
        for (String word : String.join(",", texts).split(",", -1)) {
            if (!word.isBlank()) {
                Optional<TargetInstruction> found = instruction(word.strip());
                boolean disabled = !code.isEmpty()
                        && code.get(code.size() - 1).line().operation().lift() == Lift.DISABLE;
                complete &= found.isPresent();
                found.ifPresent(next -> code.add(
                        LiftState.isHeededBy(next.line().operation())
                                ? next.needing(disabled ? LiftState.DISABLED : LiftState.ENABLED)
                                : next));
            }
        }
        return code;
    }

    private Optional<TargetInstruction> instruction(String word) {
        Matcher storage = STORAGE.matcher(word);
        Matcher comparison = COMPARISON.matcher(word);
        Matcher jump = JUMP.matcher(word);
        if (storage.matches()) {
            Optional<ProgramLine> line = storage.group(2).isEmpty()
                    ? Optional.of(target.doing(storage.group(1).equals("RCL") ? Effect.RECALL : Effect.STORE))
                    : function(Effect.STORE_RESULT, storage.group(2));
            return line.map(found -> TargetInstruction.of(found).in(register(storage.group(3))));
        }
        if (jump.matches()) {
            return Optional.of(
                    TargetInstruction.of(target.doing(jump.group(1).equals("LBL") ? Control.LABEL : Control.GO_TO))
                            .at(jump.group(2)));
        }
        Optional<ProgramLine> line;
        if (comparison.matches()) {
            line = test(
                    CommonIdioms.RELATIONS.indexOf(comparison.group(1)),
                    comparison.group(2).equals("y"));
        } else if (word.matches("[0-9]+")) {
            line = Optional.of(NumberSpelling.shortest(target, Packed.round(Long.parseLong(word), 0)));
        } else if (ACTIONS.containsKey(word)) {
            line = target.all(ACTIONS.get(word)).stream().findFirst();
        } else {
            line = function(Effect.DROP, word).or(() -> function(Effect.REPLACE_X, word));
        }
        return line.map(TargetInstruction::of);
    }

    private Optional<ProgramLine> function(Effect effect, String word) {
        Set<Formula> formulas = requireNonNull(FORMULAS.get(word), word);
        return target.find(effect, other -> formulas.contains(other.function().formula()));
    }

    /** The idiom of a test may end in the opposite test, with its two ways out exchanged. */
    private Optional<ProgramLine> test(int outcomes, boolean againstY) {
        Optional<ProgramLine> same = target.comparison(outcomes, againstY);
        inverted = same.isEmpty() && operation.isTest();
        return inverted ? target.comparison(outcomes ^ Conditional.ALL_OUTCOMES, againstY) : same;
    }

    private VirtualRegister register(String name) {
        if (name.equals("r")) {
            boolean flag = operation.footprint().namedRegisters().isEmpty();
            return new VirtualRegister(
                    flag ? VirtualRegister.Kind.FLAG : VirtualRegister.Kind.REGISTER, operation.operand());
        }
        if (Character.isLowerCase(name.charAt(0))) {
            return new VirtualRegister(VirtualRegister.Kind.SPARE, name.charAt(0) - 'a');
        }
        return VirtualRegister.register(
                Character.isDigit(name.charAt(0))
                        ? Integer.parseInt(name)
                        : requireNonNull(source.sums().get(RewriteRules.Sum.valueOf(name))));
    }
}
