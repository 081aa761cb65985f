package dev.tendigit.formats.internal.source;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Usage;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives each named label of a source one of the machine's own that nothing else in it uses. */
final class LabelAllocator {
    private static final Pattern CALL = Pattern.compile("(?i)GSB\\]?\\s+(" + Names.NAME + ")");

    private final SourceInstructions instructions;
    private final ReadReport report;

    /** Each {@code LBL name}, by the name's key. */
    private final Map<String, Statement> defined = new LinkedHashMap<>();

    /** The keys of the names that a step calls, and of those that a step jumps to. */
    private final Set<String> called = new HashSet<>();

    private final Set<String> jumpedTo = new HashSet<>();

    /** The keys of the names that the program's instructions tell its user to call. */
    private final Set<String> keyed = new HashSet<>();

    private final Map<String, String> labels = new LinkedHashMap<>();

    LabelAllocator(SourceInstructions instructions, List<Statement> statements, ReadReport report) {
        this.instructions = instructions;
        this.report = report;
        statements.stream().filter(Statement::definesLabel).forEach(this::define);
        for (Statement statement : statements) {
            if (statement.namesLabel() && !statement.definesLabel()) {
                (statement.text().equals("GSB") ? called : jumpedTo).add(Declared.key(statement.name()));
            }
        }
        List<String> names = defined.values().stream().map(Statement::name).toList();
        statements.stream()
                .filter(statement -> statement.namesLabel() && !defined.containsKey(Declared.key(statement.name())))
                .forEach(jump -> report.fault(
                        jump.line(),
                        () -> "unknown label " + InputException.quote(jump.name()) + "; it needs a LBL"
                                + Suggestions.nearest(jump.name(), names)));
    }

    private void define(Statement label) {
        Statement earlier = defined.putIfAbsent(Declared.key(label.name()), label);
        if (earlier != null) {
            report.fault(
                    label.line(),
                    "the label " + InputException.quote(label.name()) + " is on line " + earlier.line() + " already");
        }
    }

    /**
     * The machine's label for each name.
     *
     * @param tied the names of {@code labels:} lines, by their keys
     * @param unnamed the operations that the source has without a name
     */
    Map<String, String> allocate(Map<String, Declared> tied, List<Operation> unnamed, Usage usage) {
        usage.keys()
                .forEach(keys -> CALL.matcher(keys).results().forEach(call -> keyed.add(Declared.key(call.group(1)))));
        Set<String> numbered = unnamed.stream().map(Operation::label).collect(Collectors.toSet());
        tied.values().forEach(declared -> tie(declared, numbered));
        List<String> free = new ArrayList<>(instructions.labels(Control.LABEL));
        free.removeIf(label -> numbered.contains(label) || labels.containsValue(label));
        choose(
                defined.values().stream()
                        .filter(label -> !tied.containsKey(Declared.key(label.name())))
                        .toList(),
                free);
        return labels;
    }

    /**
     * On a machine whose jumps name steps, the step for each name.
     *
     * @param steps the first step of each statement
     */
    Map<String, String> place(Map<String, Declared> tied, ToIntFunction<Statement> steps) {
        MachineModel model = instructions.model;
        tied.values()
                .forEach(declared -> report.fault(
                        declared.line(),
                        "a label of the " + model.name() + " is the step that it stands before, and cannot be tied"));
        // A program stops after its last step just as it does at step 00.
        defined.values()
                .forEach(label -> labels.put(
                        label.name(),
                        model.stepNumber(steps.applyAsInt(label) > model.capacity() ? 0 : steps.applyAsInt(label))));
        return labels;
    }

    private void tie(Declared declared, Set<String> numbered) {
        List<String> all = instructions.labels(Control.LABEL);
        String label = all.contains(declared.place())
                ? declared.place()
                : declared.place().toUpperCase(Locale.ROOT);
        String quoted = InputException.quote(declared.name());
        Statement definition = defined.get(Declared.key(declared.name()));
        if (definition == null) {
            report.fault(declared.line(), "there is no LBL " + declared.name());
        } else if (!all.contains(label) || labels.containsValue(label)) {
            report.fault(
                    declared.line(),
                    quoted + " needs a label of the " + instructions.model.name() + " to itself, as in "
                            + declared.name() + "=1");
        } else if (numbered.contains(label)) {
            report.fault(
                    declared.line(),
                    quoted + " is tied to label " + label
                            + ", which the program also uses by number: write the name there, or tie it to another");
        }
        labels.put(definition == null ? declared.name() : definition.name(), label);
    }

    /** Labels that can be called are scarce on some models. They go first to what is called, then to entries. An entry gets one that takes the fewest keys. */
    private void choose(List<Statement> untied, List<String> free) {
        List<String> callable = instructions.labels(Control.GO_SUB);
        List<Statement> open = untied.stream()
                .sorted(Comparator.comparing(label -> callable.containsAll(free) || isOnlyJumpedTo(label)))
                .toList();
        long spare = free.stream().filter(callable::contains).count()
                - open.stream().filter(this::isCalled).count();
        boolean tooMany = open.size() > free.size();
        if (tooMany || spare < 0) {
            report.fault(
                    open.get(open.size() - 1).line(),
                    "too many labels" + (tooMany ? "" : " for GSB") + ": the program needs "
                            + (tooMany ? open.size() - free.size() : -spare) + " more than the "
                            + instructions.model.name()
                            + " has");
            return;
        }
        for (Statement label : open) {
            boolean wantsCallable = isCalled(label) || (!isOnlyJumpedTo(label) && spare-- > 0);
            String chosen = free.stream()
                    .filter(own -> callable.contains(own) == wantsCallable)
                    .min(Comparator.comparing(own -> isEntry(label) ? keysToCall(own) : -keysToCall(own)))
                    .orElse(free.get(0));
            labels.put(label.name(), chosen);
            free.remove(chosen);
        }
    }

    private boolean isCalled(Statement label) {
        return called.contains(Declared.key(label.name())) || keyed.contains(Declared.key(label.name()));
    }

    private boolean isEntry(Statement label) {
        String key = Declared.key(label.name());
        return keyed.contains(key) || !(called.contains(key) || jumpedTo.contains(key));
    }

    private int keysToCall(String label) {
        return requireNonNullElse(instructions.vocabulary.callOf(label), List.of())
                .size();
    }

    private boolean isOnlyJumpedTo(Statement label) {
        return jumpedTo.contains(Declared.key(label.name())) && !isCalled(label);
    }
}
