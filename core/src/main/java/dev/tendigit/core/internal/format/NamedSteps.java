package dev.tendigit.core.internal.format;

import dev.tendigit.core.internal.layout.StepNames;
import dev.tendigit.core.internal.listing.Listing;
import dev.tendigit.core.internal.listing.Loader;
import dev.tendigit.core.internal.listing.Source;
import dev.tendigit.core.internal.listing.Step;
import dev.tendigit.core.spi.machine.MachineModel;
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
            throw Loader.tooManySteps(model, source, line);
        }
    }

    public Listing listing() {
        return Listing.of(model, List.of()).withSteps(steps, remarks);
    }
}
