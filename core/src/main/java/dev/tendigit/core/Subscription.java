package dev.tendigit.core;

/** A listener's registration. */
public interface Subscription extends AutoCloseable {
    /** Removes the listener. */
    @Override
    void close();
}
