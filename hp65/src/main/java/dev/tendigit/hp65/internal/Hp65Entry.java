package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.EntryKey;

/** Number entry with the HP-65's oddities. An open number is 13 cells: the mantissa, the exponent's sign, the exponent. */
final class Hp65Entry extends NumberEntry {
    private static final int ALL_CELLS = CELLS + 3;

    /** Whether this number has been carried over the top of memory. */
    private boolean shifted;

    /** A zero mantissa has no sign. It is out of range if its exponent is -00, or if the sign cell holds neither sign. */
    @Override
    protected long valueAfter(EntryKey key) {
        negative &= mantissa != 0;
        if (mantissa != 0 || exponentSign == 0 || (exponentSign == MINUS && exponent != 0)) {
            return exactValue();
        }
        return exponentSign >= MINUS - 1 ? Packed.UNDERFLOW : Packed.OVERFLOW;
    }

    /** The marker moves all the cells one place left. X follows only at the next key. */
    @Override
    public void passTop() {
        if (isOpen()) {
            fill(cells() * 10 % PowersOfTen.of(ALL_CELLS));
        }
    }

    @Override
    protected void clear() {
        super.clear();
        shifted = false;
    }

    @Override
    public String garbled() {
        return isOpen() && shifted ? Digits.padded(cells(), ALL_CELLS) : "";
    }

    @Override
    protected boolean garble(String cells) {
        if (!cells.matches("[0-9]{" + ALL_CELLS + "}")) {
            return false;
        }
        long typed = cells();
        fill(Long.parseLong(cells));
        return isExponentOpen() || cells() == typed;
    }

    private long cells() {
        return mantissa * 1000 + exponentSign * 100L + exponent;
    }

    private void fill(long cells) {
        mantissa = cells / 1000;
        exponentSign = (int) (cells / 100 % 10);
        exponent = (int) (cells % 100);
        shifted = true;
    }
}
