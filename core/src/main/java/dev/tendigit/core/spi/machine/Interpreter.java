package dev.tendigit.core.spi.machine;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;
import java.util.List;

/** Carries out operations, for every model, from the keyboard and as program steps alike. */
final class Interpreter {
    private static final List<AngleMode> ANGLE_MODES = List.of(AngleMode.values());

    private final Machine machine;
    private final Stack stack;
    private final Registers registers;
    private final NumberEntry entry;

    Interpreter(Machine machine, Stack stack, Registers registers, NumberEntry entry) {
        this.machine = machine;
        this.stack = stack;
        this.registers = registers;
        this.entry = entry;
    }

    /** Executes the step at the machine's address. */
    void execute(LoweredStep step) {
        Operation operation = step.operation();
        int here = machine.nextStep();
        if (step.passesTop()) {
            entry.passTop();
        }
        machine.steps++;
        machine.ticks += entry.isOpen() && operation.action() instanceof EntryKey
                ? step.cost().ticksWhileTyping(entry.isExponentOpen())
                : step.cost().ticks(registers.angle, stack.x);
        machine.address = step.next();
        machine.prefix = step.pending();

        Flow flow = resolve(operation, step.flow());
        OperationResult result = flow instanceof Flow.Fail ? fail(operation) : perform(operation);
        if (result == OperationResult.FAILED) {
            machine.address = operation.failure().staysOnStep() ? here : machine.address;
        } else if (!(flow instanceof Flow.On)) {
            follow(flow, result);
        }
    }

    /** Resolves an indirect jump by the index register, and a missing label by what the machine does instead. */
    private Flow resolve(Operation operation, Flow flow) {
        Flow chosen =
                flow instanceof Flow.Computed computed ? computed.choose(registers.storage[operation.operand()]) : flow;
        return chosen instanceof Flow.Lost lost ? lost.instead() : chosen;
    }

    private void follow(Flow flow, OperationResult result) {
        if (flow instanceof Flow.Skip skip && result == OperationResult.SKIPS) {
            machine.address = skip.target();
            machine.ticks += skip.ticks();
        } else if (flow instanceof Flow.Jump jump) {
            if (jump.call()) {
                call(machine.program.lowered().calls());
            }
            machine.address = jump.target();
            machine.ticks += jump.ticks();
        } else if (flow instanceof Flow.Return back) {
            goBack(back.rule());
        } else if (flow instanceof Flow.Stop) {
            machine.halt();
        }
    }

    private void call(CallStack rules) {
        machine.nesting += rules.forgetsOldest() || rules.depth(machine.calls) < rules.levels() ? 1 : 0;
        machine.calls = rules.afterCall(machine.calls, machine.address);
    }

    void goBack(ReturnRule rule) {
        CallStack rules = machine.program.lowered().calls();
        int before = machine.calls;
        int target = rule.target(before);
        machine.address = target == ReturnRule.NEXT ? machine.address : target;
        machine.calls = rule.after(before);
        machine.nesting -= rules.depth(before) - rules.depth(machine.calls);
        if (rule.stops(before)) {
            machine.halt();
        }
    }

    /** Does all that the operation does, apart from moving through the program. */
    OperationResult perform(Operation operation) {
        Action action = operation.action();
        boolean numberOpen = entry.isOpen();
        OperationResult result = OperationResult.DONE;
        if (action instanceof EntryKey key && (numberOpen || key != EntryKey.CHS)) {
            type(key, operation);
        } else {
            if (action == Control.PAUSE) {
                machine.pause(operation);
            }
            if (!operation.keepsEntry()) {
                entry.close();
            }
            if (action instanceof Effect effect) {
                result = change(effect, operation);
            } else if (action instanceof Conditional comparison) {
                result = compare(comparison, operation);
            } else if (action instanceof Control control) {
                result = steer(control, operation);
            } else {
                result = change(Effect.NEGATE, operation);
            }
        }
        if (result != OperationResult.FAILED) {
            stack.liftEnabled = operation.lift().given(numberOpen).after(stack.liftEnabled);
        }
        return result;
    }

    OperationResult fail(Operation operation) {
        entry.close();
        operation.failure().leave(operation, stack, registers);
        machine.error = true;
        machine.halt();
        return OperationResult.FAILED;
    }

    private void type(EntryKey key, Operation operation) {
        if (!entry.isOpen() || entry.startsAnother(key)) {
            stack.recall(Packed.ZERO);
        }
        entry.type(key, operation.operand());
        stack.x = limited(entry.value(), operation);
    }

    private OperationResult change(Effect effect, Operation operation) {
        int operand = registerOf(operation);
        if (operand < 0 && operation.isIndirect()) {
            return fail(operation);
        }
        switch (effect) {
            case ENTER -> stack.lift();
            case CLEAR_X -> stack.x = Packed.ZERO;
            case CLEAR_STACK -> stack.clear();
            case NEGATE -> stack.x = operation.signsZero() ? Packed.withOtherSign(stack.x) : -stack.x;
            case EXCHANGE -> stack.exchange();
            case ROLL_DOWN -> stack.rollDown();
            case ROLL_UP -> stack.rollUp();
            case LAST_X -> stack.recall(stack.lastX);
            case NUMBER -> stack.recall(limited(operation.number(), operation));
            case RECALL -> stack.recall(registers.storage[operand]);
            case STORE -> registers.storage[operand] = stack.x;
            case STORE_RESULT -> {
                return store(
                        operand, machine.apply(operation.function(), registers.storage[operand], stack.x), operation);
            }
            case REPLACE_X, DROP, REPLACE_X_AND_Y, RECALL_RESULT -> {
                return deliver(effect, machine.apply(operation.function(), stack.y, stack.x), operation);
            }
            case CLEAR_REGISTERS -> registers.clear(operation.registers());
            case EXCHANGE_WITH_REGISTER -> {
                long held = registers.storage[operand];
                registers.storage[operand] = stack.x;
                stack.x = held;
            }
            case EXCHANGE_BANKS ->
                registers.exchangeBanks(operation.registers().registerNumbers().size() / 2);
            case ANGLE_MODE -> registers.angle = ANGLE_MODES.get(operand);
            case FIX -> registers.format = new DisplayFormat(DisplayFormat.Style.FIX, operand);
            case SCI -> registers.format = new DisplayFormat(DisplayFormat.Style.SCI, operand);
            case ENG -> registers.format = new DisplayFormat(DisplayFormat.Style.ENG, operand);
            case DISPLAY_STYLE -> registers.setStyle(operand);
            case DISPLAY_DIGITS -> registers.setDigits(operand);
            case SET_FLAG, CLEAR_FLAG -> registers.setFlag(operand, effect == Effect.SET_FLAG);
            case NOTHING -> {}
        }
        return OperationResult.DONE;
    }

    private int registerOf(Operation operation) {
        return operation.isIndirect()
                ? registers.namedBy(operation.operand(), operation.registers())
                : operation.operand();
    }

    private OperationResult store(int register, long result, Operation operation) {
        if (operation.outOfRange().fails(result)) {
            return fail(operation);
        }
        registers.storage[register] = limited(result, operation);
        return OperationResult.DONE;
    }

    private OperationResult deliver(Effect effect, long result, Operation operation) {
        if (operation.outOfRange().fails(result)) {
            return fail(operation);
        }
        if (effect == Effect.RECALL_RESULT) {
            stack.recall(limited(result, operation));
        } else {
            stack.replaceX(limited(result, operation));
        }
        if (effect == Effect.DROP) {
            stack.drop();
        } else if (effect == Effect.REPLACE_X_AND_Y) {
            stack.y = Packed.limit(registers.resultForY);
        }
        return OperationResult.DONE;
    }

    private long limited(long result, Operation operation) {
        if (operation.outOfRange().stops(result)) {
            machine.halt();
        }
        return Packed.limit(result);
    }

    private OperationResult compare(Conditional comparison, Operation operation) {
        if (operation.operand() != Operation.NO_OPERAND) {
            registers.storage[operation.operand()] = stack.x;
        }
        return OperationResult.ofTest(machine.holds(comparison));
    }

    private OperationResult steer(Control control, Operation operation) {
        return switch (control) {
            case IF_FLAG_ON, IF_FLAG_OFF ->
                OperationResult.ofTest(registers.flag(operation.operand()) == (control == Control.IF_FLAG_ON));
            case IF_FLAG_ON_CLEARING -> OperationResult.ofTest(registers.takeFlag(operation.operand()));
            case WRITE_DATA, MERGE -> {
                machine.prepareForCard(operation);
                yield OperationResult.DONE;
            }
            case COUNT_DOWN, COUNT_UP -> count(operation);
            case PREFIX, LABEL, PAUSE, STOP, GO_TO, GO_SUB, RETURN -> OperationResult.DONE;
        };
    }

    private OperationResult count(Operation operation) {
        int register = registerOf(operation);
        if (register < 0) {
            return fail(operation);
        }
        long counted = operation.function().apply(Packed.ZERO, registers.storage[register], registers);
        return store(register, counted, operation) == OperationResult.FAILED
                ? OperationResult.FAILED
                : OperationResult.ofTest(Math.abs(registers.storage[register]) >= operation.number());
    }
}
