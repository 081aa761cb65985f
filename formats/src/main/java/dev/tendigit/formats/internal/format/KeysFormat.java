package dev.tendigit.formats.internal.format;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Location;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.KeyAction;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.List;
import java.util.Set;

/** The bare keystrokes that enter the program and its presets, fit for piping into {@code run}. Reading presses them on a fresh machine. */
public final class KeysFormat implements Format.TextWriter, Format.Reader {
    private static final String MODEL = "# model:";

    @Override
    public String name() {
        return "keys";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.REGISTERS, ListingPart.SETTINGS);
    }

    @Override
    public List<String> extensions() {
        return List.of(".keys");
    }

    @Override
    public String text(Listing listing) {
        Keyboard keyboard = listing.model().keyboard();
        StringBuilder text = new StringBuilder(MODEL + " " + listing.model().id() + "\n:prgm CLEAR PRGM\n");
        KeySequence prefix = keyboard.idle();
        for (Step step : listing.steps()) {
            List<Key> keys = keyboard.keys(step.instruction().keys());
            // Moving the switch keeps a prefix that is a step of its own from merging with the next key, or editing.
            text.append(prefix.isEmpty() || staysApart(prefix, keys, listing.model()) ? "" : ":run :prgm ");
            text.append(step.instruction().keys())
                    .append(step.comment().isEmpty() ? "" : "  # " + step.comment())
                    .append('\n');
            KeySequence pressed = requireNonNull(keyboard.find(keys));
            prefix = pressed.command() == null ? pressed : keyboard.idle();
        }
        text.append((":run " + SetUpKeys.toTop(listing)).strip()).append('\n');
        for (SetUpKeys.Task task : SetUpKeys.of(listing)) {
            text.append(task.keys()).append("  # ").append(task.description()).append('\n');
        }
        return text.toString();
    }

    private static boolean staysApart(KeySequence prefix, List<Key> keys, MachineModel model) {
        if (!prefix.takes(keys.get(0))) {
            return !isClearX(keys.get(0), model);
        }
        List<Instruction> steps = model.record(List.of(prefix.keys().get(0), keys.get(0)));
        return steps != null && steps.size() == 2;
    }

    /** After a shift key, CLX edits the program. */
    private static boolean isClearX(Key key, MachineModel model) {
        Command command = model.keyboard().command(List.of(key));
        return command != null && command.action() == Effect.CLEAR_X;
    }

    @Override
    public boolean recognises(InputFile source) {
        return source.lines().stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .limit(1)
                .anyMatch(line -> line.regionMatches(true, 0, ":prgm", 0, 5));
    }

    @Override
    public Listing read(InputFile source, ReadOptions choices) {
        MachineModel model = source.lines().stream()
                .filter(line -> line.regionMatches(true, 0, MODEL, 0, MODEL.length()))
                .findFirst()
                .map(line -> MachineModel.find(line.substring(MODEL.length()).strip()))
                .orElse(choices.model());
        if (model == null) {
            throw source.refusal(
                    1,
                    "keystrokes do not tell the model",
                    Remedy.of(": choose " + MachineModel.ids() + " with ", Setting.MODEL, ""));
        }
        Machine machine = Driver.newMachine(model);
        machine.program.clear();
        Vocabulary vocabulary = Vocabulary.of(model);
        KeyedPreset preset = new KeyedPreset(machine);
        for (int line = 1; line <= source.lines().size(); line++) {
            for (KeyAction stroke : strokes(source, line, machine, vocabulary)) {
                record(stroke, machine, preset, source, line);
            }
        }
        return machine.program.listing().with(preset.preset());
    }

    private static List<KeyAction> strokes(InputFile source, int line, Machine machine, Vocabulary vocabulary) {
        try {
            return Keystrokes.parse(source.lines().get(line - 1), line, machine, vocabulary)
                    .strokes();
        } catch (InputException e) {
            throw e.map(fault -> fault.at(Location.of(source.name(), line)));
        }
    }

    private static void record(KeyAction stroke, Machine machine, KeyedPreset preset, InputFile source, int line) {
        if (stroke == KeyAction.Switch.PRGM || stroke == KeyAction.Switch.RUN) {
            machine.setProgramMode(stroke == KeyAction.Switch.PRGM);
        } else if (!(stroke instanceof KeyAction.Keys word) || !machine.programMode) {
            if (!(stroke instanceof KeyAction.Keys setting && preset.press(setting.keys()))) {
                throw source.refusal(
                        line,
                        "a program's keystrokes must all stand between :prgm and :run, but for those that store numbers and set modes");
            }
        } else if (machine.position() == machine.model.capacity() && machine.prefix.isEmpty()) {
            source.tooManySteps(machine.model, line);
            source.report().conclude(false);
        } else {
            Vocabulary.after(machine.prefix, word.keys()).forEach(machine::press);
        }
    }
}
