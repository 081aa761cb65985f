package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;
import dev.tendigit.core.spi.operation.StackMove;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Notes each step at which the translation may behave otherwise, and what the user then does. */
final class Caveats {
    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final Map<Node, Replacement> replacements;
    private final Map<Node, KnownValues> known;
    private final RegisterAllocation allocation;
    private final StepNotes notes;
    private final Map<Node, Idiom> doubtful = new LinkedHashMap<>();

    Caveats(
            OriginalProgram original,
            InstructionCatalog target,
            Map<Node, Replacement> replacements,
            Map<Node, KnownValues> known,
            RegisterAllocation allocation,
            StepNotes notes) {
        this.original = original;
        this.target = target;
        this.replacements = replacements;
        this.known = known;
        this.allocation = allocation;
        this.notes = notes;
    }

    /** Makes the notes, and tells the trial what they excuse. */
    TranslatedProgram.Doubts note(CodeGeneration.Result result) {
        for (Node node : original.graph().nodes()) {
            KnownValues before = requireNonNull(known.get(node));
            noteProviso(node, before);
            noteArithmetic(node, before);
            noteMinusZero(node);
            noteJoinedKeys(node);
            noteIndex(node, result);
            noteInlined(node, result);
        }
        noteUnreached();
        CallExpansion expansion = result.expansion();
        expansion
                .prompts()
                .forEach(
                        node -> notes.add(
                                node.step(),
                                "this prompt left lift disabled, and no longer does; if the program needs what is in Y there, press CLX before you key a number"));
        expansion
                .leavingCalls()
                .forEach(node -> notes.add(
                        node.step(),
                        "starting afresh from this stop left a subroutine's return waiting, and no longer does"));
        return new TranslatedProgram.Doubts(
                doubtful,
                expansion.prompts().stream().map(Node::step).collect(Collectors.toSet()),
                noteLastEnter(expansion),
                noteCallsLeftWaiting(result));
    }

    private Replacement replacement(Node node) {
        return requireNonNull(replacements.get(node));
    }

    private void noteProviso(Node node, KnownValues before) {
        Operation operation = node.operation();
        Idiom idiom = replacement(node).idiom();
        boolean sure = before.satisfy(idiom.proviso(), operation);
        if (!sure) {
            notes.add(
                    node.step(),
                    idiom.proviso() == Idiom.Proviso.WHOLE_COUNTER
                            ? operation
                                    + " counts alike on both machines only if its counter is a whole number, and it may not be"
                            : operation + " gives an error on the " + target.model()
                                    + " if Y is 0 or less, which it may be");
        }
        if (!sure || idiom.isApproximate()) {
            doubtful.put(node, idiom);
        }
    }

    private void noteArithmetic(Node node, KnownValues before) {
        Operation operation = node.operation();
        original.catalog()
                .rewriteRules()
                .quirkOf(operation)
                .ifPresent(quirk -> notes.add(node.step(), "unlike the translation, " + quirk));
        replacement(node)
                .all()
                .flatMap(instruction ->
                        target.rewriteRules().quirkOf(instruction.line().operation()).stream())
                .forEach(quirk -> notes.add(node.step(), "unlike the original, " + quirk));
        boolean halts = replacement(node).anyMatch(twin -> twin.outOfRange() == OutOfRange.STOPS);
        if (halts && operation.outOfRange() != OutOfRange.STOPS && before.mayUnderflow(operation) && !endsRun(node)) {
            notes.add(
                    node.step(),
                    "the " + target.model()
                            + " halts on an underflow (a result below 1e-99), where the original goes on with 0; press R/S then");
        }
        Formula formula = operation.function().formula();
        boolean cuts = formula == Formula.INTEGER_PART || formula == Formula.FRACTION_PART;
        if ((cuts || operation.isTest())
                && before.inexact().hasAny(operation.footprint().reads())) {
            notes.add(
                    node.step(),
                    operation
                            + " is fed by a function whose last digit differs between the machines, and may come out otherwise");
        }
        if (formula == Formula.QUOTIENT
                && operation.action() == Effect.STORE_RESULT
                && !before.positive().has(Places.X)
                && isReadOnStarting(operation.operand())
                && !clearsRegisterOnFailure(operation)
                && replacement(node).anyMatch(Caveats::clearsRegisterOnFailure)) {
            notes.add(
                    node.step(),
                    "dividing by zero here clears the register on the " + target.model()
                            + "; store it again after that error");
        }
    }

    /** Whether nothing but the final return follows. */
    private boolean endsRun(Node node) {
        Node next = original.decoded().lowering().node(node.next());
        return next.flow() instanceof Flow.Return
                && original.graph().edgesFrom(next).isEmpty();
    }

    private boolean isReadOnStarting(int register) {
        return original.graph().starts().stream()
                .anyMatch(start -> original.liveness()
                        .before(original.decoded().lowering().node(start.address()))
                        .hasRegister(register));
    }

    private static boolean clearsRegisterOnFailure(Operation operation) {
        if (operation.action() != Effect.STORE_RESULT) {
            return false;
        }
        Registers registers = new Registers(Places.MOST_REGISTERS);
        registers.storage[operation.operand()] = Packed.ONE;
        operation.failure().leave(operation, new Stack(), registers);
        return registers.storage[operation.operand()] == Packed.ZERO;
    }

    /** A test that meets only minus zeros has been replaced by one that allows for them. */
    private void noteMinusZero(Node node) {
        OriginalProgram.ZeroSign sign = original.signOfZero(node);
        if (sign == OriginalProgram.ZeroSign.EITHER
                || (sign == OriginalProgram.ZeroSign.MINUS && !node.operation().isTest())) {
            notes.add(node.step(), node.operation() + " took a zero for negative after CHS, and no longer does");
            doubtful.put(node, replacement(node).idiom().provided(Idiom.Proviso.PLAIN_X));
        }
    }

    /** A program that makes no use of X there is keyed no number. */
    private void noteJoinedKeys(Node node) {
        boolean first = (node.step() == 1 && original.entries().has(EntryPoint.TOP))
                || original.graph().edgesTo(node).stream().anyMatch(edge -> edge.kind() == Edge.Kind.RESUME);
        if (first
                && original.catalog().model().runsWithNumberOpen()
                && original.decoded().joinsOpenNumber(node)
                && original.liveness().before(node).has(Places.X)) {
            notes.add(
                    node.step(),
                    "on the " + original.catalog().model()
                            + " these keys join a number that is keyed just before R/S; in the translation that number is complete");
        }
    }

    private void noteIndex(Node node, CodeGeneration.Result result) {
        Operation operation = node.operation();
        if (operation.isIndirect()) {
            Places values = operation.isJump()
                    ? TranslatedProgram.indexedLabels(original.decoded(), result.program())
                    : allocation.indexed();
            notes.add(
                    node.step(),
                    operation.isJump()
                            ? "an index from " + ranges(values.registerNumbers())
                                    + " finds the same label; any other may find a new label, or count steps that have moved"
                            : "an index from " + ranges(values.registerNumbers())
                                    + " finds the same register; any other finds another on the "
                                    + target.model() + ", or none");
        }
    }

    /** Such as {@code 1 to 9 or 12}. */
    private static String ranges(List<Integer> numbers) {
        StringJoiner text = new StringJoiner(" or ");
        for (int first = 0, last = 0; last < numbers.size(); last++) {
            if (!numbers.contains(numbers.get(last) + 1)) {
                text.add(numbers.get(first) + (first == last ? "" : " to " + numbers.get(last)));
                first = last + 1;
            }
        }
        return text.toString();
    }

    /** A user who edits such a routine must find every copy. */
    private void noteInlined(Node call, CodeGeneration.Result result) {
        if (call.flow() instanceof Flow.Jump jump && jump.call()) {
            Label label = original.decoded().labelAt(jump.target()).orElseThrow();
            boolean gone = result.shrunk()
                    && result.program().lines().stream()
                            .noneMatch(line -> line.is(Control.LABEL) && line.origin() == label.step());
            if (gone || result.expansion().inlinedCalls().contains(call)) {
                String name =
                        requireNonNullElse(original.decoded().names().ofLabel(label.name()), "at LBL " + label.name());
                notes.add(
                        call.step(),
                        "the routine " + name
                                + " is copied in line here; to change it, edit the original and translate again");
            }
        }
    }

    private void noteUnreached() {
        BitSet reached = new BitSet();
        original.graph().nodes().forEach(node -> node.steps().forEach(reached::set));
        for (ProgramLine line : original.decoded().lines()) {
            if (!reached.get(line.origin())
                    && !line.is(Control.LABEL)
                    && !line.is(Effect.NOTHING)
                    && !line.steps()
                            .get(0)
                            .instruction()
                            .equals(original.listing().model().filler())) {
                notes.add(line.origin(), "left out, since no entry leads there");
            }
        }
    }

    /** A last ENTER of the user's leaves lift disabled. Tells whether that may be lost on the way to where it matters. */
    private boolean noteLastEnter(CallExpansion expansion) {
        List<Node> meeting = expansion.meetingUsersLift();
        List<Node> heeding = meeting.stream()
                .filter(node -> LiftState.isHeededBy(node.operation())
                        || original.graph().mayStop(node))
                .toList();
        List<Node> passing =
                meeting.stream().filter(node -> !heeding.contains(node)).toList();
        boolean lost = labelsEnableLift(target)
                ? !labelsEnableLift(original.catalog())
                        || !passing.isEmpty()
                        || heeding.stream().anyMatch(this::exchangesBanks)
                : passing.stream().anyMatch(node -> replacement(node).anyMatch(twin -> twin.lift() != Lift.NEUTRAL));
        // After ENTER, Y is a copy of X. So until a step changes one of them, lift decides only what Z and T get.
        boolean keepsCopy = passing.stream().allMatch(node -> node.operation().move(false) == StackMove.NONE);
        Places differing = Places.STACK.without(keepsCopy ? Places.X.and(Places.Y) : Places.X);
        LastEnter lastEnter = new LastEnter(original, expansion.prompts());
        List<Node> affected = heeding.stream()
                .filter(node -> lost && lastEnter.shows(node, differing))
                .toList();
        affected.forEach(node -> notes.add(
                node.step(),
                "input that ends in ENTER now leaves one more number in the stack here; leave out a last ENTER"));
        return !affected.isEmpty();
    }

    private static boolean labelsEnableLift(InstructionCatalog catalog) {
        return catalog.doing(Control.LABEL).operation().lift() == Lift.ENABLE;
    }

    private boolean exchangesBanks(Node node) {
        return replacement(node)
                .all()
                .flatMap(allocation::settle)
                .anyMatch(instruction -> instruction.is(Effect.EXCHANGE_BANKS));
    }

    private boolean noteCallsLeftWaiting(CodeGeneration.Result result) {
        if (!result.lacksRoom()) {
            return false;
        }
        Graph graph = result.entryPoints().graph(result.program());
        List<Node> failing = graph.nodes().stream()
                .filter(node -> graph.depth(node) > 0 && CodeGeneration.mayHalt(node.operation()))
                .toList();
        failing.forEach(
                node -> notes.add(
                        result.program().steps().get(node.step() - 1).line(),
                        "an error here leaves a subroutine's return waiting, and there is no room to copy that in line; so start with RTN, as shown"));
        return !failing.isEmpty();
    }
}
