package dev.tendigit.core.spi.lowering;

import java.util.List;

/**
 * How a model remembers its calls. All that it remembers is one {@code int}, which means nothing to anyone else; these
 * methods and those of a {@link ReturnRule} are pure functions of it.
 */
public interface CallStack {
    /** How many calls may wait for their return at once. */
    int levels();

    /** Whether a call beyond the last level is remembered at the cost of the oldest, rather than not at all. */
    boolean forgetsOldest();

    /** How many calls are waiting. */
    int depth(int calls);

    /** The addresses to which they are to return, the newest first. */
    List<Integer> waiting(int calls);

    /** What is remembered after a call that is to return to this address. */
    int afterCall(int calls, int back);

    /** What is remembered when the user starts a program at a label, with no call waiting. */
    int atLabel();

    /** The same, when the user goes to the top of memory and presses R/S. */
    int atTop();
}
