package dev.tendigit.core.spi.notation;

import java.util.Map;
import java.util.StringJoiner;

/** Names as they are printed on the machines. The keystroke notation reads them all. */
public final class Legends {
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("*", "×"),
            Map.entry("/", "÷"),
            Map.entry("-", "−"),
            Map.entry("f-1", "f⁻¹"),
            Map.entry("ENTER", "ENTER↑"),
            Map.entry("CLX", "CLx"),
            Map.entry("RDN", "R↓"),
            Map.entry("RUP", "R↑"),
            Map.entry("SQRT", "√x"),
            Map.entry("PI", "π"),
            Map.entry("S", "Σ"),
            Map.entry("S+", "Σ+"),
            Map.entry("S-", "Σ−"),
            Map.entry("MEAN", "x̄"),
            Map.entry("SDEV", "s"),
            Map.entry("ASIN", "SIN⁻¹"),
            Map.entry("ACOS", "COS⁻¹"),
            Map.entry("ATAN", "TAN⁻¹"));

    private static final Map<String, String> SIGNS =
            Map.of("<>", "⇄", "->", "→", "!=", "≠", "<=", "≤", ">=", "≥", "^2", "²", "^x", "ˣ");

    private Legends() {}

    /** An instruction's or a key's name with the signs of its legend: {@code STO × 3}, {@code x⇄y}. */
    public static String printed(String name) {
        StringJoiner words = new StringJoiner(" ");
        for (String word : name.split(" ", -1)) {
            words.add(WORDS.getOrDefault(word, word));
        }
        String printed = words.toString();
        for (Map.Entry<String, String> sign : SIGNS.entrySet()) {
            printed = printed.replace(sign.getKey(), sign.getValue());
        }
        return printed;
    }
}
