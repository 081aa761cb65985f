package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.formats.spi.file.ReadReport;

/** Fourteen hexadecimal digits of a calculator's memory, in lower case, and the line of the file that holds them. */
public record MemoryWord(String digits, int line) {
    public static final int LENGTH = 14;
    public static final String EMPTY = "0".repeat(LENGTH);

    /** A number's word: a sign of 0 or 9, ten digits, and the exponent in ten's complement. */
    public static String digitsOf(Decimal number) {
        String[] parts = number.toString().split("E", 2);
        return (parts[0].startsWith("-") ? "9" : "0")
                + parts[0].replaceAll("\\D", "")
                + Digits.padded(Math.floorMod(Integer.parseInt(parts[1]), 1000), 3);
    }

    public boolean isNumber() {
        return digits.matches("[09]\\d{10}[09]\\d\\d");
    }

    /** The number that it holds. If it holds none, that is a fault. */
    public Decimal number(ReadReport report) {
        if (!isNumber()) {
            report.fault(line, "the word " + digits + " is not a number");
            return Decimal.ZERO;
        }
        int exponent = Integer.parseInt(digits.substring(11));
        return report.number(
                line,
                (digits.startsWith("9") ? "-" : "") + digits.substring(1, 11) + "E"
                        + ((exponent < 900 ? exponent : exponent - 1000) - 9));
    }
}
