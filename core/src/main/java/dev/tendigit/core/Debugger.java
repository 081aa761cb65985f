package dev.tendigit.core;

import java.util.List;
import java.util.function.Predicate;

/**
 * Runs a calculator's program under control. A program that the debugger holds is merely suspended: going on, from here
 * or with the R/S key, gives just what an unbroken run would have. Only Tendigit implements this.
 */
public interface Debugger {
    /**
     * Stops runs before this step.
     *
     * @throws InputException if the model has no such step
     */
    void breakAt(int step);

    /** Stops runs before this step whenever the condition holds. It replaces any breakpoint that is there. */
    void breakAt(int step, Predicate<Calculator> condition);

    /**
     * The steps at which a jump to this label can arrive in the program now in memory. A label may be used repeatedly.
     *
     * @throws InputException if the program has no such label
     */
    List<Integer> stepsOfLabel(String label);

    /** Removes the breakpoint at this step, if there is one. */
    void clearBreakpoint(int step);

    /** The steps that have breakpoints, in order. */
    List<Integer> breakpoints();

    /**
     * Stops runs after any step that changes this register.
     *
     * @throws InputException if the model has no such register
     */
    void watch(int register);

    /** Removes the watch on this register, if there is one. */
    void clearWatch(int register);

    /** The watched registers, in order. */
    List<Integer> watches();

    /** Executes the next step as a running program would. Unlike the SST key, it goes into a subroutine. */
    Outcome step();

    /** As {@link #step}, but runs a subroutine that the step calls until it returns. */
    Outcome stepOver();

    /** Runs from the next step until the program stops. */
    Outcome resume();

    /** Starts or stops keeping the history that {@link #stepBack} needs. Stopping forgets it. It is off at first. */
    void keepHistory(boolean keep);

    /**
     * Puts the whole machine back to where it was before the last steps were executed. The history reaches back over a
     * million steps or more, within the last 20,000 times that a program was started.
     *
     * @return how many steps were taken back, which is fewer than asked for if the history runs out
     */
    long stepBack(long steps);
}
