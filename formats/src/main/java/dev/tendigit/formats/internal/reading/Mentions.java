package dev.tendigit.formats.internal.reading;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The calculators that a page names, and which of those it says that a program is for. */
final class Mentions {
    /** "HP-19C/29C" or "TI 58C"; "29C" without its maker; or a forum's "(65)" at the start of a line. */
    private static final Pattern CALCULATOR = Pattern.compile(
            "(?i)\\b(?<maker>HP|TI|SR|DM|WP)[- \\u2010\\u2011\\u2013]?\\d\\d(?:C[VX]?|S(?:II)?|[BEGL]X?)?\\b(?:/\\d\\d[A-Z]?\\b)*+|(?<![\\w.-])\\d\\d(?-i:C)\\b|^\\(\\d\\d(?:/\\d\\d)?(?=\\))");

    /** "Lunar lander for the". */
    private static final Pattern FOR_THE =
            Pattern.compile("(?i).*\\bfor (?:the|an?|my|your) (?:\\w+ )?(?:HP.{1,5} (?:and|or) (?:the )?)?");

    /** "Ported from the", or "I have an". */
    private static final Pattern IN_PASSING = Pattern.compile(
            "(?i).*\\b(?:(?:from|like|unlike|than|after|of an?|based on|inspired by|not) (?:\\S+ ){0,3}|(?-i:I) .*)");

    /** "There is also one for the HP-41", or "I will redo it for my TI-57". */
    private static final Pattern OF_ANOTHER_PROGRAM =
            Pattern.compile("(?i)\\b(?:also|too|another|later|would|could|might|(?:I|we)(?: will| may|'ll|’ll))\\b");

    /** "This program is for the". */
    private static final Pattern OF_THIS_PROGRAM =
            Pattern.compile("(?i)(?:this|these|the above|the (?:program|listing))\\b.*");

    private static final int LONGEST_TITLE = 15;
    private static final int TITLE_LINES = 6;
    private static final int MOST = 10_000;

    /**
     * One calculator that is named.
     *
     * @param model the model that runs its programs, or null if it is not emulated
     * @param line the index of its line
     * @param before its sentence up to it
     * @param early whether it stands near the start of its line's first sentence, as in a title
     */
    record Mention(
            String name,
            @Nullable MachineModel model,
            int line,
            String before,
            boolean forThe,
            boolean passing,
            boolean early) {}

    private final Words words;
    private final List<Mention> all = new ArrayList<>();

    Mentions(Words words) {
        this.words = words;
        for (int line = 0; line < words.lines().size(); line++) {
            String text = words.lineAt(line).text();
            for (Matcher found = CALCULATOR.matcher(text); all.size() < MOST && found.find(); ) {
                add(found, text, line);
            }
        }
    }

    private void add(Matcher found, String text, int line) {
        String[] sentences =
                text.substring(Math.max(0, found.start() - 200), found.start()).split("[.!?] +", -1);
        String before = sentences[sentences.length - 1].stripLeading();
        String after = text.substring(found.end(), Math.min(text.length(), found.end() + 8));
        boolean ofAnother = OF_ANOTHER_PROGRAM.matcher(before + after).find();
        boolean forThe = !ofAnother && FOR_THE.matcher(before).matches();
        boolean passing = ofAnother || (!forThe && IN_PASSING.matcher(before).matches());
        boolean early = sentences.length == 1 && before.split("\\s+", -1).length <= LONGEST_TITLE;
        String maker = found.group("maker");
        for (String number : found.group().replaceFirst("^\\D+", "").split("/", -1)) {
            String name = (requireNonNullElse(maker, "HP") + "-" + number).toUpperCase(Locale.ROOT);
            MachineModel model = ListingDialect.modelNamed(name);
            // Without its maker, "15C" may as well be a temperature.
            if (model != null || maker != null || found.start() < 2 || before.matches("(?i).*\\b(?:the|my) ")) {
                all.add(new Mention(name, model, line, before, forThe, passing, early));
            }
        }
    }

    /**
     * What the page says that a program is for, the most telling first: its own heading, the page's first line, "for
     * the" above it, and a title near the top. Below it, only a sentence such as "This is for the" counts.
     *
     * @param top the first line after the program before it
     * @param first the program's own first line
     */
    List<List<Mention>> subjects(int top, int first) {
        List<List<Mention>> subjects = new ArrayList<>();
        int prose = 0;
        for (int line = first; line >= top && prose < 50; line--) {
            int heading = line;
            if (isHeading(line) && (prose <= 3 || words.lineAt(line).kind() == PageLine.Kind.HEADING)) {
                subjects.add(titled(index -> index == heading));
            }
            prose += words.kind(line).isPassedOver() || words.isEmpty(line) ? 0 : 1;
        }
        List<Integer> opening = IntStream.range(0, words.lines().size())
                .filter(line -> !words.isEmpty(line))
                .limit(TITLE_LINES)
                .boxed()
                .toList();
        subjects.add(titled(line -> opening.indexOf(line) == 0));
        subjects.add(where(mention -> mention.forThe() && mention.line() >= top && mention.line() <= first));
        subjects.add(where(mention -> mention.forThe() && mention.line() <= first));
        subjects.add(titled(line -> line <= first && opening.contains(line) && isHeading(line)));
        subjects.add(where(mention ->
                mention.forThe() && OF_THIS_PROGRAM.matcher(mention.before()).matches()));
        subjects.removeIf(List::isEmpty);
        return subjects;
    }

    /** Whether the line is marked as a heading, or is short and no sentence. */
    boolean isHeading(int line) {
        PageLine text = words.lineAt(line);
        int length = words.first(line + 1) - words.first(line);
        return length > 0
                && (text.kind() == PageLine.Kind.HEADING
                        || (length <= 10 && !text.text().strip().endsWith(".")));
    }

    /** In "HP-25 game for the HP-29C" only the second counts. */
    private List<Mention> titled(IntPredicate lines) {
        List<Mention> titled = where(mention -> mention.early() && !mention.passing() && lines.test(mention.line()));
        return titled.stream().anyMatch(Mention::forThe)
                ? titled.stream().filter(Mention::forThe).toList()
                : titled;
    }

    boolean names(MachineModel model, Predicate<Mention> test) {
        return all.stream().anyMatch(mention -> model.equals(mention.model()) && test.test(mention));
    }

    private List<Mention> where(Predicate<Mention> test) {
        return all.stream().filter(test).toList();
    }
}
