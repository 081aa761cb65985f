package dev.tendigit.hp65.internal.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Program memory dumped as {@code index: decimal =octal}, amid prose. */
public final class OctalDump implements Format.Reader {
    private static final Pattern CELL =
            Pattern.compile("(?<![\\w.])(\\d{1,3}):[ \\t]*+(\\d{1,3})[ \\t]*+=[ \\t]*+(\\d{1,3})\\b");
    private static final Pattern INDEX = Pattern.compile("\\s*+\\d{3}:.*");

    /** The top-of-memory marker and the main pointer circulate with the steps, and a dump may show them. */
    private static final List<Integer> MARKERS = List.of(63, 61);

    private final MachineModel model;

    public OctalDump(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "octal";
    }

    @Override
    public boolean recognises(Source source) {
        return source.lines().stream()
                .anyMatch(line -> CELL.matcher(line.strip()).lookingAt());
    }

    @Override
    public Listing read(Source source, Choices choices) {
        List<Step> steps = new ArrayList<>();
        List<Integer> markers = new ArrayList<>(MARKERS);
        int last = -1;
        for (int line = 1; line <= source.lines().size() && steps.size() <= model.capacity(); line++) {
            String text = source.lines().get(line - 1);
            if (INDEX.matcher(text).matches() && !CELL.matcher(text).find()) {
                throw source.refusal(
                        line, "a step is written index: decimal =octal, unlike " + InputException.quote(text.strip()));
            }
            for (Matcher cell = CELL.matcher(text); cell.find(); ) {
                int index = Integer.parseInt(cell.group(1));
                if (last < 0 ? index > MARKERS.size() : index != last + 1) {
                    throw source.refusal(
                            line,
                            "a gap in the step numbers: "
                                    + (last < 0 ? "the listing starts at " + index : index + " follows " + last));
                }
                last = index;
                int code = code(cell, choices, source, line);
                Instruction instruction = model.instruction(code);
                if (instruction != null) {
                    steps.add(Step.at(line, instruction));
                } else if (!markers.remove(Integer.valueOf(code)) || (code == MARKERS.get(0) && !steps.isEmpty())) {
                    throw source.refusal(line, "the code " + code + " is no step of the HP-65");
                }
            }
        }
        return Listing.of(model, steps);
    }

    private static int code(Matcher cell, Choices choices, Source source, int line) {
        int code = Integer.parseInt(cell.group(2));
        if (choices.prefer() != Choices.Column.CODES
                && Integer.parseInt(Integer.toOctalString(code)) != Integer.parseInt(cell.group(3))) {
            throw source.refusal(
                    line,
                    "decimal " + code + " and octal " + cell.group(3) + " disagree; --prefer codes takes the decimal");
        }
        return code;
    }
}
