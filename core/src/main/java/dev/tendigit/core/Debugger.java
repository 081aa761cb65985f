package dev.tendigit.core;

import java.util.List;
import java.util.Optional;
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
     * Stops runs before whichever step the condition has just come true at. While it stays true, it does not stop the
     * same run again.
     */
    void breakWhen(Predicate<Calculator> condition);

    /** Removes a condition that was given to {@link #breakWhen}. */
    void clearCondition(Predicate<Calculator> condition);

    /** The conditions that were given to {@link #breakWhen}, in order. */
    List<Predicate<Calculator>> conditions();

    /**
     * Moves the breakpoints from the steps of an earlier version of the program to where those steps are now in memory.
     * One whose step is gone moves to the step in its place. An edit from the keyboard does this by itself.
     */
    void followEdit(Program earlier);

    /**
     * Stops runs after any step that changes this register.
     *
     * @throws InputException if the model has no such register
     */
    void watch(int register);

    /** Stops runs after any step that changes this level of the stack. */
    void watch(StackRegister level);

    /** Removes the watch on this register, if there is one. */
    void clearWatch(int register);

    /** Removes the watch on this level of the stack, if there is one. */
    void clearWatch(StackRegister level);

    /** The watched levels of the stack, in order. */
    List<StackRegister> watchedLevels();

    /** The watched registers, in order. */
    List<Integer> watches();

    /** Executes the next step as a running program would. Unlike the SST key, it goes into a subroutine. */
    Outcome step();

    /** As {@link #step}, but runs a subroutine that the step calls until it returns. */
    Outcome stepOver();

    /** Runs until the subroutine that the program is in has returned, or else until the program stops. */
    Outcome stepOut();

    /** The step that called each subroutine that is waiting for its return, the innermost first. */
    List<Integer> calls();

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

    /**
     * Goes back to the last breakpoint, or to just before the last step that changed something watched.
     *
     * @return which it was; or nothing if there was neither, and the machine is as far back as the history of this
     *     program goes
     */
    Optional<Stop> reverse();
}
