package dev.tendigit.formats.internal.format;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys that do by hand what loading a program does besides its steps. */
public final class SetUpKeys {
    /** One thing to do, with its keys in the keystroke notation. */
    public record Task(String description, String keys) {}

    private final Listing listing;
    private final Preset preset;
    private final List<Command> commands;
    private final MachineModel model;
    private final List<Task> tasks = new ArrayList<>();

    private SetUpKeys(Listing listing) {
        this.listing = listing;
        preset = listing.statedPreset();
        model = listing.model();
        commands = model.keyboard().commands();
    }

    /** The tasks for a program's presets and modes, in the order in which they must be done. */
    public static List<Task> of(Listing listing) {
        SetUpKeys keys = new SetUpKeys(listing);
        keys.modes();
        keys.registers();
        keys.stack();
        keys.flags();
        return keys.tasks;
    }

    /** The keys that go to the top of memory, if the model has any. */
    public static String toTop(Listing listing) {
        return listing.model().keyboard().commands().stream()
                .filter(command -> command.action() == Control.RETURN)
                .map(Command::name)
                .findFirst()
                .orElse("");
    }

    /** A register as the keyboard calls it: R1, R.0, RA. One that only an index reaches goes by its number. */
    public static String nameOf(int register, MachineModel model) {
        return "R" + requireNonNullElse(model.operandOf(register), Integer.toString(register));
    }

    private void modes() {
        AngleMode angle = preset.angle();
        if (angle != null) {
            add("Set the angle mode", keys(Effect.ANGLE_MODE, angle.ordinal()));
        }
        DisplayFormat format = preset.format();
        if (format != null) {
            add("Set the display", display(format));
        }
    }

    /** Some models set the style and the digits apart. */
    private String display(DisplayFormat format) {
        if (commands.stream().noneMatch(command -> command.action() == Effect.DISPLAY_STYLE)) {
            return keys(Effect.valueOf(format.style().name()), format.digits());
        }
        return keys(Effect.DISPLAY_STYLE, format.style().ordinal()) + " "
                + keys(Effect.DISPLAY_DIGITS, format.digits());
    }

    private String keys(Effect effect, int operand) {
        return keys(
                operation -> operation.action() == effect && operation.operand() == operand && !operation.isIndirect());
    }

    /** Those that need the index register come first, so that it can be set or cleared after them. */
    private void registers() {
        Map<Integer, Decimal> direct = new TreeMap<>();
        preset.registers().forEach((register, value) -> {
            if (model.operandOf(register) != null) {
                direct.put(register, value);
            } else {
                Operation store = find(operation -> operation.action() == Effect.STORE && operation.isIndirect())
                        .operation();
                addRegister(
                        register,
                        register + " " + store(store.operand()) + " CLX " + ReadingJson.brief(value) + " "
                                + store.name());
                direct.putIfAbsent(store.operand(), Decimal.ZERO);
            }
        });
        direct.forEach((register, value) -> addRegister(register, ReadingJson.brief(value) + " " + store(register)));
    }

    private String store(int register) {
        return "STO " + model.operandOf(register);
    }

    /** CLX leaves the stack as loading the program would. */
    private void addRegister(int register, String keys) {
        String name = listing.names().ofRegister(register);
        add("Set " + nameOf(register, model) + (name == null ? "" : ", " + name), keys + " CLX");
    }

    /** Any function sets LAST X. X is keyed before Y, so that the exchange ends the number and leaves lift enabled. */
    private void stack() {
        if (preset.stack().containsKey(StackRegister.LAST_X)) {
            add("Set LAST X", level(StackRegister.LAST_X) + " INT");
        }
        if (!preset.stack().isEmpty()) {
            add(
                    "Fill the stack",
                    Stream.of(StackRegister.T, StackRegister.Z, StackRegister.X, StackRegister.Y)
                            .map(this::level)
                            .collect(Collectors.joining(" ENTER ", "", " x<>y")));
        }
    }

    /** They come last, since keying a number may set one. */
    private void flags() {
        List<Integer> wanted = requireNonNullElse(preset.flags(), List.of());
        Calculator trial = model.newCalculator();
        tasks.forEach(task -> trial.press(task.keys()));
        for (int i = 0; i < model.flags().size(); i++) {
            int flag = model.flags().get(i);
            if (wanted.contains(flag)) {
                add("Set flag " + flag, keys(Effect.SET_FLAG, flag));
            } else if (trial.flags().get(i)) {
                add("Clear flag " + flag, keys(Effect.CLEAR_FLAG, flag));
            }
        }
    }

    private String level(StackRegister level) {
        return ReadingJson.brief(preset.stack().getOrDefault(level, Decimal.ZERO));
    }

    private void add(String description, String keys) {
        tasks.add(new Task(description, keys));
    }

    private String keys(Predicate<Operation> wanted) {
        return find(wanted).name();
    }

    private Command find(Predicate<Operation> wanted) {
        return commands.stream()
                .filter(command -> wanted.test(command.operation()))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("the " + listing.model().name() + " has no keys for the program's presets"));
    }
}
