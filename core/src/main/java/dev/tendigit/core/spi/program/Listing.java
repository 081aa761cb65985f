package dev.tendigit.core.spi.program;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A program with all that its file said. */
public record Listing(
        MachineModel model,
        ListingHeader heading,
        List<Step> steps,
        List<String> closingRemarks,
        Preset preset,
        List<Note> notes,
        Names names)
        implements Program {
    public Listing {
        steps = List.copyOf(steps);
        notes = List.copyOf(notes);
        closingRemarks = ListingHeader.oneLineEach(closingRemarks);
    }

    /** The whole of a program that came through the public interface. */
    public static Listing of(Program program) {
        return (Listing) program;
    }

    public static Listing of(MachineModel model, List<Step> steps) {
        return new Listing(model, ListingHeader.NONE, steps, List.of(), Preset.NONE, List.of(), Names.NONE);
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

    /** A step from 1 to the model's capacity, with its comments. */
    public Step step(int number) {
        return number <= steps.size() ? steps.get(number - 1) : Step.of(model.filler());
    }

    /** What a step from 1 to the model's capacity holds. */
    public Instruction at(int step) {
        return step <= steps.size() ? steps.get(step - 1).instruction() : model.filler();
    }

    /** The labels of its lowering, or on a machine whose jumps name steps, the steps that have been given names. */
    public List<Label> labels(Lowering program) {
        if (model.hasLabels()) {
            return program.labels();
        }
        return names.labels().values().stream()
                .filter(step ->
                        step.matches("\\d\\d") && !step.equals("00") && Integer.parseInt(step) <= model.capacity())
                .distinct()
                .sorted()
                .map(step -> new Label(step, Integer.parseInt(step), Integer.parseInt(step)))
                .toList();
    }

    /** What a step is {@linkplain Keyboard#nameOf called} where it stands. */
    public String nameOf(int step) {
        return model.keyboard().nameOf(step > 1 ? at(step - 1) : null, at(step));
    }

    @Override
    public String toListing() {
        return ProgramCodec.installed().text(this);
    }

    public Listing withSteps(List<Step> changed, List<String> closing) {
        return new Listing(model, heading, changed, closing, preset, notes, names);
    }

    public Listing with(ListingHeader changed) {
        return new Listing(model, changed, steps, closingRemarks, preset, notes, names);
    }

    public Listing with(Preset changed) {
        return new Listing(model, heading, steps, closingRemarks, changed, notes, names);
    }

    public Listing with(Names changed) {
        return new Listing(model, heading, steps, closingRemarks, preset, notes, changed);
    }

    public Listing withNotes(List<Note> changed) {
        return new Listing(model, heading, steps, closingRemarks, preset, changed, names);
    }

    /** Without the filler at its end, unless that has comments. */
    public Listing trimmed() {
        int end = steps.size();
        while (end > 0 && isFiller(steps.get(end - 1)) && !steps.get(end - 1).hasComments()) {
            end--;
        }
        return withSteps(steps.subList(0, end), closingRemarks);
    }

    /** The preset as a listing states it. The image of a whole memory has every register, and its zeros go unsaid. */
    public Preset statedPreset() {
        return preset.registers().size() < model.registers().size()
                ? preset
                : preset.withRegisters(preset.usedRegisters());
    }

    /** A register as a message calls it: by its name in the source, by its letter, or else as {@code R2}. */
    public String spellRegister(int number) {
        for (Map.Entry<String, Integer> letter : model.letteredRegisters().entrySet()) {
            if (letter.getValue() == number && !names.registers().containsValue(number)) {
                return letter.getKey();
            }
        }
        return names.spellRegister(number);
    }

    /** Its notes, and one more if it has presets that a program card cannot bring into the machine. */
    public List<Note> notesAsCard(String file) {
        Preset carried = model.hasDataCards() ? preset.modes() : Preset.NONE;
        Preset stated = preset.withRegisters(preset.usedRegisters()).on(CardKind.PROGRAM);
        if (preset.card().isData() || stated.equals(carried)) {
            return notes;
        }
        String left = model.hasDataCards() ? "registers and stack" : "presets";
        Note note = new Note(
                Note.Kind.HINT,
                Location.of(file, 0),
                "a program card does not bring the file's " + left + " into the machine; loading the file does");
        return Stream.concat(notes.stream(), Stream.of(note)).toList();
    }

    /** What is left of it in program memory, where only a source still tells of its file and lines. */
    public Listing asStored() {
        List<Step> stored = new ArrayList<>();
        for (Step step : steps) {
            stored.add(names.isFromSource() ? step : new Step(step.instruction(), step.comment(), step.remarks(), 0));
        }
        return new Listing(
                        model,
                        heading.unclipped(),
                        stored,
                        closingRemarks,
                        statedPreset().on(CardKind.PROGRAM),
                        List.of(),
                        names)
                .trimmed();
    }

    private boolean isFiller(Step step) {
        return step.instruction().code() == model.filler().code();
    }
}
