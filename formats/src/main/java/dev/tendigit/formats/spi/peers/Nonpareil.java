package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The state files of Nonpareil: XML with the words of memory and the processor's registers. */
public final class Nonpareil implements Format.Reader {
    private static final Map<String, StackRegister> LEVELS =
            Map.of("c", StackRegister.X, "y", StackRegister.Y, "z", StackRegister.Z, "t", StackRegister.T);

    private final MemoryLayout layout;

    public Nonpareil(MemoryLayout layout) {
        this.layout = layout;
    }

    @Override
    public String name() {
        return "nonpareil";
    }

    @Override
    public boolean recognises(InputFile source) {
        return Xml.hasRoot(source, "state") || (source.hasExtension(".nst") && !Xml.hasRoot(source, "magcard"));
    }

    /** Reads the file for whichever model it names. */
    @Override
    public Listing read(InputFile source, ReadOptions options) {
        Xml state = Xml.parse(source);
        String calculator = state.attribute("ncd").replaceFirst("(?s).*[/\\\\]", "") + state.attribute("model");
        MachineModel model = calculator.isEmpty()
                ? layout.model()
                : ListingDialect.modelNamed(calculator.replaceFirst("(?s)\\D*(\\d\\d).*", "$1"));
        return ListingDialect.allFormats(Nonpareil.class).stream()
                .filter(format -> format.layout.model().equals(model))
                .findFirst()
                .orElseThrow(() -> source.refusal(
                        state.line(),
                        "this is Nonpareil's state for " + InputException.quote(calculator) + ", which is not read"))
                .read(state, source, options);
    }

    private Listing read(Xml state, InputFile source, ReadOptions options) {
        Listing listing = layout.read(memory(state, source), source, options);
        Map<StackRegister, Decimal> stack = new HashMap<>(listing.preset().stack());
        Map<String, MemoryWord> processor = new HashMap<>();
        for (Xml register : state.all("reg")) {
            MemoryWord data = new MemoryWord(register.attribute("data"), register.line());
            processor.putIfAbsent(register.attribute("name"), data);
            StackRegister level = LEVELS.get(register.attribute("name"));
            // While Error shows, c holds no number.
            if (level != null && (level != StackRegister.X || data.isNumber())) {
                stack.put(level, word(register, source).number(source.report()));
            }
        }
        return listing.with(layout.withProcessor(listing.preset().withStack(stack), processor, source.report()));
    }

    private List<MemoryWord> memory(Xml state, InputFile source) {
        List<MemoryWord> words =
                new ArrayList<>(Collections.nCopies(layout.size(), new MemoryWord(MemoryWord.EMPTY, state.line())));
        for (Xml memory : state.all("memory")) {
            for (Xml location : memory.attribute("as").matches("ram|") ? memory.all("loc") : List.<Xml>of()) {
                String written = location.attribute("addr");
                int address = written.matches("\\p{XDigit}{1,4}") ? Integer.parseInt(written, 16) : -1;
                if (address >= 0 && address < layout.size()) {
                    words.set(address, word(location, source));
                } else if (address < 0 || !layout.isPaddedInFiles()) {
                    throw source.refusal(
                            location.line(),
                            "the " + layout.model().name() + " has no memory at address "
                                    + InputException.quote(written));
                }
            }
        }
        return words;
    }

    private static MemoryWord word(Xml element, InputFile source) {
        String data = element.attribute("data");
        if (!data.matches("\\p{XDigit}{14}")) {
            throw source.refusal(
                    element.line(), "a word of memory has 14 hexadecimal digits, unlike " + InputException.quote(data));
        }
        return new MemoryWord(data.toLowerCase(Locale.ROOT), element.line());
    }
}
