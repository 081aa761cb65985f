package dev.tendigit.core.spi.lowering;

/** What a return does, given what is remembered of the {@link CallStack}. */
public interface ReturnRule {
    /** The target of a return that goes on at the next step. */
    int NEXT = -1;

    /** The address to which a waiting call is to return, or that of the top of memory, or {@link #NEXT}. */
    int target(int calls);

    /** Whether the program stops there. */
    boolean stops(int calls);

    /** What is remembered afterwards. */
    int after(int calls);
}
