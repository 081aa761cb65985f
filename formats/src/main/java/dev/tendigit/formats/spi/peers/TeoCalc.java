package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code .t65} and {@code .t67} cards of TeoCalc: sections for the title, the captions, the steps and the registers. */
public final class TeoCalc implements Format.Reader {
    private static final Pattern SETTING =
            Pattern.compile("(\\w++)\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\".*|([^\"]*+))");
    private static final Pattern STRING_OR_COMMENT = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|//|/\\*");
    private static final int LONGEST_LINE = 100_000;

    private static final Pattern TARGET =
            Pattern.compile("(?im)^[ \\t]*+TargetCpu[ \\t]*+=[ \\t]*+\"?(?:T-)?([\\w-]*+)");

    private final MachineModel model;
    private final List<Integer> registerOrder;
    private final List<Integer> markers;

    /**
     * The cards of one model.
     *
     * @param registerOrder the register that each number of the data section stands for
     * @param markers the codes that stand in memory and are no steps
     */
    public TeoCalc(MachineModel model, List<Integer> registerOrder, List<Integer> markers) {
        this.model = model;
        this.registerOrder = registerOrder;
        this.markers = markers;
    }

    @Override
    public String name() {
        return "teocalc";
    }

    @Override
    public boolean recognises(InputFile source) {
        return source.hasLine("[General]")
                ? source.hasLine("[Code]") || source.text().contains("TeoCalc")
                : source.hasLine("[Code]") && source.hasExtension(extension());
    }

    private String extension() {
        return ".t" + model.extension().substring(1);
    }

    /** Reads the card for whichever model its setting names, or else its extension. */
    @Override
    public Listing read(InputFile source, ReadOptions options) {
        Matcher target = TARGET.matcher(source.text());
        boolean stated = target.find();
        MachineModel named = stated ? ListingDialect.modelNamed(target.group(1)) : null;
        Optional<TeoCalc> format = ListingDialect.allFormats(TeoCalc.class).stream()
                .filter(each -> stated ? each.model.equals(named) : source.hasExtension(each.extension()))
                .findFirst();
        if (stated && format.isEmpty()) {
            throw source.refusal(
                    source.lineAt(target.start()),
                    "TeoCalc's cards for the "
                            + InputException.quote("HP-" + target.group(1).replaceFirst("^HP-?", ""))
                            + " are not read");
        }
        return format.orElse(this).new Card(source, options).read();
    }

    private final class Card {
        private final InputFile source;
        private final ReadReport report;
        private final NamedSteps steps;
        private final Map<String, String> settings = new HashMap<>();
        private final Map<Integer, Decimal> registers = new HashMap<>();
        private String section = "";
        private boolean byCode;

        /** The line on which a block comment was opened, or 0. */
        private int openComment;

        Card(InputFile source, ReadOptions options) {
            this.source = source;
            report = source.report();
            steps = new NamedSteps(model, source, options);
        }

        Listing read() {
            for (int line = 1; line <= source.lines().size(); line++) {
                String text = source.lines().get(line - 1);
                if (text.length() > LONGEST_LINE) {
                    throw source.refusal(line, "the line is too long for a card");
                }
                take(line, withoutComments(line, text).strip());
            }
            if (openComment > 0) {
                report.fault(openComment, "the comment that starts here has no */");
            }
            Map<String, String> captions = new HashMap<>();
            ListingHeader.LETTERS.forEach(key -> captions.put(key, settings.getOrDefault("[label]" + key, "")));
            List<String> notes = Stream.of("DESCRIPTION", "USAGE")
                    .flatMap(key -> settings.getOrDefault("[general]" + key, "").lines())
                    .toList();
            return steps.listing()
                    .with(new ListingHeader(settings.getOrDefault("[general]TITLE", ""), captions, false, notes))
                    .with(new Preset(registers, Map.of(), null, null));
        }

        private String withoutComments(int line, String text) {
            StringBuilder rest = new StringBuilder();
            Matcher found = STRING_OR_COMMENT.matcher(text);
            for (int at = 0; at < text.length(); ) {
                if (openComment > 0) {
                    int close = text.indexOf("*/", at);
                    remark(text.substring(at, close < 0 ? text.length() : close));
                    openComment = close < 0 ? openComment : 0;
                    at = close < 0 ? text.length() : close + 2;
                } else if (!found.find(at)) {
                    return rest + text.substring(at);
                } else if (found.group().equals("//")) {
                    remark(text.substring(found.end()));
                    return rest + text.substring(at, found.start());
                } else {
                    openComment = found.group().equals("/*") ? line : 0;
                    rest.append(text, at, openComment > 0 ? found.start() : found.end())
                            .append(openComment > 0 ? " " : "");
                    at = found.end();
                }
            }
            return rest.toString();
        }

        private void remark(String text) {
            if (!text.isBlank()) {
                steps.remark(text.strip());
            }
        }

        private void take(int line, String text) {
            Matcher setting = SETTING.matcher(text);
            boolean code = section.equals("[code]");
            if (text.matches("\\[\\w+]")) {
                section = text.toLowerCase(Locale.ROOT);
            } else if (code && text.matches(byCode ? "#?\\d{1,9}" : "#\\d{1,9}")) {
                steps.addCode(line, Integer.parseInt(text.replace("#", "")), markers);
            } else if (text.startsWith(";") || text.matches("#(?!\\d).*")) {
                remark(text.substring(1));
            } else if (text.isEmpty() || (code && text.equalsIgnoreCase("PTR"))) {
                return;
            } else if (code && byCode) {
                report.fault(line, "this card gives each step by its code, unlike " + InputException.quote(text));
            } else if (code) {
                steps.add(line, text);
            } else if (setting.matches() && section.matches("\\[(?:general|label|data)]")) {
                set(line, setting.group(1), setting.group(2) == null ? setting.group(3) : unescaped(setting.group(2)));
            } else {
                report.note(line, InputException.quote(text) + " is no setting of a card's, and was left out");
            }
        }

        private void set(int line, String key, String value) {
            if (section.equals("[data]")) {
                setRegister(line, key, report.number(line, value.replace(',', '.')));
            } else if (key.matches("(?i)(?:Code)?Encoding")) {
                byCode = value.equalsIgnoreCase("machine");
                if (!byCode && !value.equalsIgnoreCase("mnemonic")) {
                    throw source.refusal(
                            line, "a card's encoding is mnemonic or machine, not " + InputException.quote(value));
                }
            }
            settings.put(section + key.toUpperCase(Locale.ROOT), value);
        }

        private void setRegister(int line, String key, Decimal value) {
            if (key.matches("\\d{1,4}")
                    && Integer.parseInt(key) < registerOrder.size()
                    && model.registers().contains(registerOrder.get(Integer.parseInt(key)))) {
                registers.put(registerOrder.get(Integer.parseInt(key)), value);
            } else if (!value.isZero()) {
                report.note(line, "the " + model.name() + " has no register " + key + ", so its number was left out");
            }
        }
    }

    private static String unescaped(String text) {
        return Pattern.compile("\\\\(.)").matcher(text).replaceAll(escape -> switch (escape.group(1)) {
            case "n" -> "\n";
            case "r" -> "";
            case "t" -> " ";
            default -> Matcher.quoteReplacement(escape.group(1));
        });
    }
}
