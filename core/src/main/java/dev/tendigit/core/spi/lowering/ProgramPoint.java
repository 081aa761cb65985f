package dev.tendigit.core.spi.lowering;

import dev.tendigit.core.spi.keyboard.KeySequence;
import org.jspecify.annotations.Nullable;

/**
 * Where a running program stands between two steps.
 *
 * @param prefix the prefix that is pending
 * @param typing whether a number is open
 */
public record ProgramPoint(int address, KeySequence prefix, boolean typing) {
    /** Whether nothing is pending and nothing open. */
    public boolean isPlain() {
        return prefix.isEmpty() && !typing;
    }

    // Written out, since linking a record's own methods would slow every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProgramPoint point
                && address == point.address
                && prefix.equals(point.prefix)
                && typing == point.typing;
    }

    @Override
    public int hashCode() {
        return 31 * prefix.hashCode() + 2 * address + (typing ? 1 : 0);
    }
}
