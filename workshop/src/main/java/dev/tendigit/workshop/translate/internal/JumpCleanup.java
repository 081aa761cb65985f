package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Takes out the labels and jumps that a {@link CodeLayout} turns out not to need. */
final class JumpCleanup {
    private final InstructionCatalog target;
    private final Set<Object> entries;
    private final List<TargetInstruction> code;

    private JumpCleanup(List<TargetInstruction> code, Collection<InstructionCopy> entries, InstructionCatalog target) {
        this.code = new ArrayList<>(code);
        this.entries = Set.copyOf(entries);
        this.target = target;
    }

    static List<TargetInstruction> of(
            List<TargetInstruction> code, Collection<InstructionCopy> entries, InstructionCatalog target) {
        JumpCleanup cleanup = new JumpCleanup(code, entries, target);
        for (int size = 0; size != cleanup.code.size(); ) {
            size = cleanup.code.size();
            cleanup.shortenJumps();
            cleanup.dropUnreached();
            cleanup.dropJumpsToNext();
        }
        return cleanup.code;
    }

    private Map<Object, Integer> labels() {
        Map<Object, Integer> labels = new HashMap<>();
        for (int i = 0; i < code.size(); i++) {
            if (is(i, Control.LABEL)) {
                labels.put(labelOf(i), i);
            }
        }
        return labels;
    }

    /** Each jump goes to the last label on its way before something is done. */
    private void shortenJumps() {
        Map<Object, Integer> labels = labels();
        for (int i = 0; i < code.size(); i++) {
            if (is(i, Control.GO_TO)) {
                Set<Integer> passed = new HashSet<>();
                int label = requireNonNull(labels.get(labelOf(i)));
                while (passed.add(label)
                        && !entries.contains(labelOf(label))
                        && (is(label + 1, Control.LABEL) || is(label + 1, Control.GO_TO))) {
                    label = requireNonNull(labels.get(labelOf(label + 1)));
                }
                TargetInstruction found = code.get(label);
                int named = passed.stream()
                        .map(code::get)
                        .filter(instruction -> instruction.label() instanceof InstructionCopy copy
                                && copy.node.operation().action() == Control.LABEL)
                        .mapToInt(instruction -> instruction.line().origin())
                        .max()
                        .orElse(found.line().origin());
                code.set(label, entries.contains(labelOf(label)) ? found : found.from(named));
                code.set(i, code.get(i).at(labelOf(label)));
            }
        }
    }

    private void dropUnreached() {
        Set<Object> used = new HashSet<>(entries);
        code.stream()
                .filter(instruction -> !instruction.is(Control.LABEL))
                .map(TargetInstruction::label)
                .filter(Objects::nonNull)
                .forEach(used::add);
        code.removeIf(instruction -> instruction.is(Control.LABEL) && !used.contains(instruction.label()));
        for (int i = 0; i < code.size(); i++) {
            while (leaves(i) && i + 1 < code.size() && !is(i + 1, Control.LABEL)) {
                code.remove(i + 1);
            }
        }
    }

    private void dropJumpsToNext() {
        for (int i = 0; i < code.size(); i++) {
            if (is(i, Control.GO_TO) && leaves(i) && standsAt(labelOf(i), i + 1)) {
                code.remove(i);
            } else if (code.get(i).isTest()
                    && is(i + 2, Control.GO_TO)
                    && standsAt(labelOf(i + 1), i + 3)
                    && !standsAt(labelOf(i + 2), i + 3)) {
                Optional<ProgramLine> opposite =
                        target.opposite(code.get(i).line().operation());
                if (opposite.isPresent()) {
                    code.set(i, code.get(i).with(opposite.get()));
                    code.remove(i + 1);
                }
            }
        }
    }

    /** Whether a label is among those that stand together from this index on. */
    private boolean standsAt(Object label, int index) {
        return is(index, Control.LABEL) && (labelOf(index).equals(label) || standsAt(label, index + 1));
    }

    private boolean leaves(int index) {
        return (is(index, Control.RETURN) && !code.get(index).resumes())
                || (is(index, Control.GO_TO) && !code.get(index - 1).isTest());
    }

    private boolean is(int index, Action action) {
        return index < code.size() && code.get(index).is(action);
    }

    private Object labelOf(int index) {
        return requireNonNull(code.get(index).label());
    }
}
