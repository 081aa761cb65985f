package dev.tendigit.compiler.internal;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.LSUB;

import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Writes a program's blocks, and the ways between them. A jump is a jump, and a return is a switch. What an instruction
 * does on the way is left to {@link OperationEmitter}.
 */
final class BlockEmitter {
    private static final List<Local> STACK = List.of(Local.X, Local.Y, Local.Z, Local.T, Local.LAST_X, Local.LIFT);
    private static final List<String> STACK_FIELDS = List.of("x", "y", "z", "t", "lastX", "liftEnabled");

    private final BlockPlan plan;
    private final boolean terse;
    private final ClassEmitter code = new ClassEmitter();
    private final ExitEmitter exits = new ExitEmitter(code);
    private final OperationEmitter operations;
    private final SortedMap<Integer, Label> blocks = new TreeMap<>();

    /** Goes on at {@link Local#ADDRESS}, or leaves if no block starts there. */
    private final Label dispatch = new Label();

    /** The cost of the block so far. It is taken from the budget only as control leaves the block. */
    private long owed;

    /** A terse translation is shorter and slower: it has no fixed-point arithmetic, and its returns share one switch. */
    BlockEmitter(BlockPlan plan, boolean terse) {
        this.plan = plan;
        this.terse = terse;
        operations = new OperationEmitter(code, exits, terse);
        for (int address : plan.starts) {
            blocks.put(address, new Label());
        }
    }

    ClassEmitter.Bytecode bytecode() {
        enter();
        for (Map.Entry<Integer, Label> block : blocks.entrySet()) {
            code.mark(block.getValue());
            operations.startBlock();
            owed = 0;
            Node node = plan.program.node(block.getKey());
            while (node != null) {
                node = translate(node);
            }
        }
        exits.write();
        leave();
        return code.finish();
    }

    private void enter() {
        for (int i = 0; i < STACK.size(); i++) {
            getOfMachine("stack");
            code.get(Stack.class, STACK_FIELDS.get(i));
            code.store(STACK.get(i));
        }
        getOfMachine("registers");
        code.op(DUP);
        code.store(Local.REGISTERS);
        code.get(Registers.class, "storage");
        code.store(Local.STORAGE);
        getOfMachine("calls");
        code.store(Local.CALLS);
        getOfMachine("address");
        code.store(Local.ADDRESS);
        code.mark(dispatch);
        code.load(Local.ADDRESS);
        code.choose(blocks, exits.out);
    }

    private void leave() {
        code.mark(exits.out);
        for (int i = 0; i < STACK.size(); i++) {
            getOfMachine("stack");
            code.load(STACK.get(i));
            code.put(Stack.class, STACK_FIELDS.get(i));
        }
        putInMachine("calls", Local.CALLS);
        putInMachine("address", Local.ADDRESS);
        code.load(Local.LEFT);
        code.op(LRETURN);
    }

    private void getOfMachine(String field) {
        code.load(Local.MACHINE);
        code.get(Machine.class, field);
    }

    private void putInMachine(String field, Local local) {
        code.load(Local.MACHINE);
        code.load(local);
        code.put(Machine.class, field);
    }

    /** Writes one instruction, and gives the next if that is in the same block. */
    private @Nullable Node translate(Node node) {
        Flow flow = BlockPlan.flowOf(node);
        code.line(node.step());
        exits.startInstruction(node.point().address(), owed);
        if (plan.mayRepeat(node)) {
            code.load(Local.LEFT);
            code.pushLong(0);
            code.op(LCMP);
            code.jump(IFLT, exits.handBack());
        }
        handBackUnlessItGoesOn(node, flow);
        owed += GeneratedCode.cost(node.steps().size(), operations.perform(node));
        if (flow instanceof Flow.Jump jump) {
            jump(node, jump);
        } else if (flow instanceof Flow.Computed) {
            jumpAsChosen(node);
        } else if (flow instanceof Flow.Return back) {
            goBack(node, back.rule());
        } else {
            if (flow instanceof Flow.Skip skip) {
                Label holds = new Label();
                operations.jumpIfHolds(node.operation(), holds);
                goTo(skip.target(), owed + skip.ticks());
                code.mark(holds);
            }
            return runOn(node.next().address());
        }
        return null;
    }

    private void handBackUnlessItGoesOn(Node node, Flow flow) {
        if (flow instanceof Flow.Return back) {
            ask(back.rule(), "stops");
            code.jump(IFNE, exits.handBack());
        } else if (flow instanceof Flow.Computed computed) {
            code.pushObject(Flow.Computed.class, computed);
            code.load(Local.STORAGE);
            code.pushInt(node.operation().operand());
            code.op(LALOAD);
            code.call(GeneratedCode.class, "jumpOf", Flow.Computed.class, long.class);
            code.store(Local.CHOSEN);
            code.load(Local.CHOSEN);
            code.jump(IFNULL, exits.handBack());
        }
    }

    private @Nullable Node runOn(int address) {
        Node next = plan.program.node(address);
        if (plan.compiles(next) && !blocks.containsKey(address)) {
            return next;
        }
        goTo(address, owed);
        return null;
    }

    private void jump(Node node, Flow.Jump jump) {
        if (jump.call()) {
            call(node);
        }
        goTo(jump.target(), owed + jump.ticks());
    }

    private void jumpAsChosen(Node node) {
        if (node.operation().action() == Control.GO_SUB) {
            call(node);
        }
        code.load(Local.LEFT);
        code.pushLong(owed);
        code.op(LSUB);
        askChosen("ticks");
        code.op(I2L);
        code.op(LSUB);
        code.store(Local.LEFT);
        askChosen("target");
        code.store(Local.ADDRESS);
        code.jump(GOTO, dispatch);
    }

    private void askChosen(String what) {
        code.load(Local.CHOSEN);
        code.call(Flow.Jump.class, what);
    }

    private void call(Node node) {
        code.pushObject(CallStack.class, plan.program.calls());
        code.load(Local.CALLS);
        code.pushInt(node.next().address());
        code.call(CallStack.class, "afterCall", int.class, int.class);
        code.store(Local.CALLS);
    }

    /** Each return has a switch of its own, so that the JVM learns where this one tends to go. */
    private void goBack(Node node, ReturnRule rule) {
        ask(rule, "target");
        code.store(Local.ADDRESS);
        ask(rule, "after");
        code.store(Local.CALLS);
        exits.pay(owed);
        SortedMap<Integer, Label> targets = new TreeMap<>();
        targets.put(ReturnRule.NEXT, labelOf(node.next().address()));
        for (int address : plan.returns) {
            if (!terse && blocks.containsKey(address)) {
                targets.put(address, labelOf(address));
            }
        }
        code.load(Local.ADDRESS);
        code.choose(targets, dispatch);
    }

    private void ask(ReturnRule rule, String what) {
        code.pushObject(ReturnRule.class, rule);
        code.load(Local.CALLS);
        code.call(ReturnRule.class, what, int.class);
    }

    private void goTo(int address, long cost) {
        exits.pay(cost);
        code.jump(GOTO, labelOf(address));
    }

    private Label labelOf(int address) {
        return plan.compiles(plan.program.node(address)) ? requireNonNull(blocks.get(address)) : exits.at(address, 0);
    }
}
