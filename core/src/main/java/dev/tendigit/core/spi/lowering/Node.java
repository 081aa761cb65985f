package dev.tendigit.core.spi.lowering;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import java.util.List;

/**
 * One whole instruction where it stands: a step, or prefix steps with their key, or all the steps that type a number.
 * A lowering makes one node for each, so nodes are compared by identity. A step belongs to several if a skip or jump can
 * land inside an instruction.
 *
 * <p>Its operation is settled as far as the place allows. A typed number is one {@link Effect#NUMBER}, a lone CHS is
 * {@link Effect#NEGATE}, and {@link Lift#after} is exact. A number stays {@link EntryKey} only where it goes right round memory, starts within another, or goes on after a step that {@linkplain Operation#keepsEntry keeps entry}. {@link Control#PREFIX} is left only for a prefix that the next step does not take.
 */
public final class Node {
    private final ProgramPoint point;
    private final List<Integer> steps;
    private final Operation operation;
    private final Flow flow;
    private final ProgramPoint next;
    private final Cost cost;

    Node(ProgramPoint point, List<Integer> steps, Operation operation, Flow flow, ProgramPoint next, Cost cost) {
        this.point = point;
        this.steps = List.copyOf(steps);
        this.operation = operation;
        this.flow = flow;
        this.next = next;
        this.cost = cost;
    }

    /**
     * Where it starts. A pending prefix or an open number is left out if the instruction drops it unnoticed. So whoever
     * puts a machine at this point must execute a step before anyone looks.
     */
    public ProgramPoint point() {
        return point;
    }

    /** Its first step. */
    public int step() {
        return steps.get(0);
    }

    /** Its steps, in the order of execution. */
    public List<Integer> steps() {
        return steps;
    }

    public Operation operation() {
        return operation;
    }

    public Flow flow() {
        return flow;
    }

    /** The point after it, which is also where a call returns to. */
    public ProgramPoint next() {
        return next;
    }

    /** The point at which its flow arrives when that goes to this address. */
    public ProgramPoint towards(int address) {
        return new ProgramPoint(address, next.prefix(), false);
    }

    /** The time of all its steps, apart from what its flow adds. */
    public Cost cost() {
        return cost;
    }

    @Override
    public String toString() {
        return step() + " " + operation;
    }
}
