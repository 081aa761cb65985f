package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.NumberSpelling;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses a {@link Replacement} for each instruction of the original, and remarks on those that have none, or no exact one. */
final class InstructionSelection {
    private static final Idiom FAILURE = Idiom.of("CLX, 1/x, RTN");

    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final StepNotes faults;
    private final StepNotes notes;
    private final Map<Node, KnownValues> facts;
    private final Map<Node, Replacement> replacements = new LinkedHashMap<>();
    private final Map<Node, Idiom> doubtful = new LinkedHashMap<>();

    InstructionSelection(OriginalProgram original, InstructionCatalog target, StepNotes faults, StepNotes notes) {
        this.original = original;
        this.target = target;
        this.faults = faults;
        this.notes = notes;
        facts = KnownValues.of(original.graph(), this::isInexact);
        for (Node node : original.graph().nodes()) {
            replacements.put(node, replacement(node).compact());
            inspect(node);
        }
    }

    Map<Node, Replacement> all() {
        return replacements;
    }

    /** The idioms that may not give the same. */
    Map<Node, Idiom> doubtful() {
        return doubtful;
    }

    /** An idiom is known by the name of the instruction, without the number of a flag. */
    private List<Idiom> idioms(Operation operation) {
        return target.rewriteRules().idiomsFor(operation.name().replaceFirst(" \\d", ""));
    }

    private boolean isInexact(Operation operation) {
        boolean own = !(operation.function() instanceof SharedFunction)
                && !operation.isTest()
                && !Set.of(Formula.QUOTIENT, Formula.RECIPROCAL, Formula.PERCENT)
                        .contains(operation.function().formula());
        return own
                && (target.named(operation.name()).isPresent()
                        || idioms(operation).stream().anyMatch(Idiom::isApproximate));
    }

    private Replacement replacement(Node node) {
        Operation operation = node.operation();
        Action action = operation.action();
        if (operation.isIndirect()) {
            return fault(node, operation + " cannot be done: the " + target.model() + " has no indirect addressing");
        }
        if (OriginalProgram.flowOf(node) instanceof Flow.Fail) {
            notes.add(node.step(), operation + " finds no such label, so the translation divides by zero there");
            return choose(node, List.of(FAILURE));
        }
        if (action instanceof EntryKey) {
            return fault(node, "a number is typed right round memory");
        }
        if (!idioms(operation).isEmpty()) {
            return choose(node, idioms(operation));
        }
        if (action instanceof Conditional) {
            return comparison(node);
        }
        if (action instanceof Effect effect) {
            return effect(node, effect);
        }
        if (action == Control.PAUSE && target.all(Control.PAUSE).isEmpty()) {
            notes.add(node.step(), "PAUSE is now a stop; press R/S to go on");
            return Replacement.of(List.of(TargetInstruction.of(target.doing(Control.STOP))));
        }
        return operation.isTest() || action == Control.PAUSE ? sameName(node) : Replacement.NONE;
    }

    private Replacement effect(Node node, Effect effect) {
        Operation operation = node.operation();
        return switch (effect) {
            case NOTHING -> Replacement.NONE;
            case NUMBER ->
                target.named(operation.name())
                                .filter(key -> key.is(Effect.NUMBER))
                                .isPresent()
                        ? sameName(node)
                        : number(operation);
            case RECALL, STORE, STORE_RESULT -> {
                String prefix = operation.name().substring(0, operation.name().lastIndexOf(' '));
                yield Replacement.of(
                        List.of(TargetInstruction.of(target.named(prefix + " 1").orElseThrow())
                                .in(VirtualRegister.register(operation.operand()))));
            }
            case FIX, SCI, ENG -> format(node, effect);
            case CLEAR_REGISTERS -> clearing(node);
            default -> sameName(node);
        };
    }

    /** A number keeps its spelling if that means the same on the target. */
    private Replacement number(Operation operation) {
        long value = Packed.limit(operation.number());
        List<String> keys = List.of(operation.name().split(" ", -1));
        return Replacement.of(List.of(TargetInstruction.of(
                NumberSpelling.typed(target, keys, value).orElseGet(() -> NumberSpelling.shortest(target, value)))));
    }

    private Replacement format(Node node, Effect style) {
        Effect shown = target.all(style).isEmpty() ? Effect.SCI : style;
        if (shown != style) {
            notes.add(node.step(), "the " + target.model() + " has no " + style + ", so the display is scientific");
        }
        int digits = node.operation().operand();
        return Replacement.of(List.of(TargetInstruction.of(
                target.find(shown, format -> format.operand() == digits).orElseThrow())));
    }

    /** One key will do, unless some registers or the flags must outlive it. */
    private Replacement clearing(Node node) {
        Places cleared = node.operation().registers().among(original.registers());
        if (cleared.isEmpty()) {
            return Replacement.NONE;
        }
        if (cleared.equals(original.registers()) && !original.usesFlags()) {
            ProgramLine all = Collections.max(
                    target.all(Effect.CLEAR_REGISTERS),
                    Comparator.comparingInt(line ->
                            line.operation().registers().registerNumbers().size()));
            return Replacement.of(List.of(TargetInstruction.of(all)));
        }
        String stores = cleared.registerNumbers().stream()
                .map(number -> "STO {" + number + "}, ")
                .collect(Collectors.joining());
        return choose(node, List.of(Idiom.of("0, " + stores + "RDN").spoiling(StackRegister.T)));
    }

    /** The original may count on the copy of X that its tests leave in a register. */
    private Replacement comparison(Node node) {
        List<TargetInstruction> code = new ArrayList<>(sameName(node).code());
        int copy = node.operation().operand();
        if (original.liveness().after(node).hasRegister(copy)) {
            code.add(0, TargetInstruction.of(target.doing(Effect.STORE)).in(VirtualRegister.register(copy)));
        }
        return Replacement.of(code);
    }

    private Replacement sameName(Node node) {
        return target.named(node.operation().name())
                .map(line -> Replacement.of(List.of(TargetInstruction.of(line))))
                .orElseGet(() -> fault(
                        node, "the " + target.model() + " has nothing that gives the same as " + node.operation()));
    }

    /** The shortest idiom that is sure to be right, or failing that, the shortest. */
    private Replacement choose(Node node, List<Idiom> idioms) {
        Operation operation = node.operation();
        KnownValues known = requireNonNull(facts.get(node));
        Places live = original.liveness().after(node);
        Idiom best = Collections.min(
                idioms,
                Comparator.comparing((Idiom idiom) -> !known.satisfy(idiom.proviso(), operation))
                        .thenComparingInt(idiom ->
                                Replacement.of(idiom, operation, live, target).size()));
        boolean sure = known.satisfy(best.proviso(), operation);
        if (!sure) {
            notes.add(
                    node.step(),
                    best.proviso() == Idiom.Proviso.WHOLE_COUNTER
                            ? operation
                                    + " counts alike on both machines only if its counter is a whole number, and it may not be"
                            : operation + " gives an error on the " + target.model()
                                    + " if Y is 0 or less, which it may be");
        }
        if (!sure || best.isApproximate()) {
            doubtful.put(node, best);
        }
        return Replacement.of(best, operation, live, target);
    }

    private void inspect(Node node) {
        Operation operation = node.operation();
        Footprint footprint = operation.footprint();
        Places spoiled = footprint.borrows().among(original.liveness().after(node));
        if (!(operation.action() instanceof Conditional) && !spoiled.isEmpty()) {
            fault(
                    node,
                    operation + " leaves a working value in " + spoiled + ", which the program may read afterwards");
            original.graph().nodes().stream()
                    .filter(other -> other.operation().footprint().reads().hasAny(spoiled))
                    .forEach(reader -> fault(reader, spoiled + " is read here"));
        }
        boolean halts = requireNonNull(replacements.get(node))
                .all()
                .anyMatch(instruction -> instruction.line().operation().outOfRange() == OutOfRange.STOPS);
        if (halts
                && operation.outOfRange() != OutOfRange.STOPS
                && requireNonNull(facts.get(node)).mayUnderflow(operation)
                && !endsRun(node)) {
            notes.add(
                    node.step(),
                    "the " + target.model()
                            + " halts on an underflow (a result below 1e-99), where the original goes on with 0; press R/S then");
        }
        boolean cuts = operation.function() == SharedFunction.INTEGER_PART
                || operation.function() == SharedFunction.FRACTION_PART;
        if ((cuts || operation.isTest())
                && requireNonNull(facts.get(node)).inexact().hasAny(footprint.reads())) {
            notes.add(
                    node.step(),
                    operation
                            + " is fed by a function whose last digit differs between the machines, and may come out otherwise");
        }
    }

    /** Whether nothing but the final return follows. */
    private boolean endsRun(Node node) {
        Node next = original.decoded().lowering().node(node.next());
        return next.flow() instanceof Flow.Return
                && original.graph().edgesFrom(next).isEmpty();
    }

    private Replacement fault(Node node, String text) {
        faults.add(node.step(), text);
        return Replacement.NONE;
    }
}
