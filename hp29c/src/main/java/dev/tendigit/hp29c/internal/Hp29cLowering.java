package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.ring.RingLowering;
import java.util.List;

/** The HP-29C's ring of steps: where GTO i can go, and how long a search takes. */
final class Hp29cLowering extends RingLowering {
    static final int STEPS = 98;

    private static final IndirectJumps INDIRECT =
            new IndirectJumps(List.of("0", "1", "2", "3", "4", "5", "6", "7", "8", "9"), 99, STEPS, 85);

    Hp29cLowering(int[] codes) {
        super(codes, Hp29cInstructions.ALL, INDIRECT);
    }

    @Override
    protected int microsToPass(Action action) {
        return action == Control.STOP ? 500 : 1300;
    }

    @Override
    protected NumberEntry newEntry() {
        return new Hp29cEntry();
    }
}
