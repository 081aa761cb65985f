package dev.tendigit.formats.internal.source;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each name of a source a label or a register that nothing else in it uses. */
final class NameAllocator {
    private final MachineModel model;
    private final StepNames stepNames;
    private final ReadReport report;
    private final List<Statement> statements;

    /** The operations of the model, and those that the source uses without a name. */
    private final List<Operation> all = new ArrayList<>();

    private final List<Operation> used = new ArrayList<>();

    NameAllocator(StepNames stepNames, Parser parser, ReadReport report) {
        this.stepNames = stepNames;
        this.report = report;
        model = stepNames.model();
        statements = parser.statements;
        for (List<Key> keys : model.keyboard().legends().values()) {
            KeySequence sequence = model.keyboard().find(keys);
            Command command = sequence == null ? null : sequence.command();
            if (command != null && model.record(keys) != null) {
                all.add(command.operation());
            }
        }
        for (Statement statement : statements) {
            if (statement.name().isEmpty()) {
                used.addAll(Parser.operations(
                        requireNonNull(parser.read(statement.text())).steps(), model));
            }
        }
    }

    /** Labels that can be called are scarce on some models. They go first to what is called, then to entries. */
    Map<String, String> labels(Map<String, Declared> given) {
        Map<String, Statement> defined = definitions();
        Set<String> callable = labelsOf(all, Control.GO_SUB);
        List<String> free = new ArrayList<>(labelsOf(all, Control.LABEL));
        used.forEach(operation -> free.remove(operation.label()));
        Map<String, String> labels = new LinkedHashMap<>();
        given.forEach((key, declared) -> {
            String label = declared.place().toUpperCase(Locale.ROOT);
            if (!defined.containsKey(key)
                    || !labelsOf(all, Control.LABEL).contains(label)
                    || labels.containsValue(label)) {
                report.fault(
                        declared.line(),
                        defined.containsKey(key)
                                ? InputException.quote(declared.name()) + " needs a label of the " + model.name()
                                        + " to itself, as in " + declared.name() + "=1"
                                : "there is no LBL " + declared.name());
            }
            if (used.stream().anyMatch(operation -> operation.label().equals(label))) {
                report.fault(
                        declared.line(),
                        InputException.quote(declared.name()) + " is tied to label " + label
                                + ", which the program also uses by number: write the name there, or tie it to another");
            }
            labels.put(defined.containsKey(key) ? defined.get(key).name() : declared.name(), label);
            free.remove(label);
        });
        List<Statement> open = defined.values().stream()
                .filter(label -> !given.containsKey(key(label.name())))
                .sorted(Comparator.comparing(
                        label -> callable.containsAll(free) || (isUsed(label, "GTO") && !isUsed(label, "GSB"))))
                .toList();
        long called = open.stream().filter(label -> isUsed(label, "GSB")).count();
        long spare = free.stream().filter(callable::contains).count() - called;
        if (spare < 0 || open.size() > free.size()) {
            boolean tooMany = open.size() > free.size();
            report.fault(
                    open.get(open.size() - 1).line(),
                    "too many labels" + (tooMany ? "" : " for GSB") + ": the program needs "
                            + (tooMany ? open.size() - free.size() : -spare) + " more than the " + model.name()
                            + " has");
            return labels;
        }
        for (Statement label : open) {
            boolean wantsCallable = isUsed(label, "GSB") || (!isUsed(label, "GTO") && spare-- > 0);
            String chosen = free.stream()
                    .filter(own -> callable.contains(own) == wantsCallable)
                    .findFirst()
                    .orElse(free.get(0));
            labels.put(label.name(), chosen);
            free.remove(chosen);
        }
        return labels;
    }

    private Map<String, Statement> definitions() {
        Map<String, Statement> defined = new LinkedHashMap<>();
        for (Statement statement : statements) {
            Statement earlier = statement.definesLabel() ? defined.putIfAbsent(key(statement.name()), statement) : null;
            if (earlier != null) {
                report.fault(
                        statement.line(),
                        "the label " + InputException.quote(statement.name()) + " is on line " + earlier.line()
                                + " already");
            }
        }
        List<String> names = defined.values().stream().map(Statement::name).toList();
        statements.stream()
                .filter(statement -> statement.namesLabel() && !defined.containsKey(key(statement.name())))
                .forEach(jump -> report.fault(
                        jump.line(),
                        () -> "unknown label " + InputException.quote(jump.name())
                                + nearest(jump.name(), names, "it needs a LBL")));
        return defined;
    }

    private boolean isUsed(Statement label, String key) {
        return statements.stream()
                .anyMatch(other -> other.text().equals(key) && other.name().equalsIgnoreCase(label.name()));
    }

    private static Set<String> labelsOf(List<Operation> operations, Control action) {
        return operations.stream()
                .filter(operation -> operation.action() == action && !operation.isIndirect())
                .map(Operation::label)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A register is not free if the program has its number, or if an instruction such as DSZ or S+ works on it. */
    Map<String, Integer> registers(Map<String, Declared> declared, Set<Integer> preset) {
        List<Integer> free = model.registers().stream()
                .filter(number -> stepNames.read("STO " + Names.operand(number), null) != null)
                .filter(number ->
                        !preset.contains(number) && used.stream().noneMatch(operation -> occupies(operation, number)))
                .sorted(Comparator.comparing(number ->
                        all.stream().anyMatch(operation -> operation.isIndirect() && operation.operand() == number)))
                .collect(Collectors.toCollection(ArrayList::new));
        Map<String, Integer> registers = new LinkedHashMap<>();
        for (Declared register : declared.values()) {
            Integer number = register.place().isEmpty() ? null : given(register);
            registers.put(register.name(), number == null ? -1 : number);
            free.remove(number);
        }
        List<Declared> open = declared.values().stream()
                .filter(register -> register.place().isEmpty())
                .toList();
        if (open.size() > free.size()) {
            report.fault(
                    open.get(free.size()).line(),
                    "too many registers: the program needs " + (open.size() - free.size()) + " more than the "
                            + model.name() + " has free");
        }
        for (int i = 0; i < Math.min(open.size(), free.size()); i++) {
            registers.put(open.get(i).name(), free.get(i));
        }
        statements.stream()
                .filter(statement -> !statement.name().isEmpty()
                        && !statement.namesLabel()
                        && !declared.containsKey(key(statement.name())))
                .forEach(use -> report.fault(
                        use.line(),
                        () -> "unknown register " + InputException.quote(use.name())
                                + nearest(use.name(), registers.keySet(), "name it in a registers: line")));
        return registers;
    }

    private @Nullable Integer given(Declared register) {
        try {
            return model.registerNamed(register.place());
        } catch (InputException e) {
            report.fault(register.line(), String.valueOf(e.getMessage()));
            return null;
        }
    }

    private boolean occupies(Operation operation, int register) {
        Places places =
                operation.footprint().namedRegisters().and(operation.footprint().borrows());
        return places.hasRegister(register) && !model.registers().stream().allMatch(places::hasRegister);
    }

    static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static String nearest(String name, Collection<String> names, String otherwise) {
        return "; " + otherwise
                + (names.isEmpty() ? "" : "; nearest: " + String.join(", ", Suggestions.of(name, names, 3)));
    }
}
