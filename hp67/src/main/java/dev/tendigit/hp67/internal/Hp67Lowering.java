package dev.tendigit.hp67.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.ring.RingLowering;
import java.util.List;

/** The HP-67's ring of steps: where GTO (i) can go, and how long a search takes. */
final class Hp67Lowering extends RingLowering {
    static final int STEPS = 224;

    private static final IndirectJumps INDIRECT =
            new IndirectJumps(List.of("0123456789ABCDEabcde".split("")), 999, STEPS, 110);

    Hp67Lowering(int[] codes) {
        super(codes, Hp67Instructions.ALL, INDIRECT);
    }

    @Override
    protected int microsToPass(Action action) {
        return action == Control.STOP ? 500 : action == Control.LABEL ? 6500 : 1350;
    }

    @Override
    protected NumberEntry newEntry() {
        return new Hp67Entry();
    }
}
