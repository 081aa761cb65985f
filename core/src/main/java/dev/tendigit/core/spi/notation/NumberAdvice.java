package dev.tendigit.core.spi.notation;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says how to write a number that was pasted from a display, a paper or a spreadsheet. */
public final class NumberAdvice {
    private static final int LONGEST = 40;

    /** As in {@code 2.5×10^4}, {@code 10^-3} and {@code 2.5·10⁴}. */
    private static final Pattern POWER_OF_TEN =
            Pattern.compile("(?:(.*\\d)[×xX*·⋅])?10(?:\\^|\\*\\*|(?=[⁺⁻⁰¹²³⁴-⁹]))(.+)");

    /** A display in scientific form, as in {@code 4.70 -08}, {@code 4.70 08} and {@code 4.7000000-08}. */
    private static final Pattern DISPLAY = Pattern.compile("([-−]?\\d{1,3}\\.\\d*)(?: |(?=[-−]))([-−]?\\d\\d)");

    private NumberAdvice() {}

    /** Why a word that is meant for a number is none, with the way to write it; or null if it is not meant for one. */
    public static @Nullable String forWord(String word) {
        if (word.contains(",") && Numeral.parse(word.replace(",", "").replace(".", "")) != null) {
            return InputException.quote(word)
                    + " has a comma: write a decimal comma as a point, as in 1.5, and leave thousands unmarked";
        }
        if (word.length() > LONGEST) {
            return null;
        }
        Matcher power = POWER_OF_TEN.matcher(word);
        String plain = power.matches()
                ? requireNonNullElse(power.group(1), "1") + "e" + power.group(2).replaceAll("[(){}]", "")
                : DISPLAY.matcher(word).replaceFirst("$1e$2");
        Numeral meant = Numeral.parse(
                Normalizer.normalize(plain, Normalizer.Form.NFKC).replaceAll("^\\+|(?<=\\d)['’_](?=\\d{3})", ""));
        return meant == null ? null : "the number " + InputException.quote(word) + " is written " + meant;
    }

    /** How to mend two words that run together into one number. */
    public static String forWords(String first, String second) {
        Matcher display = DISPLAY.matcher(first + " " + second);
        return (display.matches() ? "as one number they are written " + display.replaceFirst("$1e$2") + ", and " : "")
                + "ENTER between them keeps them apart";
    }

    /** The hint for two words of keys that have run together. */
    public static String runTogether(String first, String second) {
        return InputException.quote(first) + " and " + InputException.quote(second) + " run together into one number; "
                + forWords(first, second);
    }

    /** What CHS does after a number that is written with an exponent. */
    public static String signOfExponent(String number) {
        return "CHS changes the sign of the exponent of " + InputException.quote(number)
                + ", not of the number: write the sign in the number";
    }

    /** What {@code FIX 2} does on a model that sets the style and the digits apart. */
    public static String styleWithDigits(String style, String digit, MachineModel model) {
        return "on the " + model.name() + ", " + style + " takes no digit, so " + digit + " is a number: write " + style
                + " DSP " + digit;
    }

    /** Why a number that has no {@linkplain Numeral#scientific scientific form} is refused. */
    public static String outOfRange(String word) {
        return InputException.quote(word)
                + " is out of range, so its keys would give another value: numbers run from 1e-99 to 9.999999999e99";
    }
}
