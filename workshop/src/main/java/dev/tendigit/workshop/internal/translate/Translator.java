package dev.tendigit.workshop.internal.translate;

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
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Promise;
import dev.tendigit.workshop.internal.draft.Repertoire;
import dev.tendigit.workshop.internal.draft.StackResults;
import dev.tendigit.workshop.internal.shrink.Shrinker;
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
 * is bridged by itself; calls, labels and lift are then settled for the whole.
 */
public final class Translator {
    /** An instruction that grows by so many steps is named when the program does not fit. */
    private static final int COSTLY = 3;

    private record Attempt(Draft draft, Map<String, String> entries, Unfolding unfolding, boolean shrunk) {}

    private final Original original;
    private final Repertoire target;
    private final Remarks notes;
    private final Bridges bridges;
    private final Allotment allotment;

    /** Whether subroutines that may fail have had to stay subroutines. */
    private boolean lacksRoom;

    private Translator(Original original, Repertoire target) {
        this.original = original;
        this.target = target;
        notes = new Remarks(original.listing());
        Remarks faults = new Remarks(original.listing());
        for (String entry : original.entries().names()) {
            List<Label> labels = original.draft().labels(entry);
            if (labels.size() > 1) {
                labels.forEach(label -> faults.add(
                        label.step(), "the entry label " + entry + " is repeated, so its key has no one meaning"));
            }
        }
        long keys = target.all(Control.GO_SUB).size();
        original.graph().starts().stream()
                .skip(keys)
                .forEach(start -> faults.add(
                        original.draft().labels(start.name()).stream()
                                .mapToInt(Label::step)
                                .findFirst()
                                .orElse(1),
                        "the " + target.model() + " has labels for only " + keys
                                + " entries; name those that are needed"));
        bridges = new Bridges(original, target, faults, notes);
        allotment = new Allotment(bridges.all(), original.repertoire(), target, faults);
        faults.refuse();
    }

    /**
     * Translates a program from these entries, or from its usual ones if none is named.
     *
     * @throws InputException with a line for each thing that stands in the way
     */
    public static Port translate(Listing listing, List<String> entries, Repertoire target) {
        if (listing.instructions().isEmpty()) {
            throw new InputException("the program has no steps");
        }
        return new Translator(Original.of(listing, entries), target).port();
    }

    private Port port() {
        Attempt best = best();
        Port.Doubts doubts = doubts(best);
        noteUnreached();
        noteInlined(best);
        List<String> lines = new ArrayList<>(notes.lines());
        allotment
                .of(Slot.Kind.FLAG)
                .forEach((flag, register) ->
                        lines.add("flag " + flag + " is now R" + register + ", which is 0 for off and 1 for on"));
        allotment
                .of(Slot.Kind.SPARE)
                .values()
                .forEach(register -> lines.add("R" + register + " now holds a working value"));
        if (best.shrunk()) {
            lines.add("the translation was shrunk to make it fit");
        }
        return new Port(
                original.listing(),
                original.draft(),
                best.draft(),
                best.entries(),
                allotment.of(Slot.Kind.REGISTER),
                allotment.of(Slot.Kind.FLAG),
                doubts,
                lines);
    }

    /** Notes what the user does differently, where no step of the target can make up for it. */
    private Port.Doubts doubts(Attempt attempt) {
        Unfolding unfolding = attempt.unfolding();
        boolean losesLift = target.doing(Control.STOP).operation().lift() == Lift.ENABLE;
        List<Node> prompts = losesLift ? unfolding.prompts() : List.of();
        List<Node> heeding = losesLift ? unfolding.heedingTheUser() : List.of();
        prompts.forEach(node -> notes.add(
                node.step(),
                "this prompt left lift disabled, which no stop does on the " + target.model()
                        + "; press CLX there before you key a number"));
        heeding.forEach(node -> notes.add(
                node.step(),
                "input that ends in ENTER left lift disabled here, and no longer does; leave out a last ENTER"));
        unfolding
                .leavingCalls()
                .forEach(node -> notes.add(
                        node.step(),
                        "starting afresh from this stop left a subroutine's return waiting, and no longer does"));
        Graph graph = new Entries(List.copyOf(attempt.entries().values())).graph(attempt.draft());
        List<Node> failingInCalls = graph.nodes().stream()
                .filter(node -> graph.depth(node) > 0 && mayHalt(node.operation()) && lacksRoom)
                .toList();
        failingInCalls.forEach(
                node -> notes.add(
                        attempt.draft().steps().get(node.step() - 1).line(),
                        "an error here leaves a subroutine's return waiting, and there is no room to copy that in line; so start with RTN, as shown"));
        return new Port.Doubts(
                bridges.doubtful(),
                prompts.stream().map(Node::step).collect(Collectors.toSet()),
                !heeding.isEmpty(),
                !failingInCalls.isEmpty());
    }

    private void noteUnreached() {
        BitSet reached = new BitSet();
        original.graph().nodes().forEach(node -> node.steps().forEach(reached::set));
        for (Line line : original.draft().lines()) {
            if (!reached.get(line.origin()) && !line.is(Control.LABEL) && !line.is(Effect.NOTHING)) {
                notes.add(line.origin(), "left out, since no entry leads there");
            }
        }
    }

    /** A user who edits such a routine must find every copy. */
    private void noteInlined(Attempt attempt) {
        for (Node call : original.graph().nodes()) {
            if (call.flow() instanceof Flow.Jump jump && jump.call()) {
                Label label = original.labelAt(original.draft().program().node(jump.target()))
                        .orElseThrow();
                boolean gone = attempt.shrunk()
                        && attempt.draft().lines().stream()
                                .noneMatch(line -> line.is(Control.LABEL) && line.origin() == label.step());
                if (gone || attempt.unfolding().inlinedCalls().contains(call)) {
                    notes.add(
                            call.step(),
                            "the routine "
                                    + Objects.requireNonNullElse(
                                            original.draft().names().ofLabel(label.name()), "at LBL " + label.name())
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
        if (!Unfolding.forgetsCallsOnStarting(target)) {
            try {
                return best(node -> requireNonNull(bridges.all().get(node))
                        .all()
                        .anyMatch(piece -> mayHalt(piece.line().operation())));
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
        for (Unfolding.Policy policy : Unfolding.Policy.values()) {
            try {
                Attempt attempt = attempt(new Unfolding(original, target, policy, uncallable));
                if (attempts.stream()
                        .noneMatch(other ->
                                other.draft().program().equals(attempt.draft().program()))) {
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
        best = fits(best.draft()) ? best : shortest(attempts, true);
        if (!fits(best.draft())) {
            throw tooLong(best.draft().steps(), " even when shrunk");
        }
        return best;
    }

    private boolean fits(Draft draft) {
        return draft.length() <= target.model().capacity();
    }

    private Attempt attempt(Unfolding unfolding) {
        Map<String, InstructionCopy> starts = unfolding.stations();
        List<Piece> pieces = Straightening.of(
                new Layout(original, target, bridges.all()).write(starts.values()), starts.values(), target);
        Labelling labelling = new Labelling(original, target, pieces, starts);
        List<Piece> settled =
                pieces.stream().map(allotment::settle).map(labelling::settle).toList();
        List<Step> steps = Lifting.of(settled, target).stream()
                .flatMap(line -> line.steps().stream())
                .toList();
        if (steps.size() > Draft.MOST_STEPS) {
            throw tooLong(steps, "");
        }
        return new Attempt(
                new Draft(target, steps, List.of(), names(labelling)), labelling.entries(), unfolding, false);
    }

    /** The names of a source follow their labels and registers. */
    private Names names(Labelling labelling) {
        Names old = original.draft().names();
        Map<String, String> labels = new LinkedHashMap<>();
        old.labels().forEach((name, label) -> labelling.heirOf(label).ifPresent(heir -> labels.put(name, heir)));
        Map<Integer, Integer> moves = allotment.of(Slot.Kind.REGISTER);
        Map<String, Integer> registers = new LinkedHashMap<>();
        old.registers().forEach((name, number) -> {
            if (moves.containsKey(number)) {
                registers.put(name, moves.get(number));
            }
        });
        return new Names("", labels, registers);
    }

    private Attempt shortest(List<Attempt> attempts, boolean shrunk) {
        Places kept = Stream.of(Slot.Kind.REGISTER, Slot.Kind.FLAG)
                .flatMap(kind -> allotment.of(kind).values().stream())
                .map(Places::register)
                .reduce(Places.X.and(Places.ANGLE).and(Places.FORMAT), Places::and);
        return attempts.stream()
                .map(attempt -> {
                    Entries entries = new Entries(List.copyOf(attempt.entries().values()));
                    Shrinker shrinker = new Shrinker(
                            attempt.draft(),
                            new Promise(entries, kept, StackResults.atStops(entries.graph(attempt.draft()))));
                    return new Attempt(
                            (shrunk ? shrinker.shrink() : shrinker.tidy()).draft(),
                            attempt.entries(),
                            attempt.unfolding(),
                            shrunk);
                })
                .min(Comparator.comparingInt(attempt -> attempt.draft().length()))
                .orElseThrow();
    }

    /** Names the steps that find no room, and those that have grown most. */
    private InputException tooLong(List<Step> steps, String how) {
        int capacity = target.model().capacity();
        Remarks faults = new Remarks(original.listing());
        steps.subList(capacity, steps.size()).forEach(step -> faults.add(step.line(), "no room is left"));
        for (Line line : original.draft().lines()) {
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

    private String whyCostly(Line line, long size) {
        Bridge bridge = bridges.all().get(original.draft().program().node(line.origin()));
        int once = bridge == null ? 0 : bridge.size();
        if (bridge != null && bridge.all().count() > 1) {
            return "since the " + target.model() + " builds it from other instructions"
                    + (size >= 2L * once ? ", in each copy of its routine" : "");
        }
        return once > 0
                        && size >= 2L * once
                        && original.graph().depth(original.draft().program().node(line.origin())) > 0
                ? "since its routine is copied in line at each call"
                : "with the jumps, labels and stack lift that it needs on the " + target.model();
    }
}
