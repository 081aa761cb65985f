package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@code .dat} files of x11-calc: a line for each word of memory, and a field for each digit. Their length tells the model. */
public final class X11Calc implements Format.Reader, Format.TextWriter {
    private static final Pattern START = Pattern.compile("(?i)\\s*+(?:0\\p{XDigit},){5}");
    private static final Pattern FIELD = Pattern.compile("0?\\p{XDigit}");

    private final MemoryLayout layout;

    public X11Calc(MemoryLayout layout) {
        this.layout = layout;
    }

    @Override
    public String name() {
        return "x11-calc";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.REGISTERS, ListingPart.SETTINGS);
    }

    @Override
    public List<String> extensions() {
        return List.of(".dat");
    }

    @Override
    public boolean recognises(InputFile source) {
        return source.lines().stream()
                .limit(layout.size())
                .anyMatch(line -> START.matcher(line).lookingAt());
    }

    /** Reads the file for whichever model has a memory of its length. */
    @Override
    public Listing read(InputFile source, ReadOptions options) {
        List<MemoryLayout> layouts = ListingDialect.allFormats(X11Calc.class).stream()
                .map(format -> format.layout)
                .sorted(Comparator.comparingInt(MemoryLayout::size))
                .toList();
        MemoryLayout longest = layouts.get(layouts.size() - 1);
        List<MemoryWord> words = words(source, longest.isPaddedInFiles() ? longest.size() : longest.size() + 1);
        for (MemoryLayout each : layouts) {
            if (each.size() == words.size()) {
                return each.read(words, source, options);
            }
        }
        MemoryLayout nearest =
                Collections.min(layouts, Comparator.comparingInt(each -> Math.abs(each.size() - words.size())));
        throw source.refusal(
                source.lines().size(),
                "this seems to be x11-calc's file for the " + nearest.model().name() + ", but that has "
                        + nearest.size() + " lines, and this has " + words.size()
                        + ": it is damaged, or for a model that is not emulated");
    }

    /** At most so many words. A line may hold several, since x11-calc itself pays no heed to line ends. */
    private static List<MemoryWord> words(InputFile source, int most) {
        List<MemoryWord> words = new ArrayList<>();
        for (int line = 1;
                line <= source.lines().size() && words.size() + source.report().faults() < most;
                line++) {
            String text = source.lines().get(line - 1).replaceAll("\\s", "").toLowerCase(Locale.ROOT);
            List<String> fields = Pattern.compile(",")
                    .splitAsStream(text)
                    .limit((long) MemoryWord.LENGTH * (most - words.size()))
                    .toList();
            if (fields.size() % MemoryWord.LENGTH == 0 && fields.stream().allMatch(FIELD.asMatchPredicate())) {
                String digits = fields.stream()
                        .map(field -> field.substring(field.length() - 1))
                        .collect(Collectors.joining());
                for (int at = 0; at < digits.length(); at += MemoryWord.LENGTH) {
                    words.add(new MemoryWord(digits.substring(at, at + MemoryWord.LENGTH), line));
                }
            } else if (!text.isEmpty()) {
                source.report().fault(line, "a line of an x11-calc file has 14 fields from 00 to 0f");
            }
        }
        source.report().conclude(false);
        return words;
    }

    @Override
    public List<String> warnings(Listing listing) {
        Preset preset = listing.preset();
        Preset kept = layout.afterPowerOn(preset);
        List<String> lost = new ArrayList<>();
        preset.usedRegisters().keySet().stream()
                .filter(number -> !kept.registers().containsKey(number))
                .forEach(number -> lost.add("register " + number));
        preset.stack().forEach((level, value) -> {
            if (!kept.stack().containsKey(level) && !value.isZero()) {
                lost.add(level.name().replace('_', ' '));
            }
        });
        if (preset.format() != null && kept.format() == null && !preset.format().equals(DisplayFormat.FRESH)) {
            lost.add("the display format " + preset.format());
        }
        if (preset.angle() != null && preset.angle() != AngleMode.DEG) {
            lost.add("the angle mode " + preset.angle());
        }
        return lost.isEmpty()
                ? List.of()
                : List.of("x11-calc will lose " + String.join(", ", lost)
                        + ", since it reads the file as the machine is switched on");
    }

    @Override
    public String text(Listing listing) {
        return layout.write(listing).stream()
                .map(word -> word.replaceAll("\\p{XDigit}", "0$0,") + "\n")
                .collect(Collectors.joining());
    }
}
