package dev.tendigit.core.spi.ring;

import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.machine.StateFields;
import java.util.ArrayList;
import java.util.List;

/**
 * Up to three GSBs that wait for their RTN; a fourth silently drops the oldest. Each takes one byte for the step after
 * it, the newest lowest.
 */
public enum ReturnStack implements CallStack, ReturnRule {
    RULES;

    public static final int EMPTY = 0;
    private static final int LEVELS = 3;
    private static final int STEPS = (1 << (8 * LEVELS)) - 1;

    /** Set while a single-stepped GSB is running, which stops at the first RTN. */
    static final int UNTIL_RETURN = STEPS + 1;

    @Override
    public int levels() {
        return LEVELS;
    }

    @Override
    public boolean forgetsOldest() {
        return true;
    }

    @Override
    public int depth(int calls) {
        return Integer.BYTES - Integer.numberOfLeadingZeros(calls & STEPS) / 8;
    }

    @Override
    public List<Integer> waiting(int calls) {
        List<Integer> addresses = new ArrayList<>();
        for (int rest = calls & STEPS; rest != EMPTY; rest >>= 8) {
            addresses.add(rest & 0xff);
        }
        return addresses;
    }

    @Override
    public int afterCall(int calls, int back) {
        return (calls & UNTIL_RETURN) | ((calls << 8 | back) & STEPS);
    }

    @Override
    public int atLabel() {
        return EMPTY;
    }

    @Override
    public int atTop() {
        return EMPTY;
    }

    @Override
    public int target(int calls) {
        return (calls & STEPS) == EMPTY ? NEXT : calls & 0xff;
    }

    @Override
    public boolean stops(int calls) {
        return calls == EMPTY || (calls & UNTIL_RETURN) != 0;
    }

    @Override
    public int after(int calls) {
        return (calls & STEPS) >> 8;
    }

    /** A snapshot names the steps of the GSBs themselves. */
    static int describe(int calls, int capacity, StateFields fields) {
        List<Integer> oldestFirst = new ArrayList<>();
        for (int back : RULES.waiting(calls)) {
            oldestFirst.add(0, RingLowering.moved(back, -1, capacity));
        }
        int described = EMPTY;
        for (int step : fields.integers("returnStack", oldestFirst, LEVELS, 1, capacity)) {
            described = RULES.afterCall(described, RingLowering.moved(step, 1, capacity));
        }
        return described | (fields.flag("untilReturn", (calls & UNTIL_RETURN) != 0) ? UNTIL_RETURN : 0);
    }
}
