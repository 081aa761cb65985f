package dev.tendigit.formats.internal.source;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each named register of a source one of the machine's own that nothing else in it uses. */
final class RegisterAllocator {
    private final SourceInstructions instructions;
    private final MachineModel model;
    private final List<Statement> statements;
    private final ReadReport report;

    RegisterAllocator(SourceInstructions instructions, List<Statement> statements, ReadReport report) {
        this.instructions = instructions;
        this.statements = statements;
        this.report = report;
        model = instructions.model;
    }

    /**
     * The register for each name that can have one.
     *
     * @param declared the names of {@code registers:} lines, by their keys
     * @param unnamed the operations that the source has without a name
     */
    Map<String, Integer> allocate(Map<String, Declared> declared, List<Operation> unnamed, Set<Integer> preset) {
        Map<Declared, Integer> numbers = new HashMap<>();
        declared.values().stream().filter(name -> !name.place().isEmpty()).forEach(name -> tie(name, numbers));
        List<Integer> free = model.registers().stream()
                .filter(number -> instructions.vocabulary.operandOf(number) != null)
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
        for (int i = 0; i < Math.min(open.size(), free.size()); i++) {
            numbers.put(open.get(i), free.get(i));
        }
        reportUndeclared(declared);
        Map<String, Integer> registers = new LinkedHashMap<>();
        declared.values().stream()
                .filter(numbers::containsKey)
                .forEach(name -> registers.put(name.name(), numbers.get(name)));
        return registers;
    }

    private void tie(Declared name, Map<Declared, Integer> numbers) {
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

    /** The program has the register's number, or an instruction such as DSZ or Σ+ works on it. Clearing them all takes none. */
    private boolean occupies(Operation operation, int register) {
        Places places =
                operation.footprint().namedRegisters().and(operation.footprint().borrows());
        return places.hasRegister(register) && !model.registers().stream().allMatch(places::hasRegister);
    }

    private boolean isIndex(int register) {
        return instructions.all.stream()
                .anyMatch(operation -> operation.isIndirect() && operation.operand() == register);
    }
}
