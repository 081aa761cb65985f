package dev.tendigit.hp29c.internal.files;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.peers.Xml;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The state files of Nonpareil: XML with the words of memory and the processor's registers. */
public final class Nonpareil implements Format.Reader {
    private static final Map<String, StackRegister> LEVELS =
            Map.of("c", StackRegister.X, "y", StackRegister.Y, "z", StackRegister.Z, "t", StackRegister.T);

    private final MachineModel model;

    public Nonpareil(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "nonpareil";
    }

    @Override
    public boolean recognises(InputFile source) {
        return Xml.hasRoot(source, "state") || Xml.hasRoot(source, "magcard") || source.hasExtension(".nst");
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        Xml state = Xml.parse(source);
        if (state.name().equals("magcard")) {
            throw source.refusal(
                    state.line(), "this is one of Nonpareil's cards, which are for the HP-67 and HP-97 only");
        }
        String calculator = state.attribute("ncd").replaceFirst("(?s).*[/\\\\]", "") + state.attribute("model");
        if (!calculator.isEmpty() && !calculator.contains("29") && !calculator.contains("19")) {
            throw source.refusal(
                    state.line(),
                    "this is Nonpareil's state for " + InputException.quote(calculator) + ", not for the HP-29C");
        }
        List<MemoryImage.Cell> words = new ArrayList<>(
                Collections.nCopies(MemoryImage.WORDS, new MemoryImage.Cell(MemoryImage.EMPTY, state.line())));
        for (Xml memory : state.all("memory")) {
            for (Xml location : memory.attribute("as").matches("ram|") ? memory.all("loc") : List.<Xml>of()) {
                String address = location.attribute("addr");
                if (!address.matches("\\p{XDigit}{1,4}") || Integer.parseInt(address, 16) >= MemoryImage.WORDS) {
                    throw source.refusal(
                            location.line(), "the HP-29C has no memory at address " + InputException.quote(address));
                }
                words.set(Integer.parseInt(address, 16), word(location, source));
            }
        }
        Listing listing = MemoryImage.read(words, model, source, options);
        Preset preset = listing.preset();
        Map<StackRegister, Decimal> stack = new EnumMap<>(preset.stack());
        for (Xml register : state.all("reg")) {
            StackRegister level = LEVELS.get(register.attribute("name"));
            // While Error shows, c holds no number, and X is only in memory.
            if (level != null && (level != StackRegister.X || MemoryImage.isNumber(register.attribute("data")))) {
                stack.put(level, MemoryImage.number(word(register, source), source));
            }
        }
        return listing.with(new Preset(preset.registers(), stack, preset.format(), preset.angle()));
    }

    private static MemoryImage.Cell word(Xml element, InputFile source) {
        String data = element.attribute("data");
        if (!data.matches("\\p{XDigit}{14}")) {
            throw source.refusal(
                    element.line(), "a word of memory has 14 hexadecimal digits, unlike " + InputException.quote(data));
        }
        return new MemoryImage.Cell(data.toLowerCase(Locale.ROOT), element.line());
    }
}
