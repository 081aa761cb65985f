package dev.tendigit.workshop.internal.rewriting;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** All the instructions that can be written into a program of one model. */
public final class InstructionCatalog {
    private static final Map<MachineModel, InstructionCatalog> KNOWN = new ConcurrentHashMap<>();

    private final MachineModel model;
    private final RewriteRules rewriteRules;
    private Places borrowed = Places.NONE;
    private final Map<String, ProgramLine> lines = new LinkedHashMap<>();
    private final Map<String, List<Key>> keys = new HashMap<>();
    private final Map<Action, List<ProgramLine>> byAction = new HashMap<>();

    private InstructionCatalog(MachineModel model) {
        this.model = model;
        rewriteRules = model.rewriteRules();
        gather(model.keyboard().idle(), new HashSet<>());
    }

    /** The repertoire of a model that has a {@link RewriteRules}. */
    public static InstructionCatalog of(MachineModel model) {
        return KNOWN.computeIfAbsent(model, InstructionCatalog::new);
    }

    private void gather(KeySequence prefix, Set<KeySequence> seen) {
        for (Key key : model.keyboard().keys()) {
            KeySequence longer = prefix.then(key);
            Command command = longer.command();
            if (command != null) {
                add(command);
            } else if (seen.add(longer)) {
                gather(longer, seen);
            }
        }
    }

    private void add(Command command) {
        List<Instruction> recorded = model.record(command.keys());
        if (recorded != null && keys.putIfAbsent(command.name(), command.keys()) == null) {
            Operation operation = command.action() == EntryKey.CHS
                    ? command.operation().as(Effect.NEGATE).named(command.name())
                    : command.operation();
            ProgramLine line =
                    new ProgramLine(operation, recorded.stream().map(Step::of).toList());
            lines.put(command.name(), line);
            borrowed = borrowed.and(operation.footprint().borrows());
            if (!operation.isIndirect()) {
                byAction.computeIfAbsent(operation.action(), action -> new ArrayList<>())
                        .add(line);
            }
        }
    }

    public MachineModel model() {
        return model;
    }

    public RewriteRules rewriteRules() {
        return rewriteRules;
    }

    public Collection<ProgramLine> all() {
        return Collections.unmodifiableCollection(lines.values());
    }

    /** The instructions with this action, apart from the indirect ones. */
    public List<ProgramLine> all(Action action) {
        return Collections.unmodifiableList(byAction.getOrDefault(action, List.of()));
    }

    public Optional<ProgramLine> named(String name) {
        return Optional.ofNullable(lines.get(name));
    }

    /** The shortest instruction with an action that every model has. */
    public ProgramLine doing(Action action) {
        return Collections.min(all(action), Comparator.comparingInt(ProgramLine::size));
    }

    public Optional<ProgramLine> find(Action action, Predicate<Operation> wanted) {
        for (ProgramLine line : all(action)) {
            if (wanted.test(line.operation())) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    /** The label, jump or call with this name. */
    public Optional<ProgramLine> labelled(Control action, String label) {
        return find(action, operation -> operation.label().equals(label));
    }

    public boolean isCallable(String label) {
        return labelled(Control.GO_SUB, label).isPresent();
    }

    /** The names of labels in order, which puts the digits first. */
    public List<String> labels() {
        return all(Control.LABEL).stream()
                .map(line -> line.operation().label())
                .sorted()
                .toList();
    }

    /** The test that holds just when this one does not, if the model has it. */
    public Optional<ProgramLine> opposite(Operation test) {
        if (test.action() == Control.IF_FLAG_ON || test.action() == Control.IF_FLAG_OFF) {
            Control other = test.action() == Control.IF_FLAG_ON ? Control.IF_FLAG_OFF : Control.IF_FLAG_ON;
            return find(other, operation -> operation.operand() == test.operand());
        }
        return Arrays.stream(Conditional.values())
                .filter(other -> test.action() instanceof Conditional one
                        && one.isAgainstY() == other.isAgainstY()
                        && IntStream.of(-1, 0, 1).allMatch(order -> one.holdsAt(order) != other.holdsAt(order)))
                .flatMap(other -> all(other).stream())
                .findFirst();
    }

    /** These lines made as long as a skip, if they can be. */
    public Optional<List<ProgramLine>> asSkipped(List<ProgramLine> guarded) {
        List<ProgramLine> padded = new ArrayList<>(guarded);
        while (ProgramLine.sizeOf(padded) < rewriteRules.skippedSteps()
                && !all(Effect.NOTHING).isEmpty()) {
            padded.add(doing(Effect.NOTHING));
        }
        return Optional.<List<ProgramLine>>of(padded)
                .filter(filled -> ProgramLine.sizeOf(filled) == rewriteRules.skippedSteps());
    }

    /** The keys that a user presses for an instruction. */
    public List<Key> keysOf(ProgramLine line) {
        return requireNonNull(keys.get(line.operation().name()));
    }

    /** The registers that the machine borrows for some instruction. */
    public Places borrowed() {
        return borrowed;
    }
}
