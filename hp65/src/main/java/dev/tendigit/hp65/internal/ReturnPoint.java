package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.ReturnRule;
import java.util.List;

/**
 * The one call that may wait for its subroutine, and what a RTN is to do. The low byte is the address after the call,
 * and the mode lies above it.
 */
enum ReturnPoint implements CallStack {
    RULES;

    /** The low byte while no call is waiting. */
    static final int NONE = 0;

    /** What a RTN does in a running program. */
    enum Mode {
        RETURN,
        STOP,
        RETURN_AND_STOP
    }

    /** The ways back, in the words of the specification. */
    enum Way implements ReturnRule {
        RTN,

        /** A GTO whose label is missing goes back to the caller, or else to the top. */
        GIVE_UP,

        /** A call whose label is missing goes back to the caller, or else on. */
        PASS_OVER;

        @Override
        public int target(int calls) {
            if (this == RTN && mode(calls) == Mode.STOP) {
                return NEXT;
            }
            boolean givesUp = this == GIVE_UP || (this == RTN && mode(calls) == Mode.RETURN_AND_STOP);
            return back(calls) != NONE ? back(calls) : givesUp ? Hp65Lowering.TOP : NEXT;
        }

        @Override
        public boolean stops(int calls) {
            return this == RTN && mode(calls) != Mode.RETURN;
        }

        @Override
        public int after(int calls) {
            Mode mode = mode(calls);
            return switch (this) {
                case RTN -> of(mode == Mode.STOP ? back(calls) : NONE, mode == Mode.RETURN ? Mode.STOP : Mode.RETURN);
                case GIVE_UP -> of(NONE, mode);
                case PASS_OVER -> of(NONE, Mode.RETURN);
            };
        }
    }

    private static final Mode[] MODES = Mode.values();

    static int of(int back, Mode mode) {
        return mode.ordinal() << 8 | back;
    }

    static int back(int calls) {
        return calls & 0xff;
    }

    static Mode mode(int calls) {
        return MODES[calls >> 8];
    }

    @Override
    public int levels() {
        return 1;
    }

    @Override
    public boolean forgetsOldest() {
        return false;
    }

    @Override
    public int depth(int calls) {
        return back(calls) == NONE ? 0 : 1;
    }

    @Override
    public List<Integer> waiting(int calls) {
        return back(calls) == NONE ? List.of() : List.of(back(calls));
    }

    @Override
    public int afterCall(int calls, int back) {
        return of(back(calls) == NONE ? back : back(calls), Mode.RETURN);
    }

    @Override
    public int atLabel() {
        return of(NONE, Mode.STOP);
    }

    @Override
    public int atTop() {
        return of(NONE, Mode.RETURN);
    }
}
