package dev.tendigit.formats.internal.reading;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The calculators that a page names, and which of those it says that a program is for. */
final class Mentions {
    private static final Pattern CALCULATOR = Pattern.compile(
            "(?i)\\b(HP|TI|SR|DM|WP)[- \\u2010\\u2011\\u2013]?(\\d\\d)(C[VX]?|S(?:II)?|[BEGL]X?)?\\b((?:/\\d\\d[A-Z]?\\b)*+)|(?<![\\w.-])()(\\d\\d)(?-i:(C))\\b()|^\\(()(\\d\\d)()()\\)");
    private static final Pattern FOR_THE =
            Pattern.compile("(?i).*\\bfor (?:the|an?|my|your) (?:\\w+ )?(?:HP.{1,5} (?:and|or) (?:the )?)?");
    private static final Pattern IN_PASSING =
            Pattern.compile("(?i).*\\b(?:from|like|unlike|than|after|of an?|based on|inspired by|not) (?:\\S+ ){0,3}");
    private static final int LONGEST_TITLE = 15;

    /**
     * One calculator that is named.
     *
     * @param model the model that runs its programs, or null if it is not emulated
     * @param line the index of its line
     */
    record Mention(String name, @Nullable MachineModel model, int line, boolean forThe, boolean inTitle) {}

    private final Words words;
    private final List<Mention> all = new ArrayList<>();

    Mentions(Words words) {
        this.words = words;
        for (int line = 0; line < words.lines().size() && all.size() < 10_000; line++) {
            String text = words.lines().get(line).text();
            for (Matcher found = CALCULATOR.matcher(text); found.find() && all.size() < 10_000; ) {
                add(found, text, line);
            }
        }
    }

    private void add(Matcher found, String text, int line) {
        int group = found.group(1) != null ? 1 : found.group(5) != null ? 5 : 9;
        String maker = found.group(group).isEmpty() ? "HP" : found.group(group);
        String before = text.substring(Math.max(0, found.start() - 200), found.start());
        boolean forThe = FOR_THE.matcher(before).matches();
        // A title is a line's first sentence, and a short one.
        boolean inTitle = !before.matches(".*[.!?] .*")
                && before.split("\\s+", -1).length <= LONGEST_TITLE
                && (forThe || !IN_PASSING.matcher(before).matches());
        String numbers =
                found.group(group + 1) + requireNonNullElse(found.group(group + 2), "") + found.group(group + 3);
        for (String number : numbers.split("/", -1)) {
            String name = (maker + "-" + number).toUpperCase(Locale.ROOT);
            MachineModel model = ListingDialect.modelNamed(name);
            // Without its maker, "15C" may as well be a temperature.
            if (model != null || group == 1 || found.start() < 2 || before.matches("(?i).*\\b(?:the|my) ")) {
                all.add(new Mention(name, model, line, forThe, inTitle));
            }
        }
    }

    /**
     * What the page says that a program is for, the most telling first: its own heading, the page's title, and then the
     * phrase "for the", near it or anywhere.
     *
     * @param top the first line after the program before it
     * @param first the program's own first line
     */
    List<List<Mention>> subjects(int top, int first) {
        List<List<Mention>> subjects = new ArrayList<>();
        int prose = 0;
        for (int line = first; line >= top && prose < 50; line--) {
            boolean heading = words.lines().get(line).kind() == PageLine.Kind.HEADING;
            int length = words.first(line + 1) - words.first(line);
            if (length > 0
                    && (heading
                            || (prose <= 3
                                    && length <= 10
                                    && !words.lines().get(line).text().strip().endsWith(".")))) {
                subjects.add(inTitleOf(line));
            }
            prose += words.kind(line).isPassedOver() || length == 0 ? 0 : 1;
        }
        if (words.size() > 0) {
            subjects.add(inTitleOf(words.line(0)));
        }
        subjects.add(where(mention -> mention.forThe() && mention.line() >= top && mention.line() <= first));
        subjects.add(where(Mention::forThe));
        subjects.removeIf(List::isEmpty);
        return subjects;
    }

    private List<Mention> inTitleOf(int line) {
        List<Mention> titled = where(mention -> mention.line() == line && mention.inTitle());
        return titled.stream().anyMatch(Mention::forThe)
                ? titled.stream().filter(Mention::forThe).toList()
                : titled;
    }

    boolean names(MachineModel model) {
        return all.stream().anyMatch(mention -> model.equals(mention.model()));
    }

    private List<Mention> where(Predicate<Mention> test) {
        return all.stream().filter(test).toList();
    }
}
