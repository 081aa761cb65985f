package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.internal.rewriting.StackResults;
import dev.tendigit.workshop.shrink.internal.Shrinker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Ports a program. The translation keeps each live level of the stack where the original has it, so every instruction
 * is replaced by itself; calls, labels and lift are then settled for the whole.
 */
public final class Translator {
    /** An instruction that grows by so many steps is named when the program does not fit. */
    private static final int COSTLY = 3;

    private record Attempt(
            DecodedProgram decoded, Map<String, String> entries, CallExpansion expansion, boolean shrunk) {}

    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final StepNotes notes;
    private final InstructionSelection replacements;
    private final RegisterAllocation allocation;

    /** Whether subroutines that may fail have had to stay subroutines. */
    private boolean lacksRoom;

    private Translator(OriginalProgram original, InstructionCatalog target) {
        this.original = original;
        this.target = target;
        notes = new StepNotes(original.listing());
        StepNotes faults = new StepNotes(original.listing());
        for (String entry : original.entries().names()) {
            List<Label> labels = original.decoded().labels(entry);
            if (labels.size() > 1) {
                labels.forEach(label -> faults.add(
                        label.step(), "the entry label " + entry + " is repeated, so its key has no one meaning"));
            }
        }
        long keys = target.all(Control.GO_SUB).size();
        original.graph().starts().stream()
                .skip(keys)
                .forEach(start -> faults.add(
                        original.decoded().labels(start.name()).stream()
                                .mapToInt(Label::step)
                                .findFirst()
                                .orElse(1),
                        "the " + target.model() + " has labels for only " + keys
                                + " entries; name those that are needed"));
        replacements = new InstructionSelection(original, target, faults, notes);
        allocation = new RegisterAllocation(replacements.all(), original.catalog(), target, faults);
        faults.refuse();
    }

    /**
     * Translates a program from these entries, or from its usual ones if none is named.
     *
     * @throws InputException with a line for each thing that stands in the way
     */
    public static TranslatedProgram translate(Listing listing, List<String> entries, InstructionCatalog target) {
        if (listing.instructions().isEmpty()) {
            throw new InputException("the program has no steps");
        }
        return new Translator(OriginalProgram.of(listing, entries), target).translated();
    }

    private TranslatedProgram translated() {
        Attempt best = best();
        TranslatedProgram.Doubts doubts = doubts(best);
        noteUnreached();
        noteInlined(best);
        List<String> lines = new ArrayList<>(notes.lines());
        allocation
                .of(VirtualRegister.Kind.FLAG)
                .forEach((flag, register) ->
                        lines.add("flag " + flag + " is now R" + register + ", which is 0 for off and 1 for on"));
        allocation
                .of(VirtualRegister.Kind.SPARE)
                .values()
                .forEach(register -> lines.add("R" + register + " now holds a working value"));
        if (best.shrunk()) {
            lines.add("the translation was shrunk to make it fit");
        }
        return new TranslatedProgram(
                original.listing(),
                original.decoded(),
                best.decoded(),
                best.entries(),
                allocation.of(VirtualRegister.Kind.REGISTER),
                allocation.of(VirtualRegister.Kind.FLAG),
                doubts,
                lines);
    }

    /** Notes what the user does differently, where no step of the target can make up for it. */
    private TranslatedProgram.Doubts doubts(Attempt attempt) {
        CallExpansion expansion = attempt.expansion();
        boolean losesLift = target.doing(Control.STOP).operation().lift() == Lift.ENABLE;
        List<Node> prompts = losesLift ? expansion.prompts() : List.of();
        List<Node> heeding = losesLift ? expansion.heedingTheUser() : List.of();
        prompts.forEach(node -> notes.add(
                node.step(),
                "this prompt left lift disabled, which no stop does on the " + target.model()
                        + "; press CLX there before you key a number"));
        heeding.forEach(node -> notes.add(
                node.step(),
                "input that ends in ENTER left lift disabled here, and no longer does; leave out a last ENTER"));
        expansion
                .leavingCalls()
                .forEach(node -> notes.add(
                        node.step(),
                        "starting afresh from this stop left a subroutine's return waiting, and no longer does"));
        Graph graph = new EntryPoints(List.copyOf(attempt.entries().values())).graph(attempt.decoded());
        List<Node> failingInCalls = graph.nodes().stream()
                .filter(node -> graph.depth(node) > 0 && mayHalt(node.operation()) && lacksRoom)
                .toList();
        failingInCalls.forEach(
                node -> notes.add(
                        attempt.decoded().steps().get(node.step() - 1).line(),
                        "an error here leaves a subroutine's return waiting, and there is no room to copy that in line; so start with RTN, as shown"));
        return new TranslatedProgram.Doubts(
                replacements.doubtful(),
                prompts.stream().map(Node::step).collect(Collectors.toSet()),
                !heeding.isEmpty(),
                !failingInCalls.isEmpty());
    }

    private void noteUnreached() {
        BitSet reached = new BitSet();
        original.graph().nodes().forEach(node -> node.steps().forEach(reached::set));
        for (ProgramLine line : original.decoded().lines()) {
            if (!reached.get(line.origin()) && !line.is(Control.LABEL) && !line.is(Effect.NOTHING)) {
                notes.add(line.origin(), "left out, since no entry leads there");
            }
        }
    }

    /** A user who edits such a routine must find every copy. */
    private void noteInlined(Attempt attempt) {
        for (Node call : original.graph().nodes()) {
            if (call.flow() instanceof Flow.Jump jump && jump.call()) {
                Label label = original.labelAt(original.decoded().lowering().node(jump.target()))
                        .orElseThrow();
                boolean gone = attempt.shrunk()
                        && attempt.decoded().lines().stream()
                                .noneMatch(line -> line.is(Control.LABEL) && line.origin() == label.step());
                if (gone || attempt.expansion().inlinedCalls().contains(call)) {
                    notes.add(
                            call.step(),
                            "the routine "
                                    + Objects.requireNonNullElse(
                                            original.decoded().names().ofLabel(label.name()), "at LBL " + label.name())
                                    + " is copied in line here; to change it, edit the original and translate again");
                }
            }
        }
    }

    private static boolean mayHalt(Operation operation) {
        return operation.footprint().canFail() || operation.footprint().canStop();
    }

    /** Where an error would leave a call waiting for the next run, a subroutine that may fail stays one only for lack of room. */
    private Attempt best() {
        if (!CallExpansion.forgetsCallsOnStarting(target)) {
            try {
                return best(node -> requireNonNull(replacements.all().get(node))
                        .all()
                        .anyMatch(instruction -> mayHalt(instruction.line().operation())));
            } catch (InputException noRoom) {
                lacksRoom = true;
            }
        }
        return best(node -> false);
    }

    /** The shortest over all ways of treating calls. It is shrunk only if none fits as it is. */
    private Attempt best(Predicate<Node> uncallable) {
        List<Attempt> attempts = new ArrayList<>();
        List<InputException> refusals = new ArrayList<>();
        for (CallExpansion.Policy policy : CallExpansion.Policy.values()) {
            try {
                Attempt attempt = attempt(new CallExpansion(original, target, policy, uncallable));
                if (attempts.stream()
                        .noneMatch(other -> other.decoded()
                                .lowering()
                                .equals(attempt.decoded().lowering()))) {
                    attempts.add(attempt);
                }
            } catch (InputException refusal) {
                refusals.add(refusal);
            }
        }
        if (attempts.isEmpty()) {
            throw refusals.get(0);
        }
        Attempt best = shortest(attempts, false);
        best = fits(best.decoded()) ? best : shortest(attempts, true);
        if (!fits(best.decoded())) {
            throw tooLong(best.decoded().steps(), " even when shrunk");
        }
        return best;
    }

    private boolean fits(DecodedProgram decoded) {
        return decoded.length() <= target.model().capacity();
    }

    private Attempt attempt(CallExpansion expansion) {
        Map<String, InstructionCopy> starts = expansion.copies();
        List<TargetInstruction> code = JumpCleanup.of(
                new CodeLayout(original, target, replacements.all()).write(starts.values()), starts.values(), target);
        LabelAllocation labelling = new LabelAllocation(original, target, code, starts);
        List<TargetInstruction> settled =
                code.stream().map(allocation::settle).map(labelling::settle).toList();
        List<Step> steps = LiftCorrection.of(settled, target).stream()
                .flatMap(line -> line.steps().stream())
                .toList();
        if (steps.size() > DecodedProgram.MOST_STEPS) {
            throw tooLong(steps, "");
        }
        return new Attempt(
                new DecodedProgram(target, steps, List.of(), names(labelling)), labelling.entries(), expansion, false);
    }

    /** The names of a source follow their labels and registers. */
    private Names names(LabelAllocation labelling) {
        Names old = original.decoded().names();
        Map<String, String> labels = new LinkedHashMap<>();
        old.labels().forEach((name, label) -> labelling.heirOf(label).ifPresent(heir -> labels.put(name, heir)));
        Map<Integer, Integer> moves = allocation.of(VirtualRegister.Kind.REGISTER);
        Map<String, Integer> registers = new LinkedHashMap<>();
        old.registers().forEach((name, number) -> {
            if (moves.containsKey(number)) {
                registers.put(name, moves.get(number));
            }
        });
        return new Names("", labels, registers);
    }

    private Attempt shortest(List<Attempt> attempts, boolean shrunk) {
        Places kept = Stream.of(VirtualRegister.Kind.REGISTER, VirtualRegister.Kind.FLAG)
                .flatMap(kind -> allocation.of(kind).values().stream())
                .map(Places::register)
                .reduce(Places.X.and(Places.ANGLE).and(Places.FORMAT), Places::and);
        return attempts.stream()
                .map(attempt -> {
                    EntryPoints entries =
                            new EntryPoints(List.copyOf(attempt.entries().values()));
                    Shrinker shrinker = new Shrinker(
                            attempt.decoded(),
                            new Promise(entries, kept, StackResults.atStops(entries.graph(attempt.decoded()))));
                    return new Attempt(
                            (shrunk ? shrinker.shrink() : shrinker.tidy()).decoded(),
                            attempt.entries(),
                            attempt.expansion(),
                            shrunk);
                })
                .min(Comparator.comparingInt(attempt -> attempt.decoded().length()))
                .orElseThrow();
    }

    /** Names the steps that find no room, and those that have grown most. */
    private InputException tooLong(List<Step> steps, String how) {
        int capacity = target.model().capacity();
        StepNotes faults = new StepNotes(original.listing());
        steps.subList(capacity, steps.size()).forEach(step -> faults.add(step.line(), "no room is left"));
        for (ProgramLine line : original.decoded().lines()) {
            long size =
                    steps.stream().filter(step -> step.line() == line.origin()).count();
            if (size >= line.size() + COSTLY) {
                faults.add(line.origin(), line + " takes " + size + " steps, " + whyCostly(line, size));
            }
        }
        List<String> lines = new ArrayList<>(faults.lines());
        lines.add(
                0,
                "the translation needs " + steps.size() + " steps" + how + ", and the " + target.model() + " has "
                        + capacity);
        return new InputException(
                lines.stream().map(line -> Note.fault(Location.NOWHERE, line)).toList());
    }

    private String whyCostly(ProgramLine line, long size) {
        Replacement replacement =
                replacements.all().get(original.decoded().lowering().node(line.origin()));
        int once = replacement == null ? 0 : replacement.size();
        if (replacement != null && replacement.all().count() > 1) {
            return "since the " + target.model() + " builds it from other instructions"
                    + (size >= 2L * once ? ", in each copy of its routine" : "");
        }
        return once > 0
                        && size >= 2L * once
                        && original.graph().depth(original.decoded().lowering().node(line.origin())) > 0
                ? "since its routine is copied in line at each call"
                : "with the jumps, labels and stack lift that it needs on the " + target.model();
    }
}
