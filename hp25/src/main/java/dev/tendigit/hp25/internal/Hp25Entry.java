package dev.tendigit.hp25.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.EntryKey;

/** Number entry with the HP-25's own rules for CHS, the point and EEX. */
final class Hp25Entry extends NumberEntry {
    /** A mantissa below this has zeros in all the cells that show beside an exponent. */
    private static final long LEAST_SHOWN = PowersOfTen.of(CELLS - Hp25Display.DIGITS_BESIDE_EXPONENT);

    @Override
    protected boolean signsZero() {
        return true;
    }

    @Override
    public boolean startsAnother(EntryKey key) {
        return key == EntryKey.POINT && isExponentOpen();
    }

    @Override
    protected void point() {
        if (isEmpty()) {
            digit(0);
        }
        super.point();
    }

    @Override
    protected void enterExponent() {
        if (mantissa != 0 && digitsBeforePoint() > Hp25Display.DIGITS_BESIDE_EXPONENT) {
            return;
        }
        if (mantissa < LEAST_SHOWN) {
            clear();
        }
        exponent = exponentSign = 0;
        super.enterExponent();
    }

    /** Only a digit takes the sign from a minus zero. */
    @Override
    protected long valueAfter(EntryKey key) {
        return key == EntryKey.POINT ? value() : exactValue();
    }

    @Override
    protected boolean admits(long x) {
        return (negative ? Packed.plain(x) : x) == exactValue();
    }
}
