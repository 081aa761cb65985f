package dev.tendigit.workshop.sweep;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.NumberAdvice;
import dev.tendigit.core.spi.notation.Numeral;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cells of one table as values to key. A number that could mean two things is refused. */
final class SpreadsheetNumbers {
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[-−]?(\\d*|[1-9]\\d{0,2}([. ']\\d{3})+),\\d+([eE][-+]?\\d+)?");
    private static final Pattern GROUPED = Pattern.compile("[-−]?[1-9]\\d{0,2}([, '’]\\d{3})+(\\.\\d+)?");
    private static final Pattern AMBIGUOUS = Pattern.compile("[-−]?[1-9]\\d{0,2}[,.]\\d{3}");

    /** A spreadsheet divides cells by semicolons where the comma is its decimal mark. */
    private final boolean semicolons;

    private final Set<String> columnsWithNumbers = new HashSet<>();
    private final Set<String> columnsWithDashes = new HashSet<>();
    private boolean hasDecimalComma;
    private @Nullable String pointOrThousands;

    SpreadsheetNumbers(boolean semicolons) {
        this.semicolons = semicolons;
    }

    /** The cell as a number in the keystroke notation, or as it is if it may be a key. */
    String keyable(String cell, String name) {
        String value = plain(
                cell.startsWith("+") && cell.length() > 1 && Character.isDigit(cell.charAt(1))
                        ? cell.substring(1)
                        : cell);
        if (hasDecimalComma && pointOrThousands != null) {
            throw new InputException(
                    "the table has decimal commas, so the point in " + InputException.quote(pointOrThousands)
                            + " may mark thousands: save it without marks for thousands");
        }
        boolean looksLikeNumber =
                value.chars().anyMatch(Character::isDigit) && value.chars().noneMatch(Character::isLetter);
        if (value.isEmpty() || value.startsWith("#") || (looksLikeNumber && Numeral.parse(value) == null)) {
            String advice = NumberAdvice.forWord(value);
            throw new InputException(name
                    + (value.isEmpty()
                            ? " is empty"
                            : ": " + (advice != null ? advice : InputException.quote(cell) + " is no plain number")));
        }
        if (looksLikeNumber || value.matches("[-−–—]")) {
            (looksLikeNumber ? columnsWithNumbers : columnsWithDashes).add(name);
            if (columnsWithNumbers.contains(name) && columnsWithDashes.contains(name)) {
                throw new InputException(name + " has both numbers and a dash, which would press the minus key: "
                        + "write 0 for the dash, or delete its row");
            }
        }
        return value;
    }

    private String plain(String cell) {
        boolean ambiguous = AMBIGUOUS.matcher(cell).matches();
        if (ambiguous && cell.contains(".")) {
            pointOrThousands = cell;
        } else if ((semicolons || !ambiguous) && DECIMAL_COMMA.matcher(cell).matches()) {
            hasDecimalComma = true;
            return cell.replaceAll("[. ']", "").replace(',', '.');
        }
        return !ambiguous && GROUPED.matcher(cell).matches() ? cell.replaceAll("[, '’]", "") : cell;
    }
}
