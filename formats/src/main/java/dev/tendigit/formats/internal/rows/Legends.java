package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.page.PageLine;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the lines of register tables, stack legends and long tables of numbers. They are never searched for steps. */
final class Legends {
    private static final int LONGEST_LINE = 100;

    /** "Registers used:", or "Stack". */
    private static final Pattern CAPTION = Pattern.compile(
            "(?i)\\W*+(?:\\w+ )?(?:registers?|memory|stack|labels|flags)(?: (?:us[a-z]+|contents|map|before|after))?\\W*+");

    /** "R1  the sum" or "Y: height". No step starts so. */
    private static final Pattern DESCRIBED = Pattern.compile(
            "(?i)(?:(?:R|reg(?:ister)?\\.? ?)\\.?\\d\\d?\\b|R[A-EI] ?[:=]|[YZT](?: ?[:=]|\\s\\s|\\t))(?!\\W*+\\d\\d$).*\\w.*");

    /** "R3" or "X: width", either of which may be a step if it stands alone. */
    private static final Pattern NAMED =
            Pattern.compile("(?i)R\\.?\\d\\d?:?|[YZT]:|(?:X|L|LAST ?X)(?:: |\\s\\s|\\t| = (?![0y]\\b)).+");

    private static final Pattern ALSO_A_STEP = Pattern.compile("(?i)(?:LAST ?)?X(?:\\s\\s|\\t)");

    /** "1: the sum" or "A  start", under a caption. */
    private static final Pattern ENTRY = Pattern.compile("(?:\\.?\\d\\d?|[A-EIa-e])\\W?\\s++(.*\\p{L}.*)");

    /** Rows may follow on the line, as in "R1 the sum    01 LBL 1". */
    private static final Pattern ROW_BESIDE =
            Pattern.compile("\\s(?:\\d{2,3}\\W?\\s+(?!\\p{Ll}{4}|\\p{Ll}{2} )\\S|0\\d)");

    private static final Pattern FIGURE = Pattern.compile("\\d[\\d.]*+");

    /** No listing goes on for long without one of these keys. */
    private static final Pattern KEY = Pattern.compile("(?i)LBL|STO|RCL|GTO|RTN|ENTER|R/S");

    /** More figures than the step numbers and keycodes of two full memories. */
    private static final int MOST_FIGURES = 2000;

    /** So many figures at each end of a table are judged all the same, since they may be a listing's. */
    private static final int MARGIN = 200;

    private Legends() {}

    /** The indexes of such lines. */
    static BitSet find(List<PageLine> lines, Lexicon lexicon) {
        BitSet legends = new BitSet();
        boolean captioned = false;
        for (int i = 0; i < lines.size(); i++) {
            String text = textOf(lines, i);
            boolean inTable = captioned || (i > 0 && legends.get(i - 1)) || isNamedBelow(lines, i);
            Matcher entry = ENTRY.matcher(text);
            boolean legend = DESCRIBED.matcher(text).matches()
                    || (inTable && isNamed(text) && !isStep(text, lexicon))
                    || (captioned && entry.matches() && !isStep(entry.group(1), lexicon));
            legends.set(i, legend && !ROW_BESIDE.matcher(text).find());
            boolean beforeFirstEntry = text.isEmpty() && i > 0 && !legends.get(i - 1);
            boolean caption = CAPTION.matcher(text).matches() && lexicon.name(text) == null;
            captioned = caption || (captioned && ((legend && entry.matches()) || beforeFirstEntry));
        }
        markLongTables(lines, legends);
        return legends;
    }

    /** Figures are slow to judge, since each may be a step number, a keycode or a step. Most of a long table is spared that. */
    private static void markLongTables(List<PageLine> lines, BitSet legends) {
        int[] figures = new int[lines.size() + 1];
        for (int start = 0, end = 0; end <= lines.size(); end++) {
            if (end < lines.size() && !KEY.matcher(lines.get(end).text()).find()) {
                figures[end + 1] = figures[end]
                        + (int) FIGURE.matcher(lines.get(end).text()).results().count();
                continue;
            }
            for (int line = start; line < end && figures[end] > MOST_FIGURES; line++) {
                boolean inMiddle = figures[line + 1] > MARGIN && figures[end] - figures[line] > MARGIN;
                legends.set(line, legends.get(line) || (inMiddle && figures[line + 1] > figures[line]));
            }
            start = end + 1;
        }
    }

    private static String textOf(List<PageLine> lines, int index) {
        String text = index < lines.size() ? lines.get(index).text().strip() : "";
        return text.length() > LONGEST_LINE ? "…" : text;
    }

    /** "X  by the rate" above "LAST X  again" are steps, unless a line such as "Y: height" follows them. */
    private static boolean isNamedBelow(List<PageLine> lines, int index) {
        String below = textOf(lines, index + 1);
        below = ALSO_A_STEP.matcher(below).lookingAt() ? textOf(lines, index + 2) : below;
        return isNamed(below) && !ALSO_A_STEP.matcher(below).lookingAt();
    }

    private static boolean isNamed(String text) {
        return NAMED.matcher(text).matches() || DESCRIBED.matcher(text).matches();
    }

    /** "23 LBL" and "X   71" are steps, even under a caption or beside a legend. */
    private static boolean isStep(String text, Lexicon lexicon) {
        List<String> words = List.of(text.split("[\\s:]+", 20));
        return NumberWords.isCode(words.get(words.size() - 1))
                || words.stream()
                        .flatMap(word -> Stream.of(lexicon.name(word), lexicon.name(word + " 1")))
                        .anyMatch(name -> name != null
                                && name.isUnmistakable()
                                && name.text().matches("(?i)[a-z]{3}.*"));
    }
}
