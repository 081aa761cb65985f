package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.machine.Fields;
import java.util.ArrayList;
import java.util.List;

/** The steps of up to three GSBs that wait for their RTN. A fourth silently drops the oldest. */
final class ReturnStack {
    static final int LEVELS = 3;

    /** One byte a step, the newest lowest. */
    private int steps;

    void push(int step) {
        steps = (steps << 8 | step) & ((1 << (8 * LEVELS)) - 1);
    }

    int pop() {
        int step = steps & 0xff;
        steps >>= 8;
        return step;
    }

    boolean isEmpty() {
        return steps == 0;
    }

    void clear() {
        steps = 0;
    }

    void describe(Fields fields) {
        List<Integer> oldestFirst = new ArrayList<>();
        for (int rest = steps; rest != 0; rest >>= 8) {
            oldestFirst.add(0, rest & 0xff);
        }
        List<Integer> described = fields.integers("returnStack", oldestFirst, LEVELS, 1, Ring.STEPS);
        clear();
        for (int step : described) {
            push(step);
        }
    }
}
