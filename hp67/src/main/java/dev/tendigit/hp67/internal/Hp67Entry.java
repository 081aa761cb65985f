package dev.tendigit.hp67.internal;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.operation.EntryKey;

/** Number entry with the HP-67's rule for EEX. */
final class Hp67Entry extends NumberEntry {
    private static final String SUPPLIED = "supplied 1";

    /** Whether the mantissa is the 1 that a first EEX supplies. */
    private boolean supplied;

    @Override
    public boolean startsAnother(EntryKey key) {
        return key == EntryKey.EEX && (mantissa == 0 || supplied);
    }

    @Override
    protected void enterExponent() {
        supplied |= isEmpty();
        super.enterExponent();
    }

    @Override
    protected void clear() {
        super.clear();
        supplied = false;
    }

    @Override
    public String garbled() {
        return isOpen() && supplied ? SUPPLIED : "";
    }

    @Override
    protected boolean garble(String cells) {
        supplied = true;
        return cells.equals(SUPPLIED) && typed().startsWith("1e");
    }
}
