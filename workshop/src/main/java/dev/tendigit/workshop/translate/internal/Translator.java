package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.RegisterNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Ports a program between any two models. The translation keeps each live level of the stack where the original has it,
 * so every instruction is replaced by itself; registers, calls, labels and lift are then settled for the whole.
 */
public final class Translator {
    private Translator() {}

    /**
     * Translates a program from these entries, or from its usual ones if none is named.
     *
     * @throws InputException with a line for each thing that stands in the way
     */
    public static TranslatedProgram translate(Listing listing, List<String> entries, InstructionCatalog target) {
        if (listing.instructions().isEmpty()) {
            throw new InputException("the program has no steps");
        }
        OriginalProgram original = OriginalProgram.of(listing, entries, target);
        try {
            return translate(original, target, List.of());
        } catch (InputException refusal) {
            if (original.results().values().stream().allMatch(Places.X::has)) {
                throw refusal;
            }
            return translate(
                    original.withoutResults(),
                    target,
                    List.of(
                            "a result that the original leaves in Y, Z or T may be lost: there was no room to keep it"));
        }
    }

    private static TranslatedProgram translate(
            OriginalProgram original, InstructionCatalog target, List<String> losses) {
        Listing listing = original.listing();
        StepNotes notes = new StepNotes(listing);
        StepNotes faults = new StepNotes(listing);
        checkEntries(original, target, faults);
        checkBorrowedRegisters(original, faults);
        Map<Node, KnownValues> known = KnownValues.of(original, target);
        RegisterPlan plan = new RegisterPlan(original, target);
        Map<Node, Replacement> replacements =
                new InstructionSelection(original, target, plan, known, faults, notes).all();
        RegisterAllocation allocation = new RegisterAllocation(replacements, plan, original.catalog(), target, faults);
        faults.refuse();

        CodeGeneration.Result result = new CodeGeneration(original, target, replacements, allocation).best();
        TranslatedProgram.Doubts doubts =
                new Caveats(original, target, replacements, known, allocation, notes).note(result);
        List<String> lines = new ArrayList<>(notes.lines());
        plan.flags().forEach((was, now) -> {
            if (!was.equals(now)) {
                lines.add("flag " + was + " is now flag " + now);
            }
        });
        allocation
                .of(VirtualRegister.Kind.FLAG)
                .forEach((flag, register) -> lines.add("flag " + flag + " is now "
                        + RegisterNames.of(target.model(), register) + ", which is 0 for off and 1 for on"));
        allocation
                .of(VirtualRegister.Kind.SPARE)
                .values()
                .forEach(register ->
                        lines.add(RegisterNames.of(target.model(), register) + " now holds a working value"));

        String banked = allocation.of(VirtualRegister.Kind.REGISTER).values().stream()
                .filter(target::isSecondary)
                .sorted()
                .map(number -> RegisterNames.of(target.model(), number))
                .collect(Collectors.joining(", "));
        if (!banked.isEmpty()) {
            lines.add("to reach " + banked + " by hand, press " + target.doing(Effect.EXCHANGE_BANKS)
                    + " before and after; press it too after an overflow in such a register");
        }
        lines.addAll(losses);
        if (result.shrunk()) {
            lines.add("the translation was shrunk to make it fit");
        }
        TranslatedProgram.Memory memory = new TranslatedProgram.Memory(
                allocation.of(VirtualRegister.Kind.REGISTER),
                allocation.indexed(),
                plan.flags(),
                allocation.of(VirtualRegister.Kind.FLAG));
        return new TranslatedProgram(
                listing,
                original.decoded(),
                result.program(),
                result.entries(),
                original.results(),
                memory,
                doubts,
                lines);
    }

    private static void checkEntries(OriginalProgram original, InstructionCatalog target, StepNotes faults) {
        List<String> entries = original.entries().names();
        int keys = target.hasLabels()
                ? target.all(Control.GO_SUB).size()
                : target.model().capacity();
        for (int i = 0; i < entries.size(); i++) {
            List<Label> labels = original.decoded().labels(entries.get(i));
            for (Label label : labels.size() > 1 ? labels : List.<Label>of()) {
                faults.add(
                        label.step(),
                        "the entry label " + label.name() + " is repeated, so its key has no one meaning");
            }
            if (i >= keys) {
                faults.add(
                        labels.isEmpty() ? 1 : labels.get(0).step(),
                        "the " + target.model() + " has labels for only " + keys
                                + " entries; name those that are needed");
            }
        }
    }

    /** A test's copy of X can be made on any machine, but not the working value of a function. */
    private static void checkBorrowedRegisters(OriginalProgram original, StepNotes faults) {
        for (Node node : original.graph().nodes()) {
            Operation operation = node.operation();
            Places spoiled =
                    operation.footprint().borrows().among(original.liveness().after(node));
            if (!(operation.action() instanceof Conditional) && !spoiled.isEmpty()) {
                faults.add(
                        node.step(),
                        operation + " leaves a working value in " + spoiled
                                + ", which the program may read afterwards");
                original.graph().nodes().stream()
                        .filter(other -> other.operation().footprint().reads().hasAny(spoiled))
                        .forEach(reader -> faults.add(reader.step(), spoiled + " is read here"));
            }
        }
    }
}
