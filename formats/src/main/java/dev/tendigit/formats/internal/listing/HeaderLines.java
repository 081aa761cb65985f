package dev.tendigit.formats.internal.listing;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Usage;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code name: value} lines of Tendigit's own listing, both ways. */
public final class HeaderLines {
    private static final List<String> NAMES = List.of(
            "model",
            "title",
            "clipped",
            "display",
            "angle",
            "stack",
            "register",
            "registers",
            "labels",
            "example",
            "flags");
    private static final List<String> LEVELS = List.of("x", "y", "z", "t", "last x");

    private final ReadReport report;
    private final Map<String, String> captions = new HashMap<>();
    private final Map<Integer, Decimal> registers = new HashMap<>();
    private final Map<StackRegister, Decimal> stack = new EnumMap<>(StackRegister.class);
    private final Map<String, String> labelNames = new LinkedHashMap<>();
    private final Map<String, Integer> registerNames = new LinkedHashMap<>();
    private final List<Usage.Use> uses = new ArrayList<>();
    private final List<Usage.Example> examples = new ArrayList<>();
    private final Map<String, Integer> presetLines = new HashMap<>();
    private final BiConsumer<Integer, String> onRepeatedPreset;
    private @Nullable MachineModel model;
    private @Nullable DisplayFormat format;
    private @Nullable AngleMode angle;
    private String title = "";
    private boolean clipped;
    private @Nullable List<Integer> flags;
    private CardKind card = CardKind.PROGRAM;

    /** Of a preset that is given twice, the second counts, with a note. */
    public HeaderLines(ReadReport report) {
        this(report, report::note);
    }

    public HeaderLines(ReadReport report, BiConsumer<Integer, String> onRepeatedPreset) {
        this.onRepeatedPreset = onRepeatedPreset;
        this.report = report;
    }

    /** The writing on a card's face, as far as it can be read: the rest of the card may be damaged. */
    public static ListingHeader faceOf(InputFile source) {
        HeaderLines header = new HeaderLines(new ReadReport(source.name()));
        source.text().lines().limit(1000).forEach(line -> header.take(1, line));
        return header.heading(List.of());
    }

    /** The header's name that a line was probably meant to start with, or null. */
    public static @Nullable String misspelt(String text) {
        int colon = text.indexOf(':');
        String name =
                colon < 1 || colon > 20 ? "" : text.substring(0, colon).strip().split("\\s", 2)[0];
        return name.length() < 4
                ? null
                : NAMES.stream()
                        .filter(known ->
                                Suggestions.distance(name.toLowerCase(Locale.ROOT), known) <= known.length() / 4)
                        .min(Comparator.comparing(known -> known.endsWith("s") != name.endsWith("s")))
                        .orElse(null);
    }

    /** The lines that say all of a listing but its steps and comments. */
    public static List<String> of(Listing listing) {
        List<String> lines = new ArrayList<>(List.of("model: " + listing.model().id()));
        if (listing.preset().card() != CardKind.PROGRAM) {
            lines.add("card: " + listing.preset().card());
        }
        if (!listing.title().isEmpty()) {
            lines.add("title: " + listing.title());
        }
        listing.heading().captions().forEach((key, caption) -> lines.add(key + ": " + caption));
        if (listing.heading().clipped()) {
            lines.add("clipped: yes");
        }
        addNames("registers", listing.names().registers(), lines);
        addNames("labels", listing.names().labels(), lines);
        Preset preset = listing.statedPreset();
        if (preset.format() != null) {
            lines.add("display: " + preset.format());
        }
        if (preset.angle() != null) {
            lines.add("angle: " + preset.angle());
        }
        List<Integer> flags = preset.flags();
        if (flags != null) {
            lines.add("flags: "
                    + (flags.isEmpty()
                            ? "none"
                            : flags.stream().map(String::valueOf).collect(Collectors.joining(" "))));
        }
        preset.stack().forEach((level, value) -> lines.add("stack " + LEVELS.get(level.ordinal()) + ": " + value));
        preset.registers().forEach((number, value) -> lines.add("register " + number + ": " + value));
        listing.heading().usage().uses().forEach(use -> lines.add(("use: " + use).strip()));
        listing.heading().usage().examples().forEach(example -> lines.add(("example: " + example).strip()));
        return lines;
    }

    private static void addNames(String header, Map<String, ?> names, List<String> lines) {
        if (!names.isEmpty()) {
            lines.add(names.entrySet().stream()
                    .map(name -> name.getKey() + "=" + name.getValue())
                    .collect(Collectors.joining(" ", header + ": ", "")));
        }
    }

    /** Takes the line if it is a header. Most names are headers only after {@code model:}; before it they are prose. */
    public boolean take(int line, String text) {
        int colon = text.indexOf(':');
        if (colon < 1 || colon > 20) {
            return false;
        }
        String written = text.substring(0, colon).strip();
        String name = written.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        String value = text.substring(colon + 1).strip();
        switch (name) {
            case "model" -> {
                return takeModel(line, value);
            }
            case "title" -> title = value;
            case "clipped" -> clipped = yesOrNo(line, value);
            default -> {
                return model != null && (takeCaption(model, written, value) || takeFor(model, line, name, value));
            }
        }
        return true;
    }

    private boolean takeModel(int line, String value) {
        MachineModel named = ListingDialect.modelNamed(value.split("[;#]", 2)[0].strip());
        if (named == null && (line == 1 || value.matches("(?i)hp.?\\d.*"))) {
            report.fault(line, "unknown model " + InputException.quote(value) + ": there are " + MachineModel.ids());
        }
        if (named != null && model != null && !named.equals(model)) {
            report.fault(line, "a second model is named");
        }
        model = named == null ? model : named;
        return named != null;
    }

    private boolean yesOrNo(int line, String value) {
        if (!value.matches("(?i)(yes|true|no|false)?\\s*([;#].*)?")) {
            report.fault(line, "clipped takes yes or no");
        }
        return !value.matches("(?i)[nf].*");
    }

    /** A small letter is its capital, unless the model has a label of that name too. */
    private boolean takeCaption(MachineModel model, String letter, String caption) {
        String capital = letter.toUpperCase(Locale.ROOT);
        if (!model.hasCardReader() || !ListingHeader.LETTERS.contains(capital)) {
            return false;
        }
        captions.put(Vocabulary.of(model).callOf(letter) != null ? letter : capital, caption);
        return true;
    }

    private boolean takeFor(MachineModel model, int line, String name, String value) {
        if (name.startsWith("stack ") && LEVELS.contains(name.substring(6))) {
            preset(line, name);
            stack.put(
                    StackRegister.values()[LEVELS.indexOf(name.substring(6))], model.held(report.number(line, value)));
        } else if (name.matches("register \\.\\d|register \\d{1,4}")
                || (name.startsWith("register ")
                        && model.letteredRegisters()
                                .containsKey(name.substring(9).toUpperCase(Locale.ROOT)))) {
            String operand = name.substring(9);
            int number = Character.isLetter(operand.charAt(0))
                    ? model.registerNamed(operand)
                    : Integer.parseInt(operand.replace('.', '1'));
            require(model.registers().contains(number), line, "the " + model.name() + " has no register " + number);
            preset(line, "register " + number);
            registers.put(number, model.held(report.number(line, value)));
        } else if ((name.equals("registers") || name.equals("labels")) && isNames(value)) {
            for (String entry : value.split(" ", -1)) {
                String[] parts = entry.split("=", 2);
                if (name.equals("labels")) {
                    labelNames.put(parts[0], parts[1]);
                } else {
                    nameRegister(model, line, parts[0], parts[1]);
                }
            }
        } else if (name.equals("use")) {
            uses.add(Usage.Use.parse(value));
        } else if (name.equals("example")) {
            examples.add(Usage.Example.parse(value));
        } else if (model.hasDataCards() && name.equals("flags") && value.matches("(?i)none|[\\d, ]*")) {
            preset(line, "a flag");
            flags = value.chars()
                    .filter(Character::isDigit)
                    .mapToObj(digit -> digit - '0')
                    .toList();
            require(
                    model.flags().containsAll(flags),
                    line,
                    "flags takes those that are set, from " + model.flags() + ", or none");
        } else if (model.hasDataCards()
                && name.equals("card")
                && kindOfCard(value).isPresent()) {
            card = kindOfCard(value).orElseThrow();
        } else if (name.equals("display")) {
            preset(line, "the display");
            format = DisplayFormat.parse(value);
            require(
                    format != null && model.shows(format),
                    line,
                    "display takes a format of the " + model.name() + ", such as FIX 2");
        } else if (name.equals("angle")) {
            preset(line, "the angle mode");
            angle = Arrays.stream(AngleMode.values())
                    .filter(mode -> mode.name().equalsIgnoreCase(value))
                    .findFirst()
                    .orElse(null);
            require(angle != null, line, "angle takes DEG, RAD or GRD");
        } else {
            return false;
        }
        return true;
    }

    private void nameRegister(MachineModel model, int line, String name, String register) {
        try {
            registerNames.put(name, model.registerNamed(register));
        } catch (InputException e) {
            report.fault(line, e.getMessage());
        }
    }

    private static Optional<CardKind> kindOfCard(String value) {
        return Arrays.stream(CardKind.values())
                .filter(kind -> kind.toString().equalsIgnoreCase(value))
                .findFirst();
    }

    /** Prose may list the registers too, but not in this form. */
    private static boolean isNames(String value) {
        Pattern tie = Pattern.compile(Names.NAME + "=(?:\\d{1,2}|[A-Za-z])");
        for (String entry : value.split(" ", -1)) {
            if (!tie.matcher(entry).matches()) {
                return false;
            }
        }
        return true;
    }

    private void preset(int line, String what) {
        Integer other = presetLines.put(what, line);
        if (other != null && other != line) {
            onRepeatedPreset.accept(
                    Math.max(line, other), what + " is preset twice: here and on line " + Math.min(line, other));
        }
    }

    private void require(boolean holds, int line, String otherwise) {
        if (!holds) {
            report.fault(line, otherwise);
        }
    }

    public @Nullable MachineModel model() {
        return model;
    }

    public ListingHeader heading(List<String> notes) {
        return new ListingHeader(title, captions, clipped, notes, usage());
    }

    public Usage usage() {
        return new Usage(uses, examples);
    }

    public Names names() {
        return new Names("", labelNames, registerNames);
    }

    public Preset preset() {
        return new Preset(registers, stack, format, angle, flags, card);
    }
}
