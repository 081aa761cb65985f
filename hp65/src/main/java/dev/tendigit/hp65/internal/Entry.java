package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;

/** Number entry with the HP-65's one oddity: a zero with the exponent -00 is taken for an underflow. */
final class Entry extends NumberEntry {
    @Override
    public long value() {
        return isMantissaZero() && isExponentMinusZero() ? Packed.UNDERFLOW : super.value();
    }
}
