package dev.tendigit.core.spi.lowering;

import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One program, lowered by its model into operations. Each step is lowered when it is first asked for, and then kept.
 * Any thread may use it, and lowerings of the same steps are equal.
 *
 * <p>An <b>address</b> is the number of the step that is executed next. A model may also use 0, or one more than its
 * capacity, for the top of memory, from where step 1 is executed.
 */
public abstract class Lowering {
    private final int[] codes;
    private final KeySequence idle;
    private final @Nullable LoweredStep[] plain;

    /** For each address, the step as it was last lowered under a prefix. Few are ever met under two. */
    private final @Nullable Prefixed[] prefixed;

    private final Map<ProgramPoint, Node> nodes = new HashMap<>();

    private record Prefixed(KeySequence prefix, LoweredStep step) {}

    /** Takes the code of every step in memory, with step 1 at index 1. */
    protected Lowering(int[] codes, Keyboard keyboard) {
        this.codes = codes.clone();
        idle = keyboard.idle();
        plain = new LoweredStep[codes.length + 1];
        prefixed = new Prefixed[codes.length + 1];
    }

    /** How many steps memory holds. */
    public final int capacity() {
        return codes.length - 1;
    }

    /** The code at a step, from 1. */
    public final int code(int step) {
        return codes[step];
    }

    /** The step that is executed from this address, in a memory of this capacity. */
    public static int stepAt(int address, int capacity) {
        return address < 1 || address > capacity ? 1 : address;
    }

    /** The step that is executed from this address. */
    public final int stepAt(int address) {
        return stepAt(address, capacity());
    }

    /** What the step at this address does, while this prefix is pending. */
    public final LoweredStep step(int address, KeySequence prefix) {
        if (prefix.equals(idle)) {
            LoweredStep step = plain[address];
            if (step == null) {
                step = lower(address, prefix);
                plain[address] = step;
            }
            return step;
        }
        Prefixed known = prefixed[address];
        if (known == null || !known.prefix().equals(prefix)) {
            known = new Prefixed(prefix, lower(address, prefix));
            prefixed[address] = known;
        }
        return known.step();
    }

    /** The instruction that starts at this address, with nothing pending and no number open. */
    public final Node node(int address) {
        return node(new ProgramPoint(address, idle, false));
    }

    /** The instruction that starts at this point. */
    public final synchronized Node node(ProgramPoint point) {
        Node node = nodes.get(point);
        if (node == null) {
            NodeBuilder builder = new NodeBuilder(this, idle);
            ProgramPoint essential = builder.essentialOf(point);
            node = essential.equals(point) ? builder.nodeAt(point) : node(essential);
            nodes.put(point, node);
        }
        return node;
    }

    /** The instructions in the first so many steps, as a listing reads from top to bottom. */
    public final List<Node> instructions(int length) {
        List<Node> instructions = new ArrayList<>();
        Node node = node(top());
        for (int step = 1; step <= length; node = node(node.next())) {
            instructions.add(node);
            step += node.steps().size();
        }
        return instructions;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Lowering lowering && idle.equals(lowering.idle) && Arrays.equals(codes, lowering.codes);
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(codes);
    }

    /** Works out what {@link #step} gives. Its operations must be the table's own objects. */
    protected abstract LoweredStep lower(int address, KeySequence prefix);

    /** The model's rules for typing a number. */
    protected abstract NumberEntry newEntry();

    /** The address of the top of memory. */
    public abstract int top();

    /** The labels that a search can find, in order of their steps. */
    public abstract List<Label> labels();

    /** How the model remembers its calls. */
    public abstract CallStack calls();
}
