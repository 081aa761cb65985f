package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.EntryKey;

/** Number entry with the HP-29C's own rules for the point and for EEX. */
final class Hp29cEntry extends NumberEntry {
    @Override
    protected void point() {
        if (isEmpty()) {
            digit(0);
        }
        super.point();
    }

    @Override
    protected void enterExponent() {
        if (mantissa == 0) {
            clear();
        }
        if (digitsBeforePoint() <= Hp29cDisplay.DIGITS_BESIDE_EXPONENT) {
            super.enterExponent();
        }
    }

    @Override
    protected long valueAfter(EntryKey key) {
        if (!isMiscounted()) {
            return exactValue();
        }
        if (key == EntryKey.EEX || key == EntryKey.POINT) {
            return value();
        }
        if (negative && Packed.exponent(exactValue()) == 3) {
            close();
        }
        return miscounted();
    }

    /** Until the first key of the exponent, X is still right. */
    @Override
    protected boolean admits(long x) {
        return x == exactValue() || (isMiscounted() && x == miscounted());
    }

    /** The machine loses count of nine zeros before the one digit of a mantissa, once the exponent is open. */
    private boolean isMiscounted() {
        return isExponentOpen() && mantissa < 10;
    }

    private long miscounted() {
        int right = Packed.exponent(exactValue());
        int wrong;
        if (right <= 0) {
            wrong = right - 1;
        } else if (right <= 3) {
            wrong = right == 3 && !negative ? -12 : -1;
        } else {
            wrong = right - (right <= 11 ? 3 : 2);
        }
        return Packed.scaled(exactValue(), wrong - right);
    }
}
