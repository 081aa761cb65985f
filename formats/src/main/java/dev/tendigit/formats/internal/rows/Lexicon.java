package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a page's words can be on any model: names of steps, or ordinary prose. It remembers its answers, for any thread. */
public final class Lexicon {
    private static final int MOST_REMEMBERED = 20_000;
    private static final int LONGEST_NAME_WORD = 16;
    private static final Pattern LETTERS = Pattern.compile("[(\"'“‘]?(\\p{L}++(?:['’/-]\\p{L}++)*+)[)\"'”’.,!?…]*+");
    private static final Pattern SHORT_WORD =
            Pattern.compile("(?i)am|an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we|ok");

    private static final Pattern COLUMN_HEAD = Pattern.compile(
            "(?i)(?:step|line|loc|no|nr|num(?:ber)?|(?:key|op)?code|key(?:stroke|press)?|entry|shown|press|instruction|"
                    + "mnemonic|function|command|operation|display|comment|remark|note|description|model)s?[.,]?");

    private static final Map<List<MachineModel>, Lexicon> KNOWN = new ConcurrentHashMap<>();

    /** A model, with what reads its names and each of its tables of keycodes. */
    public record Notation(StepNames names, List<Keycodes> tables) {}

    private final List<Notation> notations = new ArrayList<>();
    private final Set<String> spellings = new HashSet<>();
    private final String allSpellings;
    private final Map<String, Optional<OperationName>> names = new ConcurrentHashMap<>();
    private final Map<String, Boolean> parts = new ConcurrentHashMap<>();
    private final Map<String, Boolean> ordinary = new ConcurrentHashMap<>();
    private final Map<String, Boolean> nearMisses = new ConcurrentHashMap<>();

    /**
     * The lexicon of the models that are a first choice, and of any other that is wanted. So no other model can change how
     * their pages are read. The others come first, since they are there because they are expected.
     */
    public static Lexicon of(Predicate<MachineModel> isWanted) {
        List<MachineModel> models = MachineModel.all().stream()
                .filter(model -> isFirstChoice(model) || isWanted.test(model))
                .sorted(Comparator.comparing(Lexicon::isFirstChoice))
                .toList();
        return KNOWN.computeIfAbsent(models, Lexicon::new);
    }

    private static boolean isFirstChoice(MachineModel model) {
        return ListingDialect.of(model).isFirstChoice() || model.equals(MachineModel.usual());
    }

    private Lexicon(List<MachineModel> models) {
        for (MachineModel model : models) {
            notations.add(new Notation(new StepNames(model), Keycodes.of(model)));
            spellings.addAll(Vocabulary.of(model).spellings());
        }
        allSpellings = String.join(" ", spellings);
    }

    public List<Notation> notations() {
        return notations;
    }

    /** The name that this text is, or null. */
    public @Nullable OperationName name(String text) {
        return text.length() > 60 ? null : remembered(names, text, this::lookUp).orElse(null);
    }

    private Optional<OperationName> lookUp(String text) {
        // 07 is a step number or a keycode: nobody writes seven so.
        if (text.length() > 1 && text.charAt(0) == '0' && Character.isDigit(text.charAt(1))) {
            return Optional.empty();
        }
        Set<String> keycodes = new HashSet<>();
        Set<Integer> lengths = new HashSet<>();
        boolean finished = false;
        boolean number = false;
        for (Notation notation : notations) {
            StepNames.Named named = notation.names().read(text, null);
            if (named != null) {
                List<Instruction> steps = named.steps();
                lengths.add(steps.size());
                finished |= named.finished();
                number |= named.number();
                notation.tables().forEach(table -> keycodes.addAll(table.printed(steps)));
                // The shift key that a legend implies may stand in the row above.
                List<Instruction> rest = requireNonNull(notation.names().read(text, steps.get(0)))
                        .steps();
                if (rest.size() < steps.size()) {
                    notation.tables().forEach(table -> keycodes.addAll(table.printed(rest)));
                }
            } else if (notation.names().dialect().prints(text)
                    || (!text.matches("[\\d ]+") && notation.names().dialect().foreign(text) != null)) {
                lengths.add(1);
                finished = true;
            }
        }
        return lengths.isEmpty()
                ? Optional.empty()
                : Optional.of(new OperationName(text, text.split(" ", -1).length, keycodes, lengths, finished, number));
    }

    /** Whether these keycodes are one step on some model. */
    boolean isStep(String keycodes) {
        for (Notation notation : notations) {
            for (Keycodes table : notation.tables()) {
                if (table.isStep(keycodes)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A quick test that most words of prose fail, so that few are ever tried as names. */
    boolean mayBeInName(String word) {
        return word.length() <= LONGEST_NAME_WORD
                && !PageLine.startsComment(word)
                && remembered(parts, word, this::isPart);
    }

    private boolean isPart(String word) {
        Matcher letters = LETTERS.matcher(word);
        return !letters.matches()
                || allSpellings.contains(letters.group(1).toLowerCase(Locale.ROOT))
                || word.length() <= 2
                || name(word) != null
                || Stream.of(word + " 1", word + " X", "PRT " + word).anyMatch(longer -> name(longer) != null);
    }

    /** Whether this is a word of prose: made of letters, and neither a step's name nor one slip away from one. */
    public boolean isOrdinary(String word) {
        return word.length() > 100 || remembered(ordinary, word, this::judgeOrdinary);
    }

    private boolean judgeOrdinary(String word) {
        Matcher letters = LETTERS.matcher(word);
        if (!letters.matches()) {
            return word.matches("(?i)HP-?\\d.*");
        }
        String core = letters.group(1);
        if (core.length() <= 2) {
            return SHORT_WORD.matcher(core).matches();
        }
        return name(core) == null && !isNearMiss(core) && !isTwoNames(core);
    }

    /** Whether the text is one slip of the fingers away from a step's name. */
    public boolean isNearMiss(String text) {
        String typed = text.toLowerCase(Locale.ROOT).replace(" ", "");
        return typed.length() <= LONGEST_NAME_WORD
                && remembered(
                        nearMisses,
                        typed,
                        word -> spellings.stream()
                                .anyMatch(spelling -> Math.abs(spelling.length() - typed.length()) <= 1
                                        && sharesAnEnd(typed, spelling)
                                        && Suggestions.distance(typed, spelling) <= 1));
    }

    /** One slip leaves the first or the last letter of a longer name alone, which is quicker to see. */
    private static boolean sharesAnEnd(String typed, String spelling) {
        return typed.length() < 3
                || typed.charAt(0) == spelling.charAt(0)
                || spelling.endsWith(typed.substring(typed.length() - 1));
    }

    /** As when two rows are joined. */
    private boolean isTwoNames(String word) {
        String typed = word.toLowerCase(Locale.ROOT);
        return IntStream.range(1, typed.length())
                .anyMatch(
                        cut -> spellings.contains(typed.substring(0, cut)) && spellings.contains(typed.substring(cut)));
    }

    public static boolean isColumnHead(String word) {
        return COLUMN_HEAD.matcher(word).matches();
    }

    private static <T> T remembered(Map<String, T> answers, String question, Function<String, T> answer) {
        T known = answers.get(question);
        if (known == null) {
            known = answer.apply(question);
            if (answers.size() > MOST_REMEMBERED) {
                answers.clear();
            }
            answers.put(question, known);
        }
        return known;
    }
}
