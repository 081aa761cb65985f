package dev.tendigit.core.spi.notation;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The many ways in which manuals, forums and other emulators write one instruction, reduced to one. */
final class Spellings {
    /** Signs, each followed by its plain form, in the order in which they are replaced. */
    private static final String[] SIGNS = {
        "×", "*", "÷", "/", "−", "-", "–", "-", "⇔", "<>", "⇄", "<>", "⇆", "<>", "↔", "<>", "<-->", "<>", "<->", "<>",
        "<=>", "<>", "><", "<>", "≠", "!=", "=/=", "!=", "≤", "<=", "≥", ">=", "→", "->", "⁻¹", "-1", "^-1", "-1", "²",
        "^2", "ˣ", "^x", "ᵡ", "^x", "σ", "sigma", "ς", "sigma", "∑", "sigma", "π", "pi", "↓", "down", "↑", "up", "(",
        "", ")", "", "*lbl", "lbl", "•", ".", "·", ".", "‐", "-", "‑", "-", "⇌", "<>", "≷", "<>", "≦", "<=", "=<", "<=",
        "⇒", "->"
    };

    /** On each line, the name that the instruction tables use, and then its other spellings. */
    private static final String SYNONYMS = """
            rdn rdown rolldn rolldown roll roldn rv rdwn rd rolld
            rup rolup rollup r^
            enter enterup enter^ ent entup ent^
            lastx lstx lst-x last-x
            x<>y xexy xexchy xexchangey xswapy
            chs +/-
            int intg
            r/s run/stop
            abs |x|
            * x
            x!=y xney x#y
            x!=0 x<>0 xne0 x#0
            sqrt √x √ sqr sqrtx √x̄ √x̅
            x^2 xsqr x2 x**2 xsquared
            1/x 1overx
            10^x 10tox 10x
            e^x ex exp
            y^x ytox yx y**x
            frac frc fract
            pause pse
            asin sin-1 arcsin invsin
            acos cos-1 arccos invcos
            atan tan-1 arctan invtan
            ->h.ms ->hms h->hms h->h.ms >hms >h.ms
            ->h hms-> h.ms-> hms->h h.ms->h h<-
            ->d.ms ->dms
            ->p r->p
            ->r p->r
            n! x! fact
            s+ sig+ sigma+ e+
            s- sig- sigma- e-
            rcls+ rclsigma rclsigma+ rcle+
            mean xmean x̄ xbar x̅ x-bar
            sdev s
            clears clsum cle clsigma clearsigma sigma
            clearreg clreg reg clrg
            clearstk clstk stk
            clearprgm clprgm prgm
            clearprefix prefix
            """;

    /** What other RPN calculators call an instruction. These are only offered, since a source may use them as names. */
    private static final Map<String, String> FOREIGN = Map.ofEntries(
            Map.entry("swap", "x<>y"),
            Map.entry("exch", "x<>y"),
            Map.entry("neg", "CHS"),
            Map.entry("inv", "1/x"),
            Map.entry("^", "y^x"),
            Map.entry("**", "y^x"),
            Map.entry("pow", "y^x"),
            Map.entry("!", "n!"),
            Map.entry("sq", "x^2"),
            Map.entry("dup", "ENTER"),
            Map.entry("drop", "RDN"),
            Map.entry("pop", "RDN"),
            Map.entry("clear", "CLX"),
            Map.entry("alog", "10^x"),
            Map.entry("log10", "LOG"),
            Map.entry("ip", "INT"),
            Map.entry("fp", "FRAC"),
            Map.entry("goto", "GTO"));

    private static final Map<String, String> USUAL_NAMES = new HashMap<>();

    static {
        for (String line : SYNONYMS.split("\n", -1)) {
            String[] spellings = line.split(" ", -1);
            for (String spelling : spellings) {
                USUAL_NAMES.put(spelling, spellings[0]);
            }
        }
    }

    private Spellings() {}

    /** Our name for a word of another RPN calculator, or null. */
    static @Nullable String ofForeign(String word) {
        return FOREIGN.get(ofName(word));
    }

    static Set<String> synonyms() {
        return USUAL_NAMES.keySet().stream()
                .filter(spelling -> !spelling.isEmpty())
                .collect(Collectors.toSet());
    }

    /** One of an instruction table's own names, as {@link #reduce} gives it. */
    static String ofName(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "");
    }

    static String reduce(String spelling) {
        String text = spelling.equalsIgnoreCase("st0") ? "sto" : ofName(spelling);
        for (int i = 0; i < SIGNS.length; i += 2) {
            text = text.replace(SIGNS[i], SIGNS[i + 1]);
        }
        if (text.endsWith("?")) {
            text = text.substring(0, text.length() - 1);
        }
        String usual = USUAL_NAMES.get(text);
        return usual != null ? usual : withPlainOperand(text);
    }

    /** {@code st+.5} is {@code sto+.5}, {@code stox6} is {@code sto*6}, and {@code sto04} is {@code sto4}. */
    private static String withPlainOperand(String spelling) {
        String text = spelling;
        if (text.length() > 2
                && !Character.isLetter(text.charAt(2))
                && (text.startsWith("st") || text.startsWith("rc"))) {
            // ST0 with a zero is a common slip for STO, but ST 0 is STO 0.
            int operand = text.startsWith("st0") && text.length() > 3 ? 3 : 2;
            text = (text.startsWith("st") ? "sto" : "rcl") + text.substring(operand);
        }
        text = text.replace("stox", "sto*");
        int last = text.length() - 1;
        boolean zeroPadded = last >= 4
                && Character.isDigit(text.charAt(last))
                && text.charAt(last - 1) == '0'
                && "0123456789.".indexOf(text.charAt(last - 2)) < 0;
        return zeroPadded ? text.substring(0, last - 1) + text.charAt(last) : text;
    }
}
