package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.model.Models;
import dev.tendigit.formats.spi.file.Dialect;
import dev.tendigit.formats.spi.file.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The calculators that a page's text names. */
final class Mentions {
    private static final Pattern CALCULATOR = Pattern.compile("(?i)\\bHP[- \\u2010\\u2011\\u2013]?(\\d\\d[A-Z]?)\\b");

    private final Set<MachineModel> models = new LinkedHashSet<>();
    private int strangerLine;
    private String stranger = "";

    Mentions(List<Line> lines) {
        for (Line line : lines) {
            for (Matcher mention = CALCULATOR.matcher(line.text()); mention.find(); ) {
                MachineModel model = modelNamed(mention.group());
                if (model != null) {
                    models.add(model);
                } else if (stranger.isEmpty()) {
                    stranger = "HP-" + mention.group(1).toUpperCase(Locale.ROOT);
                    strangerLine = line.number();
                }
            }
        }
    }

    /** The model that runs the programs of the calculator with this name, which may lack its last letter; or null. */
    static @Nullable MachineModel modelNamed(String name) {
        String plain = name.replaceAll("[^\\p{Alnum}]", "").toLowerCase(Locale.ROOT);
        for (MachineModel model : Models.all()) {
            List<String> ids = new ArrayList<>(Dialect.of(model).twins());
            ids.add(model.id());
            if (ids.stream()
                    .anyMatch(id -> id.equals(plain)
                            || id.equals("hp" + plain)
                            || (plain.length() == 4 && id.startsWith(plain)))) {
                return model;
            }
        }
        return null;
    }

    /** The model, if just one is named. */
    @Nullable
    MachineModel only() {
        return models.size() == 1 ? models.iterator().next() : null;
    }

    /** Refuses a page that names a calculator, but none that is emulated: its steps may look alike and differ. */
    void refuseStranger(Source source) {
        if (models.isEmpty() && !stranger.isEmpty()) {
            throw source.refusal(
                    strangerLine,
                    "this is a program for the " + stranger + ", which is not emulated; if not, choose " + Models.ids()
                            + " with --model");
        }
    }
}
