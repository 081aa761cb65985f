package dev.tendigit.workshop.internal.rewriting;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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
    private final CallStack calls;
    private Places borrowed = Places.NONE;
    private final List<ProgramLine> indirect = new ArrayList<>();
    private final Map<String, List<Key>> keys = new HashMap<>();
    private final Map<Action, List<ProgramLine>> byAction = new HashMap<>();

    private InstructionCatalog(MachineModel model) {
        this.model = model;
        rewriteRules = model.rewriteRules();
        gather(model.keyboard().idle(), new HashSet<>());
        calls = lower(List.of()).calls();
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
        // A step that leaves a number open cannot serve as a NOP.
        if (recorded != null
                && !command.operation().keepsEntry()
                && keys.putIfAbsent(command.name(), command.keys()) == null) {
            Operation operation = command.action() == EntryKey.CHS
                    ? command.operation().as(Effect.NEGATE).named(command.name())
                    : command.operation();
            ProgramLine line =
                    new ProgramLine(operation, recorded.stream().map(Step::of).toList(), false, 0);
            borrowed = borrowed.and(operation.footprint().borrows());
            if (operation.isIndirect()) {
                indirect.add(line);
            } else {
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

    /** Lowers a program, which may be longer than memory. */
    public Lowering lower(List<Step> steps) {
        int[] codes = new int[(steps.size() > model.capacity() ? steps.size() + 2 : model.capacity()) + 1];
        Arrays.fill(codes, model.filler().code());
        for (int i = 0; i < steps.size(); i++) {
            codes[i + 1] = steps.get(i).instruction().code();
        }
        return model.lower(codes);
    }

    public CallStack calls() {
        return calls;
    }

    /** What is remembered of the calls when the user starts at this label, given what was remembered before. */
    public int callsOnStarting(String label, int before) {
        return rewriteRules.callsOnStarting(calls, label, before);
    }

    /** Whether a call that waits at a stop or an error is forgotten when the user starts afresh. */
    public boolean forgetsCallsOnStarting() {
        return calls.levels() == 0
                || calls.depth(callsOnStarting(
                                doing(Control.GO_SUB).operation().label(), calls.afterCall(calls.atLabel(), 1)))
                        == 0;
    }

    /** The instructions with this action, apart from the indirect ones. */
    public List<ProgramLine> all(Action action) {
        return Collections.unmodifiableList(byAction.getOrDefault(action, List.of()));
    }

    /** An instruction that does the same as one of any model, on whichever register or flag. */
    public Optional<ProgramLine> like(Operation other) {
        Formula formula = other.function().formula();
        return (other.isIndirect() ? indirect : all(other.action()))
                .stream()
                        .filter(line -> line.is(other.action())
                                && (formula == Formula.OTHER
                                        ? line.operation().function().equals(other.function())
                                        : line.operation().function().formula() == formula))
                        .findFirst();
    }

    /** The instruction that does the same as this one, with that operand. */
    public Optional<ProgramLine> withOperand(Operation like, int operand) {
        return find(
                like.action(),
                other -> other.operand() == operand && other.function().equals(like.function()));
    }

    /** The instructions that do this to a register. One of a second bank is reached by exchanging the banks. */
    public Optional<List<ProgramLine>> access(Operation like, int register) {
        return withOperand(like, register)
                .map(List::of)
                .or(() -> all(Effect.EXCHANGE_BANKS).stream().findFirst().flatMap(exchange -> {
                    int size =
                            exchange.operation().registers().registerNumbers().size() / 2;
                    return register / size == 1
                            ? withOperand(like, register - size).map(line -> List.of(exchange, line, exchange))
                            : Optional.empty();
                }));
    }

    /** Whether a register is reached by exchanging the banks. */
    public boolean isSecondary(int register) {
        return access(doing(Effect.RECALL).operation(), register)
                .filter(lines -> lines.size() > 1)
                .isPresent();
    }

    /** The labels that an indirect jump finds by the numbers from 0 on. */
    public List<String> indirectLabels() {
        return indirect.stream()
                .filter(line -> line.is(Control.GO_TO))
                .map(line -> (Flow.Computed) lower(line.steps()).node(1).flow())
                .flatMap(computed -> computed.choices().stream().skip(-computed.least()))
                .map(choice -> ((Flow.Lost) choice).label())
                .toList();
    }

    /** Whether an underflow in this operation would halt the program at an EEX in the number after it. */
    public boolean leavesUnderflowPending(Operation operation) {
        return rewriteRules.haltsInExponentAfterUnderflow()
                && operation.action() != Effect.STORE_RESULT
                && operation.function().signature().canLeaveRange();
    }

    /** False if its jumps name steps. It is then given labels that take no step. */
    public boolean hasLabels() {
        return model.hasLabels();
    }

    /** The jump that names this step, on a model without labels. */
    public ProgramLine jumpToStep(int step) {
        return find(Control.GO_TO, jump -> Integer.parseInt(jump.label()) == step)
                .orElseThrow();
    }

    /** The shortest instruction with an action that every model has. */
    public ProgramLine doing(Action action) {
        return action == Control.LABEL && !hasLabels()
                ? labelled(Control.LABEL, "").orElseThrow()
                : Collections.min(
                        all(action),
                        Comparator.comparingInt(ProgramLine::size)
                                .thenComparingInt(line ->
                                        line.steps().get(0).instruction().code()));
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
        if (hasLabels()) {
            return find(action, operation -> operation.label().equals(label));
        }
        ProgramLine jump = jumpToStep(1);
        return switch (action) {
            case LABEL ->
                Optional.of(new ProgramLine(
                        Operation.doing(action).label(label).named("LBL " + label), List.of(), false, 0));
            case GO_TO ->
                Optional.of(new ProgramLine(
                        jump.operation().as(action).label(label).named("GTO " + label), jump.steps(), false, 0));
            default -> Optional.empty();
        };
    }

    public boolean isCallable(String label) {
        return labelled(Control.GO_SUB, label).isPresent();
    }

    /** The names of labels in order, which puts the digits first. */
    public List<String> labels() {
        if (!hasLabels()) {
            return IntStream.rangeClosed(1, model.capacity())
                    .mapToObj(number -> "L" + number)
                    .toList();
        }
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
        return test.action() instanceof Conditional one
                ? comparison(one.outcomes() ^ Conditional.ALL_OUTCOMES, one.isAgainstY())
                : Optional.empty();
    }

    /** The test with these {@link Conditional#outcomes}, if the model has it. */
    public Optional<ProgramLine> comparison(int outcomes, boolean againstY) {
        return Arrays.stream(Conditional.values())
                .filter(test -> test.outcomes() == outcomes && test.isAgainstY() == againstY)
                .flatMap(test -> all(test).stream())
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

    /** The one key that gives this instruction, such as {@code A} for a call, if there is one. */
    public Optional<Key> soleKeyOf(ProgramLine line) {
        return model.keyboard().keys().stream()
                .filter(key -> {
                    Command command = model.keyboard().idle().then(key).command();
                    return command != null
                            && command.name().equals(line.operation().name());
                })
                .findFirst();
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
