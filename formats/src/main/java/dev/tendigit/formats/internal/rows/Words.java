package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.spi.file.InputFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A page as one sequence of words, each of which knows its line and what stands before it. */
public final class Words {
    private static final int MOST = 1_000_000;
    private static final Token NOTHING = new Token("");

    /** Where a forum has glued prose to a step: before a capitalised word, or between a word and a step's start. */
    private static final Pattern GLUE =
            Pattern.compile("(?<=[^\\p{Ll}(\\[\"'])(?=\\p{Lu}\\p{Ll})|(?<=\\p{Ll}{2}[.!?)]?)(?=\\d\\d|\\p{Lu}{2})");

    /** Signs that are part of a step here, rather than a column's edge or a comment's mark. A lone colon may divide. */
    private static final Pattern WHOLE = Pattern.compile("(?i)\\|x\\||x ?# ?[y0]\\??(?!\\S)|(?<=^\\s{0,40}):(?=\\s*$)");

    /** A step number with no space after its mark, as in "01-LBL A". */
    private static final Pattern MARKED_NUMBER = Pattern.compile("\\s*+(\\d{2,3}[-.)])(?=\\S)(?!\\d\\d(?:[-.]|\\d))");

    /** The stars with which HP marks a place to print, as in "R/S ***"; the brackets of "01 [15 12] RTN"; and the star of "01*LBL A". */
    private static final Pattern DECORATION = Pattern.compile(
            "(?<=[^*\\s]\\s{0,40}|^\\*\\s{1,40}|\\s\\*\\s{1,40})\\*{3}(?!\\S)|(?<=^[\\d\\W]{0,8})\\[(?=[\\d. ]{2,8}]\\s+[^\\[\\s])|(?<=^[\\d\\W]{0,8}\\[[\\d. ]{2,8})](?=\\s+[^\\[\\s])|(?<=\\d\\d)\\*(?=LBL)");

    /** What stands between a word and the one before. */
    private enum Gap {
        NONE,
        SPACE,
        /** A tab, a bar or several spaces, as between columns. */
        APART,
        LINE
    }

    /** A word's text, and the figures that it may be. */
    private record Token(String text, int number, @Nullable String codes) {
        Token(String text) {
            this(text, NumberWords.number(text), NumberWords.codes(text));
        }
    }

    private record Word(Token token, int line, int start, Gap gap) {}

    private final List<PageLine> lines;
    private final Lexicon lexicon;
    private final List<Word> words = new ArrayList<>();
    private final List<@Nullable List<OperationName>> names;
    private final int[] firsts;
    private final BitSet legends;
    private final @Nullable LineKind[] kinds;

    /** A long page repeats its words, which are kept once. */
    private final Map<String, Token> known = new HashMap<>();

    public Words(List<PageLine> lines, Lexicon lexicon, InputFile source) {
        this.lines = lines;
        this.lexicon = lexicon;
        firsts = new int[lines.size() + 1];
        kinds = new LineKind[lines.size()];
        legends = Legends.find(lines, lexicon);
        boolean marksNumbers = lines.stream()
                        .filter(line -> line.text().stripLeading().startsWith("0")
                                && MARKED_NUMBER.matcher(line.text()).lookingAt()
                                && !line.text().strip().matches("\\d+\\.\\d+\\b.*"))
                        .count()
                > 1;
        for (int line = 0; line < lines.size(); line++) {
            split(line, marksNumbers);
            firsts[line + 1] = words.size();
            if (words.size() > MOST) {
                throw source.refusal(lines.get(line).number(), "the file has too many words to be a listing");
            }
        }
        names = new ArrayList<>(Collections.nCopies(words.size(), null));
    }

    private void split(int line, boolean marksNumbers) {
        String text = legends.get(line) ? "" : lines.get(line).text();
        for (Lexicon.Notation notation : lexicon.notations()) {
            text = notation.names().dialect().withPlainKeycodes(text);
        }
        if (text.contains("*") || text.contains("[")) {
            text = DECORATION
                    .matcher(text)
                    .replaceAll(found -> " ".repeat(found.group().length()));
        }
        Matcher number = marksNumbers ? MARKED_NUMBER.matcher(text) : null;
        int cut = number != null && number.lookingAt() ? number.end() : -1;
        int blanks = 0;
        for (int start = 0; start < text.length() && words.size() <= MOST; ) {
            int end = start + 1;
            int whole = start == 0 || text.charAt(start - 1) <= ' ' ? endOfWhole(text, start) : -1;
            if (whole > 0) {
                end = whole;
            } else if (separates(text.charAt(start))) {
                blanks += text.charAt(start) == ' ' ? 1 : "\t|│".indexOf(text.charAt(start)) >= 0 ? 2 : 0;
                start++;
                continue;
            } else {
                while (text.charAt(start) != ';'
                        && end < text.length()
                        && end != cut
                        && !separates(text.charAt(end))
                        && text.charAt(end) != ';') {
                    end++;
                }
            }
            add(
                    whole > 0 ? text.substring(start, end).replace(" ", "") : text.substring(start, end),
                    line,
                    start,
                    words.size() == firsts[line] ? Gap.LINE : blanks > 1 ? Gap.APART : Gap.SPACE);
            blanks = 0;
            start = end;
        }
    }

    private static int endOfWhole(String text, int start) {
        if ("|xX:".indexOf(text.charAt(start)) < 0) {
            return -1;
        }
        Matcher whole = WHOLE.matcher(text)
                .region(start, text.length())
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
        return whole.lookingAt() ? whole.end() : -1;
    }

    /** Colons, braces and bars only separate columns. */
    private static boolean separates(char c) {
        return " \t:{}|│".indexOf(c) >= 0;
    }

    private void add(String word, int line, int start, Gap gap) {
        String text = word.length() > 1 && word.endsWith("_") ? word.substring(0, word.length() - 1) : word;
        int glue = known.containsKey(text) ? 0 : glueIn(text);
        if (glue > 0) {
            words.add(new Word(new Token(text.substring(0, glue)), line, start, gap));
            words.add(new Word(new Token(text.substring(glue)), line, start + glue, Gap.NONE));
        } else {
            words.add(new Word(known.computeIfAbsent(text, Token::new), line, start, gap));
        }
    }

    private int glueIn(String word) {
        Matcher glue = GLUE.matcher(word);
        if (word.length() > 100 || !glue.find() || lexicon.name(word) != null) {
            return 0;
        }
        boolean prose =
                lexicon.isOrdinary(word.substring(0, glue.start())) || lexicon.isOrdinary(word.substring(glue.start()));
        return prose ? glue.start() : 0;
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    public List<PageLine> lines() {
        return lines;
    }

    public PageLine lineAt(int index) {
        return lines.get(index);
    }

    public String textOfLine(int index) {
        return lines.get(index).text().strip();
    }

    /** What the line at this index is, if it is not a row. */
    public LineKind kind(int line) {
        LineKind kind = kinds[line];
        if (kind == null) {
            kind = legends.get(line) ? LineKind.LEGEND : LineKind.of(this, line);
            kinds[line] = kind;
        }
        return kind;
    }

    public int size() {
        return words.size();
    }

    /** The word at this index; the empty string beyond the page. */
    public String text(int at) {
        return token(at).text();
    }

    /** The step number that the word may be, or {@link NumberWords#NONE}. */
    int number(int at) {
        return token(at).number();
    }

    /** The keycodes that the word may stand for, or null. */
    @Nullable
    String codes(int at) {
        return token(at).codes();
    }

    private Token token(int at) {
        return at >= 0 && at < words.size() ? words.get(at).token() : NOTHING;
    }

    public String text(int from, int end) {
        if (end == from + 1) {
            return text(from);
        }
        StringJoiner text = new StringJoiner(" ");
        for (int at = from; at < end; at++) {
            text.add(text(at));
        }
        return text.toString();
    }

    /** The words of one line as they are written, up to the word {@code end}. */
    public String written(int from, int end) {
        if (from >= end) {
            return "";
        }
        String line = lines.get(line(from)).text();
        return line.substring(
                        words.get(from).start(),
                        end < lineEnd(from) ? words.get(end).start() : line.length())
                .strip();
    }

    private Gap gap(int at) {
        return at < words.size() ? words.get(at).gap() : Gap.LINE;
    }

    public boolean startsLine(int at) {
        return gap(at) == Gap.LINE;
    }

    /** Whether a new line or a new column starts at this word. */
    public boolean isApart(int at) {
        return gap(at) == Gap.APART || gap(at) == Gap.LINE;
    }

    public boolean isGlued(int at) {
        return gap(at) == Gap.NONE;
    }

    public boolean startsComment(int at) {
        return PageLine.startsComment(text(at));
    }

    /** The index of the word's line among {@link #lines}. */
    public int line(int at) {
        return words.get(at).line();
    }

    /** The word's line in the file. */
    public int lineNumber(int at) {
        return lines.get(line(at)).number();
    }

    public int indent(int at) {
        return words.get(at).start();
    }

    /** The first word of a line, or where it would be. */
    public int first(int line) {
        return firsts[line];
    }

    public boolean isEmpty(int line) {
        return firsts[line] == firsts[line + 1];
    }

    /** The index after the last word of this word's line. */
    public int lineEnd(int at) {
        return firsts[line(at) + 1];
    }

    /** The index after the words of this column, which a marked comment ends too. */
    public int columnEnd(int at, int limit) {
        int end = at + 1;
        while (end < limit && !isApart(end) && !startsComment(end)) {
            end++;
        }
        return end;
    }

    /** The index of the comment's marker among these words, or {@code end}. */
    public int beforeComment(int from, int end) {
        int at = from;
        while (at < end && !startsComment(at)) {
            at++;
        }
        return at;
    }

    /** Whether any of these words belongs to ordinary prose. */
    public boolean hasProse(int from, int end) {
        for (int at = from; at < end; at++) {
            if (lexicon.isOrdinary(text(at))) {
                return true;
            }
        }
        return false;
    }

    /** The first of these words that passes the test, or -1. */
    public static int find(int from, int end, IntPredicate test) {
        return IntStream.range(from, end).filter(test).findFirst().orElse(-1);
    }

    /** Whether a step's name or a keycode starts at this word. */
    public boolean isStepAt(int at, int end) {
        return at < end && (nameAt(at, end) != null || NumberWords.isCode(text(at)));
    }

    /** Whether these words are one small letter, as in a comment that says what is in X. */
    public boolean isVariable(int from, int end) {
        return end == from + 1 && text(from).matches("[a-wyz]");
    }

    /** The names that start at this word, the shortest first. They may run over columns and line ends. */
    List<OperationName> namesAt(int at) {
        if (at >= words.size()) {
            return List.of();
        }
        List<OperationName> known = names.get(at);
        if (known == null) {
            known = findNames(at);
            names.set(at, known);
        }
        return known;
    }

    private List<OperationName> findNames(int at) {
        List<OperationName> found = new ArrayList<>();
        for (int end = at + 1;
                end <= Math.min(size(), at + OperationName.MOST_WORDS) && lexicon.mayBeInName(text(end - 1));
                end++) {
            boolean figure = NumberWords.width(text(end - 1)) > 1
                    && NumberWords.number(text(end - 1)) != NumberWords.NONE
                    && !NumberWords.hasLetters(text(end - 1));
            // A number in the next column is no operand, and no name goes on after one.
            OperationName name =
                    figure && end > at + 1 && gap(end - 1) == Gap.APART ? null : lexicon.name(text(at, end));
            if (name != null) {
                found.add(name);
            }
            if (figure || (end > at + 1 && startsLine(end - 1) && startsLine(end))) {
                break;
            }
        }
        return List.copyOf(found);
    }

    /** The longest name that starts at this word and keeps within its column; or null. */
    public @Nullable OperationName nameAt(int at, int limit) {
        OperationName longest = null;
        for (OperationName name : namesAt(at)) {
            longest = at + name.words() <= limit
                            && IntStream.range(at + 1, at + name.words()).noneMatch(this::isApart)
                    ? name
                    : longest;
        }
        return longest;
    }
}
