package dev.tendigit.core.spi.model;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that sets one model apart. A model's module registers its subclass as a service of type {@link Model}. */
public abstract class MachineModel implements Model {
    /** No model has more than a byte for a step. */
    private static final int CODES = 256;

    private final String id;
    private final String name;
    private final String extension;
    private final int capacity;
    private final int firstRegister;
    private final int lastRegister;
    private final List<Integer> registers;
    private volatile @Nullable Map<Integer, String> operands;
    private volatile @Nullable Boolean hasLabels;

    protected MachineModel(
            String id, String name, String extension, int capacity, int firstRegister, int lastRegister) {
        this.id = id;
        this.name = name;
        this.extension = extension;
        this.capacity = capacity;
        this.firstRegister = firstRegister;
        this.lastRegister = lastRegister;
        List<Integer> numbers = new ArrayList<>();
        for (int number = firstRegister; number <= lastRegister; number++) {
            numbers.add(number);
        }
        registers = List.copyOf(numbers);
    }

    /** The whole of a model that came through the public interface. */
    public static MachineModel of(Model model) {
        return (MachineModel) model;
    }

    /** Every model. The default comes first, so that it wins wherever the first that fits is taken. */
    public static List<MachineModel> all() {
        List<MachineModel> models = new ArrayList<>();
        for (Model model : Model.all()) {
            models.add(of(model).isUsual() ? 0 : models.size(), of(model));
        }
        return models;
    }

    /** As {@link Model#named}. */
    public static MachineModel named(String name) {
        return of(Model.named(name));
    }

    /** The model with this id or name, in any letter case, or null. */
    public static @Nullable MachineModel find(String name) {
        try {
            return named(name);
        } catch (InputException unknown) {
            return null;
        }
    }

    /** The model that a user gets without choosing one. */
    public static MachineModel usual() {
        return all().get(0);
    }

    /** The ids, as a choice in a message. */
    public static String ids() {
        return Model.all().stream()
                .map(Model::id)
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\w+)$", " or $1");
    }

    @Override
    public final Calculator newCalculator() {
        return newCalculator(Storage.NONE);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String name() {
        return name;
    }

    /** The extension of its listings, with the point. */
    public final String extension() {
        return extension;
    }

    @Override
    public final int capacity() {
        return capacity;
    }

    public final int firstRegister() {
        return firstRegister;
    }

    public final int lastRegister() {
        return lastRegister;
    }

    @Override
    public final List<Instruction> instructions() {
        List<Instruction> instructions = new ArrayList<>();
        for (int code = 0; code < CODES; code++) {
            Instruction instruction = instruction(code);
            if (instruction != null) {
                instructions.add(instruction);
            }
        }
        return List.copyOf(instructions);
    }

    /** What unused memory holds, which is the code of all zeros. */
    public final Instruction filler() {
        return requireNonNull(instruction(0));
    }

    @Override
    public final List<Integer> registers() {
        return registers;
    }

    /**
     * Gives the number back if a register has it.
     *
     * @throws InputException if none has
     */
    public final int checkRegister(int number) {
        if (number < firstRegister() || number > lastRegister()) {
            throw new InputException("the " + name() + " has no register " + number + ": they run from "
                    + firstRegister() + " to " + lastRegister());
        }
        return number;
    }

    /**
     * The number of a register written as {@code 13} or as on the keyboard, {@code .3} or {@code A}.
     *
     * @throws InputException if there is none
     */
    public final int registerNamed(String name) {
        Integer lettered = letteredRegisters().get(name.toUpperCase(Locale.ROOT));
        if (lettered != null) {
            return lettered;
        }
        if (!name.matches("\\.\\d|\\d{1,4}")) {
            throw new InputException("a register is a number such as 7, unlike " + InputException.quote(name));
        }
        return checkRegister(Integer.parseInt(name.replace('.', '1')));
    }

    /** What follows STO to reach a register, such as {@code .3} or {@code A}; or null if only an index reaches it. */
    public final @Nullable String operandOf(int register) {
        return operands().get(register);
    }

    private Map<Integer, String> operands() {
        Map<Integer, String> known = operands;
        if (known == null) {
            known = new HashMap<>();
            for (Command command : keyboard().commands()) {
                if (command.action() == Effect.STORE && !command.operation().isIndirect()) {
                    known.put(
                            command.operand(),
                            command.name().substring(command.name().lastIndexOf(' ') + 1));
                }
            }
            operands = known;
        }
        return known;
    }

    /** The registers that an operation has a use of its own for. One that clears or shows them all has none. */
    public final Places registersUsedBy(Operation operation) {
        Places named = operation.footprint().namedRegisters();
        return named.registerNumbers().containsAll(operands().keySet()) ? Places.NONE : named;
    }

    /** Whether a label is an instruction. Otherwise a jump names a step. */
    public final boolean hasLabels() {
        Boolean known = hasLabels;
        if (known == null) {
            known = keyboard().commands().stream().anyMatch(command -> command.action() == Control.LABEL);
            hasLabels = known;
        }
        return known;
    }

    /** A step's number as a listing has it: with three digits where memory has more than a hundred steps. */
    public final String stepNumber(int step) {
        return Digits.padded(step, capacity > 100 ? 3 : 2);
    }

    /**
     * Gives the number back if a step has it.
     *
     * @throws InputException if none has
     */
    public final int checkStep(int step) {
        if (step < 1 || step > capacity) {
            throw new InputException("the " + name + " has no step " + step + ": they run from 1 to " + capacity);
        }
        return step;
    }

    @Override
    public final String toString() {
        return name();
    }

    public abstract NumberEntry newEntry();

    public abstract Keyboard keyboard();

    /** The shape of a display. A point that takes no position shares that of the character before it. */
    public record Window(int positions, boolean pointTakesPosition) {}

    public abstract Window window();

    /** Whether the display has this format. */
    public boolean shows(DisplayFormat format) {
        return true;
    }

    /** Whether this is the model that a user gets without choosing one. */
    public boolean isUsual() {
        return false;
    }

    @Override
    public List<Integer> flags() {
        return List.of();
    }

    /** Whether its registers can hold minus zero. */
    public boolean hasMinusZero() {
        return false;
    }

    /** Whether the R/S key leaves a number open, so that the typing keys with which a program goes on join it. */
    public boolean runsWithNumberOpen() {
        return false;
    }

    /** What its registers hold when they are given this number. */
    public final Decimal held(Decimal number) {
        return number.isZero() && !hasMinusZero() ? Decimal.ZERO : number;
    }

    /** Whether an error makes the display blink. */
    public boolean blinks() {
        return false;
    }

    /** Whether {@code :card} means anything. */
    public boolean hasCardReader() {
        return false;
    }

    /**
     * What {@code shrink} and {@code translate} need to know of it.
     *
     * @throws InputException if its programs cannot be rewritten
     */
    public RewriteRules rewriteRules() {
        throw new InputException("programs for the " + name + " cannot be rewritten");
    }

    /** The numbers of the registers that the keyboard names by a capital letter. */
    public Map<String, Integer> letteredRegisters() {
        return Map.of();
    }

    /** Whether its cards have two sides, carry flags and modes with a program, and may carry data instead. */
    public boolean hasDataCards() {
        return false;
    }

    /** Whether {@code :catch} and {@code :wait} mean anything. */
    public boolean takesKeysInPause() {
        return false;
    }

    /** The instruction with this code, or null if no step can hold it. */
    public abstract @Nullable Instruction instruction(int code);

    /** The steps that these keys record, or null unless they make whole steps. */
    public abstract @Nullable List<Instruction> record(List<Key> keys);

    /** Lowers a whole memory, which has step 1 at index 1, into operations. It may be longer than the machine's. */
    public abstract Lowering lower(int[] codes);
}
