package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes the copies out in the original's order, each with a label before it and a jump after it. */
final class CodeLayout {
    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final Map<Node, Replacement> replacements;
    private final List<TargetInstruction> code = new ArrayList<>();

    CodeLayout(OriginalProgram original, InstructionCatalog target, Map<Node, Replacement> replacements) {
        this.original = original;
        this.target = target;
        this.replacements = replacements;
    }

    List<TargetInstruction> write(Collection<InstructionCopy> entries) {
        Set<InstructionCopy> written = new HashSet<>();
        Set<InstructionCopy> waiting = new LinkedHashSet<>(entries);
        // Without labels, R/S starts the first entry from the top.
        Deque<InstructionCopy> soon = new ArrayDeque<>(
                entries.stream().limit(target.hasLabels() ? 0 : 1).toList());
        while (!waiting.isEmpty()) {
            InstructionCopy copy = soon.isEmpty()
                    ? Collections.min(waiting, Comparator.comparingInt(one -> one.node.step()))
                    : soon.pop();
            if (written.add(copy)) {
                write(copy);
                waiting.addAll(copy.next);
                waiting.removeAll(written);
                if (copy.node.operation().isTest()) {
                    soon.push(copy.next.get(1));
                }
                if (!copy.next.isEmpty() && copy.node.operation().action() != Control.GO_TO) {
                    soon.push(copy.next.get(0));
                }
            }
        }
        return code;
    }

    private void write(InstructionCopy copy) {
        Node node = copy.node;
        Replacement replacement = requireNonNull(replacements.get(node));
        code.add(instruction(Control.LABEL, copy)
                .from(original.labelAt(node).map(Label::step).orElse(node.step())));
        int first = code.size();
        switch (copy.role) {
            case PLAIN -> {
                for (TargetInstruction instruction : replacement.code()) {
                    TargetInstruction placed = instruction.label() == null
                            ? instruction
                            : instruction.at(List.of(copy, instruction.label()));
                    code.add(
                            code.size() == first && LiftState.isHeededBy(node.operation())
                                    ? placed.needing(copy.lift)
                                    : placed);
                }
            }
            case CALL -> code.add(instruction(Control.GO_SUB, copy.next.get(1)));
            case RETURN ->
                code.add(TargetInstruction.of(target.doing(Control.RETURN))
                        .needing(copy.lift)
                        .resuming(!copy.next.isEmpty()));
            case STOP ->
                code.add(TargetInstruction.of(target.doing(Control.STOP)).needing(copy.lift));
            case PASS -> {}
        }
        if (node.operation().isTest()) {
            branch(copy, replacement);
        } else if (!copy.next.isEmpty()) {
            code.add(instruction(Control.GO_TO, copy.next.get(0)));
        }
        code.subList(first, code.size()).replaceAll(instruction -> instruction.from(node.step()));
    }

    /** The test is turned round if that spares a detour for putting the stack back. */
    private void branch(InstructionCopy copy, Replacement replacement) {
        InstructionCopy holds = copy.next.get(replacement.inverted() ? 1 : 0);
        InstructionCopy skips = copy.next.get(replacement.inverted() ? 0 : 1);
        TargetInstruction test = code.get(code.size() - 1);
        Optional<ProgramLine> opposite = target.opposite(test.line().operation());
        boolean turned = opposite.isPresent()
                && !restoring(replacement, holds).isEmpty()
                && (restoring(replacement, skips).isEmpty() || holds.role == InstructionCopy.Role.PASS);
        if (turned) {
            code.set(code.size() - 1, test.with(opposite.get()));
        }
        Object detour = List.of(copy);
        code.add(instruction(Control.GO_TO, detour));
        leave(replacement, turned ? holds : skips);
        code.add(instruction(Control.LABEL, detour));
        leave(replacement, turned ? skips : holds);
    }

    private void leave(Replacement replacement, InstructionCopy towards) {
        code.addAll(restoring(replacement, towards));
        code.add(instruction(Control.GO_TO, towards));
    }

    private List<TargetInstruction> restoring(Replacement replacement, InstructionCopy towards) {
        return original.liveness().before(towards.node).hasAny(Places.STACK.and(Places.LAST_X))
                ? replacement.afterwards()
                : List.of();
    }

    private TargetInstruction instruction(Control action, Object label) {
        return TargetInstruction.of(target.doing(action)).at(label);
    }
}
