package dev.tendigit.workshop.shrink.internal.proof;

import org.jspecify.annotations.Nullable;

/** A value, as the way in which it was made. {@link Terms} makes each only once, so they are compared by identity. */
public final class Term {
    final int id;
    final Object head;
    final @Nullable Term first;
    final @Nullable Term second;

    Term(int id, Object head, @Nullable Term first, @Nullable Term second) {
        this.id = id;
        this.head = head;
        this.first = first;
        this.second = second;
    }

    public boolean isConstant() {
        return head instanceof Long;
    }

    /** The packed number of a constant. */
    public long value() {
        return (Long) head;
    }

    boolean isConstant(long value) {
        return isConstant() && value() == value;
    }
}
