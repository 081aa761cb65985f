package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.List;

/** Collects the steps of a file that has no prose among them, as other emulators' files have. Faults go to its report. */
public final class NamedSteps {
    private final MachineModel model;
    private final ReadReport report;
    private final ReadOptions options;
    private final StepNames names;
    private final List<Step> steps = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    public NamedSteps(MachineModel model, InputFile source, ReadOptions options) {
        this.model = model;
        this.options = options;
        report = source.report();
        names = new StepNames(model);
    }

    public void remark(String text) {
        remarks.add(text);
    }

    /** Adds the steps named on a line, which may end in a comment after a semicolon. */
    public void add(int line, String text) {
        if (isOverfull()) {
            return;
        }
        String[] parts = text.split(";", 2);
        String name = parts[0].strip();
        StepNames.Named named = names.read(
                name, steps.isEmpty() ? null : steps.get(steps.size() - 1).instruction());
        String comment = parts.length > 1 ? parts[1].strip() : "";
        if (names.dialect().prints(name)) {
            add(line, names.inPlaceOfPrinting(name, line, options, report), comment);
        } else if (named == null) {
            report.fault(line, () -> names.whyUnknown(name));
        } else {
            add(line, named.steps(), comment);
        }
    }

    /** Adds the step with this internal code, unless it is one of those that stand in memory and are no steps. */
    public void addCode(int line, int code, List<Integer> markers) {
        Instruction instruction = model.instruction(code);
        if (instruction != null) {
            add(line, List.of(instruction), "");
        } else if (!markers.contains(code)) {
            report.fault(line, "the code " + code + " is no step of the " + model.name());
        }
    }

    private void add(int line, List<Instruction> instructions, String comment) {
        if (!isOverfull()) {
            steps.addAll(Step.ofLine(line, instructions, comment, remarks));
            remarks.clear();
        }
    }

    /** Far more than the model holds: the rest of the file cannot change the verdict. */
    private boolean isOverfull() {
        return steps.size() + report.faults() > 10 * model.capacity();
    }

    public Listing listing() {
        return Listing.of(model, List.of()).withSteps(steps, remarks);
    }
}
