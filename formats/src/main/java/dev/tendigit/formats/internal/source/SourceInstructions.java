package dev.tendigit.formats.internal.source;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One model's instructions as a source needs them: from a statement to its steps, and from steps to what they do. */
final class SourceInstructions {
    final MachineModel model;
    final StepNames stepNames;
    final Vocabulary vocabulary;

    /** The operations that a program can hold. */
    final List<Operation> all;

    /** Without them a jump names a step, and a source's labels take none. */
    final boolean hasLabels;

    SourceInstructions(MachineModel model) {
        this.model = model;
        hasLabels = model.hasLabels();
        stepNames = new StepNames(model);
        vocabulary = Vocabulary.of(model);
        all = model.keyboard().commands().stream()
                .filter(command -> model.record(command.keys()) != null)
                .map(Command::operation)
                .toList();
    }

    /** The steps of one statement without a name, or null if the text is none. */
    StepNames.@Nullable Named read(String text) {
        String plain = Statement.withoutBrackets(text);
        Numeral numeral = Numeral.parse(plain);
        if (numeral != null && numeral.losesDigitsOn(model)) {
            Numeral scientific = numeral.scientific();
            return scientific == null ? null : stepNames.read(scientific.toString(), null);
        }
        StepNames.Named named = text.endsWith(",") ? null : stepNames.read(text, null);
        String upper = plain.toUpperCase(Locale.ROOT);
        // GSB A is the letter key, on a machine that calls by one.
        List<Key> call =
                named == null && upper.startsWith("GSB ") ? vocabulary.callOf(upper.substring("GSB ".length())) : null;
        return call == null ? named : stepNames.read(Key.names(call), null);
    }

    /** The operations that these steps make up. A prefix that comes to nothing is left out. */
    List<Operation> operations(List<Instruction> steps) {
        List<Operation> operations = new ArrayList<>();
        KeySequence prefix = model.keyboard().idle();
        for (Instruction step : steps) {
            for (Key key : model.keyboard().keys(step.keys())) {
                prefix = prefix.then(key);
                Command command = prefix.command();
                if (command != null) {
                    operations.add(command.operation());
                    prefix = model.keyboard().idle();
                }
            }
        }
        return operations;
    }

    /** The operation that exactly these steps are, or null. */
    @Nullable
    Operation operation(List<Instruction> steps) {
        Command command = model.keyboard()
                .command(steps.stream()
                        .flatMap(step -> model.keyboard().keys(step.keys()).stream())
                        .toList());
        return command == null ? null : command.operation();
    }

    boolean is(List<Instruction> steps, Action action) {
        Operation operation = operation(steps);
        return operation != null && operation.action() == action;
    }

    /** Whether a number that is being keyed goes on after these steps. */
    boolean keepNumberOpen(List<Instruction> steps) {
        Operation operation = operation(steps);
        return operation != null && (operation.action() == EntryKey.CHS || operation.keepsEntry());
    }

    /** The labels that an instruction of this kind can have, in the order of the table. */
    List<String> labels(Control action) {
        return all.stream()
                .filter(operation -> operation.action() == action && !operation.isIndirect())
                .map(Operation::label)
                .toList();
    }
}
