package dev.tendigit.architecture.toy;

import static dev.tendigit.core.spi.operation.Operation.doing;
import static java.util.stream.Collectors.joining;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.SharedFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The toy's keys and instructions. A row's code is its place in the table, and every step takes 100 ms. */
final class InstructionTable {
    static final int INDEX = 7;

    static final Keyboard KEYBOARD = new Keyboard(
            true,
            Map.of("2nd", ""),
            "2nd GTO STO RCL I",
            "ENTER CHS EEX CLX",
            "- 7 8 9",
            "+ 4 5 6",
            "* 1 2 3",
            "CUBE 0 . R/S");

    private static final List<Operation> OPERATIONS = new ArrayList<>();
    private static final List<Instruction> INSTRUCTIONS = new ArrayList<>();

    /** A function that no other model has. */
    private static final class Cube implements MathFunction {
        @Override
        public long apply(long y, long x, Registers registers) {
            return Arithmetic.multiply(Arithmetic.multiply(x, x), x);
        }

        @Override
        public FunctionSignature signature() {
            return FunctionSignature.OF_X.unbounded();
        }
    }

    static {
        add("R/S", doing(Control.STOP));
        for (int n = 0; n <= 9; n++) {
            add("" + n, doing(EntryKey.DIGIT).operand(n));
        }
        add(".", doing(EntryKey.POINT));
        add("EEX", doing(EntryKey.EEX));
        add("CHS", doing(EntryKey.CHS));
        add("ENTER", doing(Effect.ENTER));
        add("CLX", doing(Effect.CLEAR_X));
        add("+", doing(Effect.DROP).function(SharedFunction.ADD));
        add("-", doing(Effect.DROP).function(SharedFunction.SUBTRACT));
        add("*", doing(Effect.DROP).function(SharedFunction.MULTIPLY));
        add("CUBE", doing(Effect.REPLACE_X).function(new Cube()));
        add("2nd *", "SQRT", doing(Effect.REPLACE_X).function(SharedFunction.SQUARE_ROOT));
        add("2nd +", "x=0", doing(Conditional.X_IS_ZERO));
        add("2nd R/S", "PAUSE", doing(Control.PAUSE));
        add(
                "2nd I",
                "DSI",
                doing(Control.COUNT_DOWN)
                        .operand(INDEX)
                        .function(SharedFunction.MINUS_ONE)
                        .number(Packed.ONE));

        for (Effect effect : List.of(Effect.STORE, Effect.RECALL)) {
            String key = effect == Effect.STORE ? "STO" : "RCL";
            for (int n = 0; n < INDEX; n++) {
                add(key + " " + n, doing(effect).operand(n));
            }
            add(key + " I", doing(effect).operand(INDEX));
            add("2nd " + key, key + " IND", doing(effect).indirect(INDEX).registers(Places.registers(0, INDEX - 1)));
        }
        for (int step = 1; step <= Toy.STEPS; step++) {
            add(
                    "GTO " + step / 10 + " " + step % 10,
                    "GTO " + Digits.padded(step, 2),
                    doing(Control.GO_TO).operand(step));
        }
        add("GTO I", doing(Control.GO_TO).indirect(INDEX));
        KEYBOARD.define(
                new Command(KEYBOARD.keys("2nd CLX"), doing(Effect.NOTHING).named("CLEAR PRGM")));
    }

    private InstructionTable() {}

    private static void add(String keys, Operation.Builder row) {
        add(keys, keys, row);
    }

    private static void add(String keys, String name, Operation.Builder row) {
        Command command = KEYBOARD.define(
                new Command(KEYBOARD.keys(keys), row.cost(Cost.ofMillis(100)).named(name)));
        String keycodes = command.keys().stream()
                .map(key -> Digits.padded(key.keycode(), 2))
                .collect(joining(" "));
        INSTRUCTIONS.add(new Instruction(OPERATIONS.size(), keycodes, keys, name));
        OPERATIONS.add(command.operation());
    }

    static Operation operation(int code) {
        return OPERATIONS.get(code);
    }

    static Instruction instruction(int code) {
        return code >= 0 && code < INSTRUCTIONS.size() ? INSTRUCTIONS.get(code) : null;
    }

    static Instruction recording(List<Key> keys) {
        String names = Key.names(keys);
        return INSTRUCTIONS.stream()
                .filter(step -> step.keys().equals(names))
                .findFirst()
                .orElse(null);
    }
}
