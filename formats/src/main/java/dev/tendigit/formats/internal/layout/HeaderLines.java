package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.model.Models;
import dev.tendigit.core.spi.program.Heading;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code name: value} lines of Tendigit's own listing, both ways. */
public final class HeaderLines {
    /** The keys that a card has captions for. */
    public static final List<String> LETTERS = List.of("A", "B", "C", "D", "E");

    private static final List<String> LEVELS = List.of("x", "y", "z", "t", "last x");

    private final Source source;
    private final Map<String, String> captions = new HashMap<>();
    private final Map<Integer, Decimal> registers = new HashMap<>();
    private final Map<StackRegister, Decimal> stack = new EnumMap<>(StackRegister.class);
    private @Nullable MachineModel model;
    private @Nullable DisplayFormat format;
    private @Nullable AngleMode angle;
    private String title = "";
    private boolean clipped;

    HeaderLines(Source source) {
        this.source = source;
    }

    /** The lines that say all of a listing but its steps and comments. */
    public static List<String> of(Listing listing) {
        List<String> lines = new ArrayList<>(List.of("model: " + listing.model().id()));
        if (!listing.title().isEmpty()) {
            lines.add("title: " + listing.title());
        }
        listing.heading().captions().forEach((key, caption) -> lines.add(key + ": " + caption));
        if (listing.heading().clipped()) {
            lines.add("clipped: yes");
        }
        Preset preset = listing.preset();
        if (preset.format() != null) {
            lines.add("display: " + preset.format());
        }
        if (preset.angle() != null) {
            lines.add("angle: " + preset.angle());
        }
        preset.stack().forEach((level, value) -> lines.add("stack " + LEVELS.get(level.ordinal()) + ": " + value));
        preset.usedRegisters().forEach((number, value) -> lines.add("register " + number + ": " + value));
        return lines;
    }

    /** Takes the line if it is a header. Most names are headers only after {@code model:}; before it they are prose. */
    boolean take(int line, String text) {
        int colon = text.indexOf(':');
        if (colon < 1 || colon > 20) {
            return false;
        }
        String name = text.substring(0, colon).strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        String value = text.substring(colon + 1).strip();
        switch (name) {
            case "model" -> {
                return takeModel(line, value);
            }
            case "title" -> title = value;
            case "clipped" -> clipped = yesOrNo(line, value);
            default -> {
                return model != null && takeFor(model, line, name, value);
            }
        }
        return true;
    }

    private boolean takeModel(int line, String value) {
        MachineModel named = Mentions.modelNamed(value.split("[;#]", 2)[0].strip());
        if (named == null && (line == 1 || value.matches("(?i)hp.?\\d.*"))) {
            throw source.refusal(line, "unknown model " + InputException.quote(value) + ": there are " + Models.ids());
        }
        if (named != null && model != null && !named.equals(model)) {
            throw source.refusal(line, "a second model is named");
        }
        model = named == null ? model : named;
        return named != null;
    }

    private boolean yesOrNo(int line, String value) {
        if (!value.matches("(?i)(yes|true|no|false)?\\s*([;#].*)?")) {
            throw source.refusal(line, "clipped takes yes or no");
        }
        return !value.matches("(?i)[nf].*");
    }

    private boolean takeFor(MachineModel model, int line, String name, String value) {
        if (LETTERS.contains(name.toUpperCase(Locale.ROOT)) && model.hasCardReader()) {
            captions.put(name.toUpperCase(Locale.ROOT), value);
        } else if (name.startsWith("stack ") && LEVELS.contains(name.substring(6))) {
            stack.put(StackRegister.values()[LEVELS.indexOf(name.substring(6))], source.report().number(line, value));
        } else if (name.matches("register \\d{1,4}")) {
            int number = Integer.parseInt(name.substring(9));
            require(model.registers().contains(number), line, "the " + model.name() + " has no register " + number);
            registers.put(number, source.report().number(line, value));
        } else if (name.equals("display")) {
            format = DisplayFormat.parse(value);
            require(
                    format != null && model.shows(format),
                    line,
                    "display takes a format of the " + model.name() + ", such as FIX 2");
        } else if (name.equals("angle")) {
            require(value.matches("(?i)deg|rad|grd"), line, "angle takes DEG, RAD or GRD");
            angle = AngleMode.valueOf(value.toUpperCase(Locale.ROOT));
        } else {
            return false;
        }
        return true;
    }

    private void require(boolean holds, int line, String otherwise) {
        if (!holds) {
            throw source.refusal(line, otherwise);
        }
    }

    @Nullable
    MachineModel model() {
        return model;
    }

    Heading heading(List<String> notes) {
        return new Heading(title, captions, clipped, notes);
    }

    Preset preset() {
        return new Preset(registers, stack, format, angle);
    }
}
