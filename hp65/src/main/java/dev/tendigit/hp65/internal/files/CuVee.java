package dev.tendigit.hp65.internal.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.peers.Xml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cards of CuVee's RPN-65: an Apple property list whose steps are the keycodes that the display shows. */
public final class CuVee implements Format.Reader {
    private final MachineModel model;

    public CuVee(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "cuvee";
    }

    @Override
    public boolean recognises(InputFile source) {
        return Xml.hasRoot(source, "plist");
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        Xml plist = Xml.parse(source);
        List<Xml> data = strings(plist, "cardData");
        if (data.isEmpty()) {
            throw source.refusal(plist.line(), "the property list is no RPN-65 card: it has no cardData");
        }
        List<Step> steps = new ArrayList<>();
        // Some cards start with a number that is no step, and too large for a keycode.
        for (Xml entry : data.subList(data.get(0).text().matches("[1-9]\\d{2,}") ? 1 : 0, data.size())) {
            String keycodes = entry.text().replaceAll("\\s+", " ");
            model.instructions().stream()
                    .filter(instruction -> instruction.keycodes().equals(keycodes))
                    .findFirst()
                    .ifPresentOrElse(
                            instruction -> steps.add(Step.at(entry.line(), instruction)),
                            () -> source.report()
                                    .fault(
                                            entry.line(),
                                            "the keycodes " + InputException.quote(keycodes)
                                                    + " are no step of the HP-65"));
        }
        Map<String, String> captions = new HashMap<>();
        List<Xml> labels = strings(plist, "cardLabels");
        for (int i = 0; i < Math.min(labels.size(), ListingHeader.LETTERS.size()); i++) {
            captions.put(ListingHeader.LETTERS.get(i), labels.get(i).text());
        }
        String title = strings(plist, "cardTitle").stream().map(Xml::text).collect(Collectors.joining(" "));
        List<String> notes = Stream.of("cardDescription", "cardUsage")
                .flatMap(key -> strings(plist, key).stream())
                .flatMap(note -> note.text().lines())
                .limit(1000)
                .toList();
        return Listing.of(model, steps).with(new ListingHeader(title, captions, false, notes));
    }

    /** The strings in the value of a key. */
    private static List<Xml> strings(Xml plist, String key) {
        for (Xml dictionary : plist.all("dict")) {
            List<Xml> entries = dictionary.children();
            for (int i = 0; i + 1 < entries.size(); i++) {
                if (entries.get(i).name().equals("key") && entries.get(i).text().equals(key)) {
                    return entries.get(i + 1).all("string");
                }
            }
        }
        return List.of();
    }
}
