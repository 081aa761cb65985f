package dev.tendigit.hp65.internal.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Heading;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.layout.HeaderLines;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.Source;
import dev.tendigit.formats.spi.peers.NamedSteps;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code .t65} cards of TeoCalc: sections for the title, the captions and the steps. */
public final class TeoCalc implements Format.Reader {
    private static final Pattern SETTING = Pattern.compile("(\\w++)\\s*+=\\s*+\"([^\"]*+)\".*");

    private final MachineModel model;

    public TeoCalc(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "teocalc";
    }

    @Override
    public boolean recognises(Source source) {
        return source.hasLine("[Code]") && (source.hasLine("[General]") || source.hasExtension(".t65"));
    }

    @Override
    public Listing read(Source source, Choices choices) {
        NamedSteps steps = new NamedSteps(model, source);
        Map<String, String> settings = new HashMap<>();
        String section = "";
        for (int line = 1; line <= source.lines().size(); line++) {
            String text = source.lines().get(line - 1).strip();
            Matcher setting = SETTING.matcher(text);
            if (text.startsWith("[")) {
                section = text.toLowerCase(Locale.ROOT);
            } else if (text.startsWith(";") || text.startsWith("#")) {
                steps.remark(text.substring(1).strip());
            } else if (section.equals("[code]") && !text.isEmpty() && !text.equalsIgnoreCase("PTR")) {
                steps.add(line, text);
            } else if (setting.matches()) {
                if (setting.group(1).equalsIgnoreCase("CodeEncoding")
                        && !setting.group(2).equalsIgnoreCase("mnemonic")) {
                    throw source.refusal(
                            line,
                            "only TeoCalc's mnemonic encoding is read, not " + InputException.quote(setting.group(2)));
                }
                settings.put(section + setting.group(1).toUpperCase(Locale.ROOT), setting.group(2));
            }
        }
        Map<String, String> captions = new HashMap<>();
        HeaderLines.LETTERS.forEach(key -> captions.put(key, settings.getOrDefault("[label]" + key, "")));
        String description = settings.getOrDefault("[general]DESCRIPTION", "");
        return steps.listing()
                .with(new Heading(
                        settings.getOrDefault("[general]TITLE", ""),
                        captions,
                        false,
                        description.lines().toList()));
    }
}
