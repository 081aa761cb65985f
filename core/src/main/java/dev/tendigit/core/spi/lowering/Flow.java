package dev.tendigit.core.spi.lowering;

import dev.tendigit.core.spi.number.Packed;
import java.util.List;

/** Where control goes after an operation, unless that fails. Targets are {@linkplain Lowering addresses}. */
public sealed interface Flow {
    Flow ON = new On();
    Flow STOP = new Stop();
    Flow FAIL = new Fail();

    /** To the next step. */
    record On() implements Flow {}

    /** The program stops, and R/S carries on at the next step. */
    record Stop() implements Flow {}

    /** The operation fails, whatever the machine holds. */
    record Fail() implements Flow {}

    /** To the next step if the operation's test holds, and otherwise to the target, which takes so many ticks more. */
    record Skip(int target, int ticks) implements Flow {}

    /**
     * To the target, which takes so many ticks more to find.
     *
     * @param call whether the next step's address is first handed to {@link CallStack#afterCall}
     */
    record Jump(int target, int ticks, boolean call) implements Flow {}

    /** Wherever the rule says, by the calls that are waiting. */
    record Return(ReturnRule rule) implements Flow {}

    /** A jump or call finds no such label, and the machine does this instead. */
    record Lost(String label, Flow instead) implements Flow {}

    /**
     * One of several flows, chosen by the integer part of the operation's index register. Any other number fails.
     *
     * @param least the number that chooses the first
     */
    record Computed(int least, List<Flow> choices) implements Flow {
        public Computed {
            choices = List.copyOf(choices);
        }

        /** The flow for this packed number. */
        public Flow choose(long index) {
            if (Packed.exponent(index) > 8) {
                return FAIL;
            }
            long choice = Long.signum(index) * Packed.fixed(index, 0) - least;
            return choice >= 0 && choice < choices.size() ? choices.get((int) choice) : FAIL;
        }
    }
}
