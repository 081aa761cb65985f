package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The text files of Panamatik's emulators: a {@code PROGRAM} section with one step a line, and a {@code DATA} section
 * with one register a line from R0. Each model that has such an emulator supplies its particulars.
 */
public final class Panamatik implements Format.Reader, Format.TextWriter {
    /** The names that differ from the instruction tables' own by more than the space after STO, each after that name. */
    private static final Map<String, String> NAMES = pairs(
            "CLEAR REG=CLREG,CLEAR S=CLE,RCL S+=RCLE+,y^x=Y^X,ASIN=SIN-1,ACOS=COS-1,ATAN=TAN-1,x<>y=X<>Y,S+=E+,S-=E-,"
                    + "MEAN=xmean,SDEV=s,");

    /**
     * The format as one model has it.
     *
     * @param headers the first lines that name this model, of which the first is written
     * @param registers the register on each line of the data section, as far as it is written
     * @param names this model's further names, as {@code mnemonic=name,}
     * @param mishandled the mnemonics of the steps that the emulator gets wrong
     * @param mishap what it does to them
     * @param blankStep the step that it saves as an empty line, or the empty string
     */
    public record Particulars(
            List<String> headers,
            List<String> extensions,
            List<Integer> registers,
            String names,
            String mishandled,
            String mishap,
            String blankStep) {}

    /** "MODE RAD SCI 3 0 1 0 0" gives the angle mode, the display format and flags 0 to 3. */
    private static final String MODE = "(?i)MODE\\s+(?:DEG|RAD|GRD)\\s+(?:FIX|SCI|ENG)\\s+\\d(?:\\s+[01]){4}";

    private final MachineModel model;
    private final Particulars particulars;
    private final Map<String, String> ownNames;

    public Panamatik(MachineModel model, Particulars particulars) {
        this.model = model;
        this.particulars = particulars;
        ownNames = pairs(particulars.names());
    }

    private static Map<String, String> pairs(String text) {
        Map<String, String> pairs = new HashMap<>();
        for (int start = 0, end; (end = text.indexOf(',', start)) >= 0; start = end + 1) {
            pairs.put(
                    text.substring(start, text.indexOf('=', start)), text.substring(text.indexOf('=', start) + 1, end));
        }
        return pairs;
    }

    @Override
    public String name() {
        return "panamatik";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.COMMENTS, ListingPart.REGISTERS);
    }

    @Override
    public List<String> extensions() {
        return particulars.extensions();
    }

    @Override
    public String text(Listing listing) {
        List<String> lines = new ArrayList<>(List.of(particulars.headers().get(0), "PROGRAM"));
        for (Step step : listing.steps()) {
            step.allComments().forEach(comment -> lines.add("; " + comment.replaceAll("[^ -~]", "?")));
            lines.add(nameOf(step.instruction().mnemonic()));
        }
        lines.add("END");
        if (!listing.preset().registers().isEmpty()) {
            lines.addAll(List.of("", "DATA"));
            particulars
                    .registers()
                    .forEach(n -> lines.add(numeral(listing.preset().register(n))));
            lines.add("END");
        }
        return String.join("\r\n", lines) + "\r\n";
    }

    @Override
    public List<String> warnings(Listing listing) {
        List<String> warnings = new ArrayList<>();
        List<Instruction> steps = listing.instructions();
        List<String> mishandled = IntStream.range(0, steps.size())
                .filter(i -> steps.get(i).mnemonic().matches(particulars.mishandled()))
                .mapToObj(i -> Integer.toString(i + 1))
                .toList();
        if (!mishandled.isEmpty()) {
            warnings.add("Panamatik's emulator " + particulars.mishap() + ", so check step "
                    + String.join(", ", mishandled) + " there");
        }
        if (!particulars
                .registers()
                .containsAll(listing.preset().usedRegisters().keySet())) {
            warnings.add("the registers from " + particulars.registers().size()
                    + " on are lost, since Panamatik's file ends before them");
        }
        return warnings;
    }

    private String nameOf(String mnemonic) {
        String name = ownNames.getOrDefault(mnemonic, NAMES.getOrDefault(mnemonic, mnemonic));
        return name.replaceAll(" \\(?i\\)?$", "(i)")
                .replaceAll("^F\\? (\\d)$", "F$1?")
                .replaceAll("^STO ([-+*/]) ?", "STO$1")
                .replaceAll("^(x[<>!=]+[0y])$", "$1?");
    }

    private static String numeral(Decimal number) {
        BigDecimal value = number.toBigDecimal();
        return Math.abs(value.precision() - value.scale()) <= 10 ? value.toPlainString() : value.toString();
    }

    @Override
    public boolean recognises(InputFile source) {
        List<String> start = start(source);
        return (start.size() == 2 && isNamedBy(start) && isSection(start.get(1)))
                || (start.stream().anyMatch(Panamatik::isSection) && fitsExtension(source));
    }

    private static List<String> start(InputFile source) {
        return source.lines().stream()
                .map(line -> line.strip().toUpperCase(Locale.ROOT))
                .filter(line -> !line.isEmpty() && !line.startsWith(";"))
                .limit(2)
                .toList();
    }

    private boolean isNamedBy(List<String> start) {
        return particulars.headers().contains(start.get(0));
    }

    private boolean fitsExtension(InputFile source) {
        return extensions().stream().anyMatch(source::hasExtension);
    }

    private static boolean isSection(String line) {
        return line.equalsIgnoreCase("PROGRAM") || line.equalsIgnoreCase("DATA");
    }

    /** Two models have files named {@code .hp25}. The first line tells which is meant, and failing that the user. */
    @Override
    public Listing read(InputFile source, ReadOptions options) {
        List<String> start = start(source);
        return Collections.max(
                        ListingDialect.allFormats(Panamatik.class),
                        Comparator.comparing((Panamatik format) -> format.isNamedBy(start))
                                .thenComparing(format -> format.fitsExtension(source))
                                .thenComparing(format -> format.model.equals(options.model()))
                                .thenComparing(format ->
                                        ListingDialect.of(format.model).isFirstChoice()))
                .readSections(source, options);
    }

    private Listing readSections(InputFile source, ReadOptions options) {
        Preset modes = Preset.NONE;
        NamedSteps steps = new NamedSteps(model, source, options);
        List<Decimal> data = new ArrayList<>();
        String section = null;
        int preamble = 0;
        for (int line = 1; line <= source.lines().size(); line++) {
            String text = source.lines().get(line - 1).strip();
            boolean holdsData = !text.isEmpty() && !text.equalsIgnoreCase("PTR");
            if (text.startsWith(";")) {
                steps.remark(text.substring(1).strip());
            } else if (isSection(text) || text.equalsIgnoreCase("END")) {
                section = text.toUpperCase(Locale.ROOT);
            } else if (model.hasDataCards() && text.matches(MODE)) {
                modes = modes(text);
            } else if (text.isEmpty()
                    && "PROGRAM".equals(section)
                    && !particulars.blankStep().isEmpty()) {
                source.report()
                        .note(
                                line,
                                "Panamatik's emulator saves " + particulars.blankStep()
                                        + " as an empty line, so that step may be missing here");
            } else if (holdsData && "PROGRAM".equals(section)) {
                steps.add(line, text);
            } else if (holdsData && "DATA".equals(section) && data.size() <= model.lastRegister()) {
                data.add(source.report().number(line, text.replace(',', '.')));
                if (data.size() <= model.firstRegister()
                        && !data.get(data.size() - 1).isZero()) {
                    source.report()
                            .note(
                                    line,
                                    "the " + model.name() + " has no register " + (data.size() - 1)
                                            + ", so its number was left out");
                }
            } else if (holdsData && section != null) {
                source.report()
                        .fault(
                                line,
                                section.equals("DATA")
                                        ? "too many registers: the " + model.name() + " has "
                                                + model.registers().size()
                                        : InputException.quote(text) + " stands after END");
            } else if (holdsData && ++preamble > 1) {
                source.report().note(line, InputException.quote(text) + " stands before PROGRAM, and was left out");
            }
        }
        if (!"END".equals(section)) {
            source.report().fault(source.lines().size(), "the file is cut short: " + section + " has no END");
        }
        Map<Integer, Decimal> preset = new HashMap<>();
        IntStream.range(model.firstRegister(), data.size())
                .forEach(n -> preset.put(
                        n < particulars.registers().size()
                                ? particulars.registers().get(n)
                                : n,
                        data.get(n)));
        return steps.listing().with(modes.withRegisters(preset));
    }

    private Preset modes(String line) {
        String[] parts = line.toUpperCase(Locale.ROOT).split("\\s+", -1);
        List<Integer> flags = model.flags().stream()
                .filter(flag -> parts[4 + flag].equals("1"))
                .toList();
        return new Preset(
                Map.of(),
                Map.of(),
                DisplayFormat.parse(parts[2] + " " + parts[3]),
                AngleMode.valueOf(parts[1]),
                flags,
                CardKind.PROGRAM);
    }
}
