package dev.tendigit.formats.internal.source;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each named register of a source one of the machine's own that nothing else in it uses. */
final class RegisterAllocator {
    private final SourceInstructions instructions;
    private final MachineModel model;
    private final List<Statement> statements;
    private final ReadReport report;

    /** The keys of the names after {@code STO +} and the like. */
    private final Set<String> inArithmetic;

    RegisterAllocator(SourceInstructions instructions, List<Statement> statements, ReadReport report) {
        this.instructions = instructions;
        this.statements = statements;
        this.report = report;
        model = instructions.model;
        inArithmetic = statements.stream()
                .filter(statement ->
                        statement.namesRegister() && statement.text().contains(" "))
                .map(statement -> Declared.key(statement.name()))
                .collect(Collectors.toSet());
    }

    /**
     * The register for each name that can have one.
     *
     * @param declared the names of {@code registers:} lines, by their keys
     * @param unnamed the operations that the source has without a name
     */
    Map<String, Integer> allocate(Map<String, Declared> declared, List<Operation> unnamed, Set<Integer> preset) {
        // By identity, since linking a record's hashCode would slow the start of a command.
        IdentityHashMap<Declared, Integer> numbers = new IdentityHashMap<>();
        declared.values().stream().filter(name -> !name.place().isEmpty()).forEach(name -> tie(name, numbers));
        List<Integer> free = model.registers().stream()
                .filter(number -> model.operandOf(number) != null)
                .filter(number -> !preset.contains(number) && !numbers.containsValue(number))
                .filter(number -> unnamed.stream().noneMatch(operation -> occupies(operation, number)))
                .sorted(Comparator.comparing(this::isIndex))
                .toList();
        List<Declared> open = declared.values().stream()
                .filter(name -> name.place().isEmpty())
                .toList();
        if (open.size() > free.size()) {
            report.fault(
                    open.get(free.size()).line(),
                    "too many registers: the program needs " + (open.size() - free.size()) + " more than the "
                            + model.name() + " has free");
        }
        choose(open, new ArrayList<>(free), numbers);
        reportUndeclared(declared);
        Map<String, Integer> registers = new LinkedHashMap<>();
        declared.values().stream()
                .filter(numbers::containsKey)
                .forEach(name -> registers.put(name.name(), numbers.get(name)));
        return registers;
    }

    /** In order, but where only some registers do storage arithmetic, enough of those are kept for the names that need it. */
    private void choose(List<Declared> names, List<Integer> free, IdentityHashMap<Declared, Integer> numbers) {
        for (int i = 0; i < names.size() && !free.isEmpty(); i++) {
            long wanted = names.stream().skip(i).filter(this::needsArithmetic).count();
            boolean needs = needsArithmetic(names.get(i));
            boolean scarce = free.stream().filter(this::doesArithmetic).count() <= wanted;
            Integer chosen = free.stream()
                    .filter(register -> needs ? doesArithmetic(register) : !(scarce && doesArithmetic(register)))
                    .findFirst()
                    .orElse(free.get(0));
            numbers.put(names.get(i), chosen);
            free.remove(chosen);
        }
    }

    private boolean needsArithmetic(Declared name) {
        return inArithmetic.contains(Declared.key(name.name()));
    }

    private boolean doesArithmetic(int register) {
        return instructions.all.stream()
                .anyMatch(operation -> operation.action() == Effect.STORE_RESULT
                        && !operation.isIndirect()
                        && operation.operand() == register);
    }

    private void tie(Declared name, IdentityHashMap<Declared, Integer> numbers) {
        try {
            numbers.put(name, model.registerNamed(name.place()));
        } catch (InputException e) {
            report.fault(name.line(), e.getMessage());
        }
    }

    private void reportUndeclared(Map<String, Declared> declared) {
        List<String> names = declared.values().stream().map(Declared::name).toList();
        statements.stream()
                .filter(statement -> statement.namesRegister() && !declared.containsKey(Declared.key(statement.name())))
                .forEach(use -> report.fault(
                        use.line(),
                        () -> "unknown register " + InputException.quote(use.name()) + "; name it in a registers: line"
                                + Suggestions.nearest(use.name(), names)));
    }

    /** The program has the register's number, or an instruction such as DSZ or Σ+ works on it. */
    private boolean occupies(Operation operation, int register) {
        return model.registersUsedBy(operation)
                .and(operation.footprint().borrows())
                .hasRegister(register);
    }

    private boolean isIndex(int register) {
        return instructions.all.stream()
                .anyMatch(operation -> operation.isIndirect() && operation.operand() == register);
    }
}
