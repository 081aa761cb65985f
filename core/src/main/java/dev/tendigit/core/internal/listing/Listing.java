package dev.tendigit.core.internal.listing;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.Program;
import dev.tendigit.core.internal.format.OwnFormat;
import dev.tendigit.core.spi.machine.MachineModel;
import java.util.ArrayList;
import java.util.List;

/** A program with all that its file said. */
public record Listing(MachineModel model, Heading heading, List<Step> steps, List<String> closingRemarks, Preset preset)
        implements Program {
    public Listing {
        steps = List.copyOf(steps);
        closingRemarks = Heading.oneLineEach(closingRemarks);
    }

    public static Listing of(MachineModel model, List<Step> steps) {
        return new Listing(model, Heading.NONE, steps, List.of(), Preset.NONE);
    }

    @Override
    public String title() {
        return heading.title();
    }

    @Override
    public List<Instruction> instructions() {
        int end = steps.size();
        while (end > 0 && isFiller(steps.get(end - 1))) {
            end--;
        }
        return steps.subList(0, end).stream().map(Step::instruction).toList();
    }

    /** What a step from 1 to the model's capacity holds. */
    public Instruction at(int step) {
        return step <= steps.size() ? steps.get(step - 1).instruction() : model.filler();
    }

    @Override
    public String toListing() {
        return new OwnFormat().text(this);
    }

    public Listing withSteps(List<Step> changed, List<String> closing) {
        return new Listing(model, heading, changed, closing, preset);
    }

    public Listing with(Heading changed) {
        return new Listing(model, changed, steps, closingRemarks, preset);
    }

    public Listing with(Preset changed) {
        return new Listing(model, heading, steps, closingRemarks, changed);
    }

    /** Without the filler at its end, unless that has comments. */
    public Listing trimmed() {
        int end = steps.size();
        while (end > 0 && isFiller(steps.get(end - 1)) && !steps.get(end - 1).hasComments()) {
            end--;
        }
        return withSteps(steps.subList(0, end), closingRemarks);
    }

    /** What is left of it in program memory, where nothing tells of the file that it came from. */
    public Listing asStored() {
        List<Step> stored = new ArrayList<>();
        for (Step step : steps) {
            stored.add(new Step(step.instruction(), step.comment(), step.remarks(), 0));
        }
        return new Listing(model, heading.unclipped(), stored, closingRemarks, Preset.NONE).trimmed();
    }

    private boolean isFiller(Step step) {
        return step.instruction().code() == model.filler().code();
    }
}
