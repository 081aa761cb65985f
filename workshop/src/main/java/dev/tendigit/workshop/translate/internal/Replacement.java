package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What stands for one instruction of the original, apart from where it leads.
 *
 * @param afterwards for a test, what must follow on either way out of it if the stack is still needed there
 * @param inverted for a test, whether it skips just when the original does not
 * @param idiom what it was made from, which tells when it is right
 */
record Replacement(List<TargetInstruction> code, List<TargetInstruction> afterwards, boolean inverted, Idiom idiom) {
    static final Idiom EXACT = Idiom.of("");
    static final Replacement NONE = of(List.of());

    static Replacement of(List<TargetInstruction> code) {
        return new Replacement(code, List.of(), false, EXACT);
    }

    static Replacement of(ProgramLine... lines) {
        return of(Stream.of(lines).map(TargetInstruction::of).toList());
    }

    Stream<TargetInstruction> all() {
        return Stream.concat(code.stream(), afterwards.stream());
    }

    int size() {
        return all().mapToInt(instruction -> instruction.line().size()).sum();
    }

    boolean anyMatch(Predicate<Operation> test) {
        return all().anyMatch(instruction -> test.test(instruction.line().operation()));
    }

    Replacement after(TargetInstruction first) {
        return new Replacement(Stream.concat(Stream.of(first), code.stream()).toList(), afterwards, inverted, idiom);
    }

    /** With its spares numbered from 0, so that all replacements share the same few. */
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
                afterwards.stream().map(renumber).toList(),
                inverted,
                idiom);
    }
}
