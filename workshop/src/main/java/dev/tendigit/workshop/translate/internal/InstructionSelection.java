package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.NumberSpelling;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses a {@link Replacement} for each instruction of the original, and names those that have none. */
final class InstructionSelection {
    private static final Idiom FAILURE = Idiom.of("CLX, 1/x, RTN");

    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final RegisterPlan plan;
    private final Map<Node, KnownValues> known;
    private final DisplayModes displayModes;
    private final StepNotes faults;
    private final StepNotes notes;

    InstructionSelection(
            OriginalProgram original,
            InstructionCatalog target,
            RegisterPlan plan,
            Map<Node, KnownValues> known,
            StepNotes faults,
            StepNotes notes) {
        this.original = original;
        this.target = target;
        this.plan = plan;
        this.known = known;
        this.faults = faults;
        this.notes = notes;
        displayModes = new DisplayModes(original, target, notes);
    }

    /** Tests come first, since a counter may force the place of its register. */
    Map<Node, Replacement> all() {
        Map<Node, Replacement> all = new LinkedHashMap<>();
        original.graph().nodes().stream()
                .sorted(Comparator.comparing(node -> !node.operation().isTest()))
                .forEach(node -> all.put(node, replace(node).compact()));
        return all;
    }

    private Replacement replace(Node node) {
        Operation operation = node.operation();
        if (operation.isIndirect()) {
            return indirect(node);
        }
        if (OriginalProgram.flowOf(node) instanceof Flow.Fail) {
            notes.add(node.step(), operation + " finds no such label, so the translation divides by zero there");
            return best(node, read(node, List.of(FAILURE)));
        }
        if (operation.action() instanceof Conditional comparison) {
            return comparison(node, comparison);
        }
        if (operation.action() instanceof Effect effect) {
            return effect(node, effect);
        }
        if (operation.action() instanceof Control control) {
            return switch (control) {
                case PREFIX, LABEL, STOP, GO_TO, GO_SUB, RETURN -> Replacement.NONE;
                case PAUSE -> pause(node);
                case IF_FLAG_ON, IF_FLAG_OFF, IF_FLAG_ON_CLEARING -> flag(node);
                case COUNT_DOWN, COUNT_UP -> counter(node);
                case WRITE_DATA, MERGE -> twinOrIdiom(node);
            };
        }
        return fault(node, "a number is typed in pieces, or right round memory");
    }

    private Replacement effect(Node node, Effect effect) {
        Operation operation = node.operation();
        return switch (effect) {
            case NOTHING -> Replacement.NONE;
            case NUMBER -> number(node);
            case RECALL, STORE, STORE_RESULT -> storage(node);
            case FIX, SCI, ENG, DISPLAY_STYLE, DISPLAY_DIGITS -> displayModes.replace(node);
            case CLEAR_REGISTERS -> clearing(node);
            case SET_FLAG, CLEAR_FLAG -> flag(node);
            case ANGLE_MODE ->
                best(node, target.withOperand(operation, operation.operand()).map(Replacement::of).stream());
            default -> twinOrIdiom(node);
        };
    }

    private Replacement twinOrIdiom(Node node) {
        Operation operation = node.operation();
        return target.like(operation)
                .filter(twin -> plan.keepsSums() || !RegisterPlan.usesSums(operation))
                .map(Replacement::of)
                .orElseGet(() -> best(node, idioms(node)));
    }

    private Replacement indirect(Node node) {
        Operation operation = node.operation();
        Optional<ProgramLine> twin = target.like(operation);
        if (twin.isEmpty()) {
            boolean any = !target.indirectLabels().isEmpty();
            return fault(
                    node,
                    operation + " cannot be done: the " + target.model() + " has no indirect "
                            + (any ? "form of it" : "addressing"));
        }
        if (operation.isJump() && known(node).negated().hasRegister(operation.operand())) {
            return fault(
                    node, operation + " may get a negative index, which counts steps back, and the steps would move");
        }
        return Replacement.of(twin.get());
    }

    private Replacement storage(Node node) {
        Operation operation = node.operation();
        VirtualRegister register = VirtualRegister.register(operation.operand());
        boolean nonZeroX = known(node).positive().has(Places.X);
        return target.like(operation)
                .filter(twin -> operation.action() != Effect.STORE_RESULT
                        || plan.placeOf(register)
                                .map(number -> plan.allows(twin.operation(), number, nonZeroX))
                                .orElse(true))
                .map(twin -> Replacement.of(List.of(TargetInstruction.of(twin).in(register))))
                .orElseGet(() -> best(node, idioms(node)));
    }

    /** A number keeps its spelling if that means the same on the target. */
    private Replacement number(Node node) {
        long value = Packed.plain(Packed.limit(node.operation().number()));
        List<Operation> keys = original.decoded().keysOf(node);
        Optional<ProgramLine> same = keys.isEmpty()
                ? target.find(Effect.NUMBER, key -> key.number() == value)
                : NumberSpelling.typed(target, keys, value);
        return Replacement.of(same.orElseGet(() -> NumberSpelling.shortest(target, value)));
    }

    /** One key will do, unless some registers or the flags must outlive it. */
    private Replacement clearing(Node node) {
        Places used = plan.fixed().keySet().stream()
                .map(Places::register)
                .reduce(original.registers().and(plan.indexed()), Places::and);
        Places cleared = node.operation().registers().among(used);
        if (cleared.isEmpty()) {
            return Replacement.NONE;
        }
        if (cleared.equals(used) && plan.flags().size() == original.flags().size()) {
            return Replacement.of(Collections.max(
                    target.all(Effect.CLEAR_REGISTERS),
                    Comparator.comparingInt(line ->
                            line.operation().registers().registerNumbers().size())));
        }
        return best(node, read(node, List.of(CommonIdioms.clearing(cleared))));
    }

    /** The original may count on the copy of X that its tests leave in a register. */
    private Replacement comparison(Node node, Conditional comparison) {
        int outcomes = comparison.outcomes();
        // Minus zero is below zero, so where every zero has that sign, it goes the way of a negative number.
        outcomes = original.signOfZero(node) == OriginalProgram.ZeroSign.MINUS
                ? (outcomes & 0b101) | ((outcomes & 1) << 1)
                : outcomes;
        Replacement test = best(node, read(node, CommonIdioms.comparing(outcomes, comparison.isAgainstY())));
        int copy = node.operation().operand();
        return original.liveness().after(node).hasRegister(copy)
                ? test.after(TargetInstruction.of(target.doing(Effect.STORE)).in(VirtualRegister.register(copy)))
                : test;
    }

    private Replacement flag(Node node) {
        Operation operation = node.operation();
        Integer flag = plan.flags().get(operation.operand());
        if (operation.isTest() && original.catalog().rewriteRules().inputFlags().contains(operation.operand())) {
            return fault(
                    node,
                    operation + " cannot be done: no flag of the " + target.model() + " tells that a number was keyed");
        }
        if (flag == null) {
            return best(node, idioms(node));
        }
        return target.withOperand(operation, flag)
                .map(Replacement::of)
                .orElseGet(() -> new Replacement(
                        List.of(TargetInstruction.of(target.find(Control.IF_FLAG_ON, test -> test.operand() == flag)
                                .orElseThrow())),
                        List.of(),
                        true,
                        Replacement.EXACT));
    }

    /** The target's own counter serves if it counts by the same rule, or the count is a whole number. */
    private Replacement counter(Node node) {
        Operation operation = node.operation();
        Stream<Replacement> own = target.all(operation.action()).stream().map(twin -> {
            boolean alike = twin.operation().function().equals(operation.function())
                    && twin.operation().number() == operation.number();
            return new Replacement(
                    List.of(TargetInstruction.of(twin)),
                    List.of(),
                    false,
                    Replacement.EXACT.provided(alike ? Idiom.Proviso.NONE : Idiom.Proviso.WHOLE_COUNTER));
        });
        Replacement best = best(node, Stream.concat(own, idioms(node)));
        best.all()
                .filter(instruction -> instruction.is(operation.action()))
                .forEach(twin ->
                        plan.fix(operation.operand(), twin.line().operation().operand()));
        return best;
    }

    /** Of the target's ways of showing X, the quickest is its PAUSE. */
    private Replacement pause(Node node) {
        if (!showsX(node.operation())) {
            return best(node, Stream.empty());
        }
        Optional<ProgramLine> pause = target.all(Control.PAUSE).stream()
                .filter(line -> showsX(line.operation()))
                .min(Comparator.comparingInt(line -> line.operation().cost().ticks()));
        if (pause.isEmpty()) {
            notes.add(node.step(), node.operation() + " is now a stop; press R/S to go on");
        } else if (node.operation().output() == Output.X_AWAITING_KEYS
                && pause.get().operation().output() != Output.X_AWAITING_KEYS) {
            notes.add(
                    node.step(),
                    "the " + target.model() + " takes no input during a pause; a key stops the program instead");
        }
        return Replacement.of(pause.orElseGet(() -> target.doing(Control.STOP)));
    }

    private static boolean showsX(Operation pause) {
        return pause.output() != Output.STACK && pause.output() != Output.REGISTERS;
    }

    private Stream<Replacement> idioms(Node node) {
        return read(node, original.idiomsFor(node.operation()));
    }

    private Stream<Replacement> read(Node node, List<Idiom> idioms) {
        return idioms.stream()
                .flatMap(idiom -> IdiomReader.read(
                        idiom,
                        node.operation(),
                        original.liveness().after(node),
                        original.catalog().rewriteRules(),
                        target)
                        .stream());
    }

    /** The shortest that is sure to be right, or failing that, the shortest. An inverted test may need one more jump. */
    private Replacement best(Node node, Stream<Replacement> choices) {
        return choices.min(Comparator.comparing((Replacement choice) ->
                                !known(node).satisfy(choice.idiom().proviso(), node.operation()))
                        .thenComparingInt(choice -> choice.size() + (choice.inverted() ? 1 : 0)))
                .orElseGet(() -> fault(
                        node, "the " + target.model() + " has nothing that gives the same as " + node.operation()));
    }

    private KnownValues known(Node node) {
        return requireNonNull(known.get(node));
    }

    private Replacement fault(Node node, String text) {
        faults.add(node.step(), text);
        return Replacement.NONE;
    }
}
