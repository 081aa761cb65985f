package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.NumberSpelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What stands for one instruction of the original, apart from where it leads.
 *
 * @param afterwards for a test, what must follow on either way out of it if the stack is still needed there
 */
record Replacement(List<TargetInstruction> code, List<TargetInstruction> afterwards) {
    static final Replacement NONE = of(List.of());

    /** The first two spares are the idioms' own. */
    private static final int FIRST_FOR_SAVING = 2;

    private static final Pattern REGISTER = Pattern.compile("(.*) \\{(\\w+)}");

    static Replacement of(List<TargetInstruction> code) {
        return new Replacement(code, List.of());
    }

    /** An idiom, around which the spoiled levels that are still needed are saved in spare registers. */
    static Replacement of(Idiom idiom, Operation operation, Places live, InstructionCatalog target) {
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        int spare = FIRST_FOR_SAVING;
        for (StackRegister level : StackRegister.values()) {
            if (idiom.spoils().among(live).has(Places.of(level))) {
                String register = "{" + (char) ('a' + spare++) + "}";
                before.add(saving(requireNonNull(operation.move(true).source(level)), register, target));
                after.add(restoring(level, register, target));
            }
        }
        before.add(idiom.steps());
        after.add(0, idiom.afterwards());
        if (!operation.isTest()) {
            before.addAll(after);
            after.clear();
        }
        return new Replacement(read(before, operation, target), read(after, operation, target));
    }

    private static String saving(StackRegister level, String register, InstructionCatalog target) {
        return level == StackRegister.LAST_X
                ? "STO {a}, CLX, LASTx, STO " + register + ", CLX, RCL {a}"
                : inX(level, "STO " + register, target);
    }

    private static String restoring(StackRegister level, String register, InstructionCatalog target) {
        return level == StackRegister.LAST_X
                ? "STO {a}, CLX, RCL " + register + ", ABS, CLX, RCL {a}"
                : inX(level, "CLX, RCL " + register, target);
    }

    /** These steps, while a level of the stack is brought down to X. */
    private static String inX(StackRegister level, String steps, InstructionCatalog target) {
        return switch (level) {
            case Y -> "x<>y, " + steps + ", x<>y";
            case Z -> "RDN, RDN, " + steps + ", RDN, RDN";
            case T -> (target.all(Effect.ROLL_UP).isEmpty() ? "RDN, RDN, RDN, " : "RUP, ") + steps + ", RDN";
            case X, LAST_X -> steps;
        };
    }

    private static List<TargetInstruction> read(List<String> texts, Operation operation, InstructionCatalog target) {
        List<TargetInstruction> code = new ArrayList<>();
        boolean disabled = false;
        for (String word : String.join(",", texts).split(",", -1)) {
            if (!word.isBlank()) {
                TargetInstruction instruction = read(word.strip(), operation, target);
                boolean lifts = LiftState.isHeededBy(instruction.line().operation()) && !disabled;
                code.add(lifts ? instruction.needing(LiftState.ENABLED) : instruction);
                disabled = instruction.line().operation().lift() == Lift.DISABLE;
            }
        }
        return code;
    }

    private static TargetInstruction read(String word, Operation operation, InstructionCatalog target) {
        Matcher register = REGISTER.matcher(word);
        if (register.matches()) {
            return TargetInstruction.of(target.named(register.group(1) + " 1").orElseThrow())
                    .in(slot(register.group(2), operation));
        }
        if (word.contains(" :")) {
            return TargetInstruction.of(target.doing(word.startsWith("LBL") ? Control.LABEL : Control.GO_TO))
                    .at(word.substring(word.indexOf(':')));
        }
        if (word.matches("[0-9]+")) {
            return TargetInstruction.of(NumberSpelling.shortest(target, Packed.round(Long.parseLong(word), 0)));
        }
        TargetInstruction instruction = TargetInstruction.of(target.named(word).orElseThrow());
        return instruction.is(Control.COUNT_DOWN) ? instruction.in(slot("r", operation)) : instruction;
    }

    private static VirtualRegister slot(String name, Operation operation) {
        if (name.equals("r")) {
            boolean flag = operation.footprint().namedRegisters().isEmpty();
            return new VirtualRegister(
                    flag ? VirtualRegister.Kind.FLAG : VirtualRegister.Kind.REGISTER, operation.operand());
        }
        return Character.isDigit(name.charAt(0))
                ? VirtualRegister.register(Integer.parseInt(name))
                : new VirtualRegister(VirtualRegister.Kind.SPARE, name.charAt(0) - 'a');
    }

    Stream<TargetInstruction> all() {
        return Stream.concat(code.stream(), afterwards.stream());
    }

    int size() {
        return all().mapToInt(instruction -> instruction.line().size()).sum();
    }

    /** This replacement with its spares numbered from 0, so that all replacements share the same few. */
    Replacement compact() {
        List<VirtualRegister> spares = all().map(TargetInstruction::slot)
                .filter(slot -> slot != null && slot.kind() == VirtualRegister.Kind.SPARE)
                .distinct()
                .toList();
        UnaryOperator<TargetInstruction> renumber = instruction -> instruction.slot() != null
                        && spares.contains(instruction.slot())
                ? instruction.in(new VirtualRegister(VirtualRegister.Kind.SPARE, spares.indexOf(instruction.slot())))
                : instruction;
        return new Replacement(
                code.stream().map(renumber).toList(),
                afterwards.stream().map(renumber).toList());
    }
}
