package dev.tendigit.hp29c.internal.files;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@code .dat} files of x11-calc: one line for each word of memory, and one field for each digit. */
public final class X11Calc implements Format.Reader, Format.TextWriter {
    private static final Pattern START = Pattern.compile("(?i)\\s*+(?:0\\p{XDigit},){5}");
    private static final Pattern WORD = Pattern.compile("(?:0?\\p{XDigit},){13}0?\\p{XDigit},?");

    /** Continuous Memory keeps R0 to R.5. */
    private static final int REGISTERS_KEPT = 16;

    private final MachineModel model;

    public X11Calc(MachineModel model) {
        this.model = model;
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
                .limit(MemoryImage.WORDS)
                .anyMatch(line -> START.matcher(line).lookingAt());
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        List<MemoryImage.Cell> words = new ArrayList<>();
        for (int line = 1; line <= source.lines().size(); line++) {
            String text = source.lines().get(line - 1).replaceAll("\\s", "");
            if (WORD.matcher(text).matches()) {
                words.add(new MemoryImage.Cell(
                        text.replaceAll("0?(\\p{XDigit})(?:,|$)", "$1").toLowerCase(Locale.ROOT), line));
            } else if (!text.isEmpty()) {
                source.report().fault(line, "a line of an x11-calc file has 14 fields from 00 to 0f");
            }
        }
        source.report().conclude(false);
        if (words.size() != MemoryImage.WORDS) {
            throw source.refusal(
                    source.lines().size(),
                    "x11-calc saves the HP-29C in 48 lines, and this file has " + words.size()
                            + ": it is cut short, or for another model");
        }
        return MemoryImage.read(words, model, source, options);
    }

    @Override
    public List<String> warnings(Listing listing) {
        Preset preset = listing.preset();
        List<String> lost = new ArrayList<>();
        preset.usedRegisters().keySet().stream()
                .filter(number -> number >= REGISTERS_KEPT)
                .forEach(number -> lost.add("register " + number));
        preset.stack().forEach((level, value) -> {
            if (level != StackRegister.X && !value.isZero()) {
                lost.add(level.name().replace('_', ' '));
            }
        });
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
        return MemoryImage.write(listing).stream()
                .map(word -> word.replaceAll("\\p{XDigit}", "0$0,") + "\n")
                .collect(Collectors.joining());
    }
}
