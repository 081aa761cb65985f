package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.shrink.internal.Shrinker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lays the replaced instructions out as a program that fits the target, trying each way of treating calls. */
final class CodeGeneration {
    /** An instruction that grows by so many steps is named when the program does not fit. */
    private static final int COSTLY = 3;

    /**
     * A finished program.
     *
     * @param entries the new label of each entry
     * @param lacksRoom whether subroutines that may fail have had to stay subroutines
     */
    record Result(
            DecodedProgram program,
            Map<String, String> entries,
            CallExpansion expansion,
            boolean shrunk,
            boolean lacksRoom) {
        EntryPoints entryPoints() {
            return new EntryPoints(List.copyOf(entries.values()));
        }
    }

    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final Map<Node, Replacement> replacements;
    private final RegisterAllocation allocation;

    CodeGeneration(
            OriginalProgram original,
            InstructionCatalog target,
            Map<Node, Replacement> replacements,
            RegisterAllocation allocation) {
        this.original = original;
        this.target = target;
        this.replacements = replacements;
        this.allocation = allocation;
    }

    static boolean mayHalt(Operation operation) {
        return operation.footprint().canFail() || operation.footprint().canStop();
    }

    /**
     * Where an error would leave a call waiting for the next run, a subroutine that may fail stays one only for lack of room.
     *
     * @throws InputException if nothing fits
     */
    Result best() {
        if (target.forgetsCallsOnStarting()) {
            return best(node -> false, false);
        }
        try {
            return best(node -> requireNonNull(replacements.get(node)).anyMatch(CodeGeneration::mayHalt), false);
        } catch (InputException noRoom) {
            if (original.operations().noneMatch(operation -> operation.action() == Control.GO_SUB)) {
                throw noRoom;
            }
            return best(node -> false, true);
        }
    }

    /** The shortest. It is shrunk only if none fits as it is. */
    private Result best(Predicate<Node> uncallable, boolean lacksRoom) {
        Map<Lowering, Result> distinct = new LinkedHashMap<>();
        List<InputException> refusals = new ArrayList<>();
        for (CallExpansion.Policy policy :
                CallExpansion.Policy.between(original.catalog().calls(), target.calls())) {
            try {
                Result result = generate(new CallExpansion(original, target, policy, uncallable), lacksRoom);
                distinct.putIfAbsent(result.program().lowering(), result);
            } catch (InputException refusal) {
                refusals.add(refusal);
            }
        }
        if (distinct.isEmpty()) {
            throw refusals.get(0);
        }
        Result best = shortest(distinct.values(), false);
        best = fits(best) ? best : shortest(distinct.values(), true);
        if (!fits(best)) {
            throw tooLong(best.program().lines(), " even when shrunk");
        }
        return best;
    }

    private boolean fits(Result result) {
        return result.program().length() <= target.model().capacity();
    }

    private Result generate(CallExpansion expansion, boolean lacksRoom) {
        Map<String, InstructionCopy> starts = expansion.copies();
        List<TargetInstruction> code = JumpCleanup.of(
                new CodeLayout(original, target, replacements).write(starts.values()), starts.values(), target);
        LabelAllocation labels = new LabelAllocation(original, target, code, starts);
        List<ProgramLine> lines = LiftCorrection.of(
                code.stream().flatMap(allocation::settle).map(labels::settle).toList(), target);
        DecodedProgram program = Optional.of(lines)
                .filter(all -> ProgramLine.sizeOf(all) <= DecodedProgram.MOST_STEPS)
                .flatMap(all -> DecodedProgram.assemble(target, all, List.of(), names(labels)))
                .orElseThrow(() -> tooLong(lines, ""));
        return new Result(program, labels.entries(), expansion, false, lacksRoom);
    }

    /** The names of a source follow their labels and registers. */
    private Names names(LabelAllocation allocated) {
        Names old = original.decoded().names();
        Map<String, String> labels = new LinkedHashMap<>();
        old.labels().forEach((name, label) -> allocated.newNameOf(label).ifPresent(now -> labels.put(name, now)));
        Map<Integer, Integer> moves = allocation.of(VirtualRegister.Kind.REGISTER);
        Map<String, Integer> registers = new LinkedHashMap<>();
        old.registers().forEach((name, number) -> {
            if (moves.containsKey(number) || allocation.indexed().hasRegister(number)) {
                registers.put(name, moves.getOrDefault(number, number));
            }
        });
        return new Names("", labels, registers);
    }

    private Result shortest(Collection<Result> results, boolean shrunk) {
        Places kept = allocation
                .kept()
                .and(Places.X)
                .and(Places.ANGLE)
                .and(Places.FORMAT)
                .and(Places.FLAGS);
        return results.stream()
                .map(result -> {
                    Shrinker shrinker =
                            new Shrinker(result.program(), new Promise(result.entryPoints(), kept, original.results()));
                    return new Result(
                            (shrunk ? shrinker.shrink() : shrinker.tidy()).decoded(),
                            result.entries(),
                            result.expansion(),
                            shrunk,
                            result.lacksRoom());
                })
                .min(Comparator.comparingInt(result -> result.program().length()))
                .orElseThrow();
    }

    /** Names the steps that find no room, and those that have grown most. */
    private InputException tooLong(List<ProgramLine> lines, String how) {
        List<Step> steps = lines.stream().flatMap(line -> line.steps().stream()).toList();
        int capacity = target.model().capacity();
        StepNotes faults = new StepNotes(original.listing());
        steps.subList(capacity, steps.size()).forEach(step -> faults.add(step.line(), "no room is left"));
        for (ProgramLine line : original.decoded().lines()) {
            long size =
                    steps.stream().filter(step -> step.line() == line.origin()).count();
            if (line.size() > 0 && size >= line.size() + COSTLY) {
                faults.add(line.origin(), line + " takes " + size + " steps, " + whyCostly(line, size));
            }
        }
        String summary = "the translation needs " + steps.size() + " steps" + how + ", and the " + target.model()
                + " has " + capacity;
        return new InputException(Stream.concat(Stream.of(summary), faults.lines().stream())
                .map(line -> Note.fault(Location.NOWHERE, line))
                .toList());
    }

    private String whyCostly(ProgramLine line, long size) {
        Node node = original.decoded().lowering().node(line.origin());
        Replacement replacement = replacements.getOrDefault(node, Replacement.NONE);
        boolean copied = replacement.size() > 0
                && size >= 2L * replacement.size()
                && original.graph().depth(node) > 0;
        if (replacement.all().count() > 1) {
            return "since the " + target.model() + " builds it from other instructions"
                    + (copied ? ", in each copy of its routine" : "");
        }
        return copied
                ? "since its routine is copied in line at each call"
                : "with the jumps, labels and stack lift that it needs on the " + target.model();
    }
}
