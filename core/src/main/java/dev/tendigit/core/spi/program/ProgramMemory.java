package dev.tendigit.core.spi.program;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps in a machine. They are kept as a listing, so that each comment follows its step through editing. */
public final class ProgramMemory {
    private final int[] codes;
    private Listing listing;
    private @Nullable Lowering lowered;

    public ProgramMemory(MachineModel model) {
        codes = new int[model.capacity() + 1];
        listing = Listing.of(model, List.of());
        Arrays.fill(codes, model.filler().code());
    }

    /** A memory with this program in it, apart from any machine. */
    public static ProgramMemory holding(Listing listing) {
        ProgramMemory memory = new ProgramMemory(listing.model());
        memory.set(listing);
        return memory;
    }

    /** The code at a step, from 1. */
    public int code(int step) {
        return codes[step];
    }

    /** The contents. They are a new object whenever the steps have changed. */
    public Listing listing() {
        return listing;
    }

    /** The steps as operations. They too are a new object whenever the steps have changed. */
    public Lowering lowered() {
        Lowering known = lowered;
        if (known == null) {
            known = listing.model().lower(codes);
            lowered = known;
        }
        return known;
    }

    /** Replaces every step. */
    public void load(Listing program) {
        set(program.asStored());
    }

    public void clear() {
        set(Listing.of(listing.model(), List.of()));
    }

    /** Makes this the given step. Later steps move down, and the last one is lost. */
    public void insert(int step, Instruction instruction) {
        List<Step> steps = allSteps();
        steps.add(step - 1, Step.of(instruction));
        List<String> closing = new ArrayList<>(steps.remove(steps.size() - 1).allComments());
        closing.addAll(listing.closingRemarks());
        set(listing.withSteps(steps, closing).trimmed());
    }

    /** Overwrites a step. Its comments stay where they are. */
    public void replace(int step, Instruction instruction) {
        if (instruction.code() != codes[step]) {
            List<Step> steps = allSteps();
            Step old = steps.get(step - 1);
            steps.set(step - 1, new Step(instruction, old.comment(), old.remarks(), 0));
            set(listing.withSteps(steps, listing.closingRemarks()).trimmed());
        }
    }

    /** Removes a step. Later steps move up, and its comments stay as remarks before the next one. */
    public void delete(int step) {
        List<Step> steps = allSteps();
        steps.add(Step.of(listing.model().filler()));
        List<String> orphans = steps.remove(step - 1).allComments();
        steps.set(step - 1, steps.get(step - 1).after(orphans));
        set(listing.withSteps(steps, listing.closingRemarks()).trimmed());
    }

    private List<Step> allSteps() {
        List<Step> steps = new ArrayList<>(listing.steps());
        steps.addAll(Collections.nCopies(
                codes.length - 1 - steps.size(), Step.of(listing.model().filler())));
        return steps;
    }

    /** Takes steps that are already as memory stores them. */
    @SuppressWarnings("ReferenceEquality") // Restoring a snapshot mostly brings the same listing back.
    public void set(Listing program) {
        if (program == listing) {
            return;
        }
        listing = program;
        lowered = null;
        List<Step> steps = program.steps();
        Arrays.fill(codes, program.model().filler().code());
        for (int i = 0; i < steps.size(); i++) {
            codes[i + 1] = steps.get(i).instruction().code();
        }
    }
}
