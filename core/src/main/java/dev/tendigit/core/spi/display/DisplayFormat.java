package dev.tendigit.core.spi.display;

import org.jspecify.annotations.Nullable;

/** How the display shows X, and with how many digits after the point. */
public record DisplayFormat(Style style, int digits) {
    public static final DisplayFormat FRESH = new DisplayFormat(Style.FIX, 2);

    /** Fixed point, scientific or engineering notation. */
    public enum Style {
        FIX,
        SCI,
        ENG
    }

    /** Reads what {@link #toString} writes, in any letter case; null for anything else. */
    public static @Nullable DisplayFormat parse(String text) {
        int digits = text.length() == 5 ? "0123456789".indexOf(text.charAt(4)) : -1;
        for (Style style : Style.values()) {
            if (digits >= 0 && text.regionMatches(true, 0, style.name() + " ", 0, 4)) {
                return new DisplayFormat(style, digits);
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return style + " " + digits;
    }
}
