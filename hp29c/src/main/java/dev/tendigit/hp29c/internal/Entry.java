package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;

/** Number entry with the HP-29C's own rules for the point and for EEX. */
final class Entry extends NumberEntry {
    @Override
    protected void point() {
        if (isEmpty()) {
            digit(0);
        }
        super.point();
    }

    @Override
    protected void enterExponent() {
        if (isMantissaZero()) {
            clear();
        }
        if (digitsBeforePoint() <= Display.DIGITS_BESIDE_EXPONENT) {
            super.enterExponent();
        }
    }
}
