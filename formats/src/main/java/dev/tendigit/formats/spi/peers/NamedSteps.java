package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.layout.StepNames;
import dev.tendigit.formats.spi.file.Source;
import java.util.ArrayList;
import java.util.List;

/** Collects the steps of a file that has one name a line and no prose, as other emulators' files have. */
public final class NamedSteps {
    private final MachineModel model;
    private final Source source;
    private final StepNames names;
    private final List<Step> steps = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    public NamedSteps(MachineModel model, Source source) {
        this.model = model;
        this.source = source;
        names = new StepNames(model);
    }

    public void remark(String text) {
        remarks.add(text);
    }

    /** Adds the steps named on a line, which may end in a comment after a semicolon. */
    public void add(int line, String text) {
        String[] parts = text.split(";", 2);
        String name = parts[0].strip();
        StepNames.Named named = names.read(
                name, steps.isEmpty() ? null : steps.get(steps.size() - 1).instruction());
        if (named == null) {
            throw source.refusal(line, names.whyUnknown(name));
        }
        String comment = parts.length > 1 ? parts[1].strip() : "";
        steps.addAll(Step.ofLine(line, named.steps(), comment, remarks));
        remarks.clear();
        if (steps.size() > model.capacity()) {
            throw source.tooManySteps(model, line);
        }
    }

    public Listing listing() {
        return Listing.of(model, List.of()).withSteps(steps, remarks);
    }
}
