package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Usage;
import dev.tendigit.formats.spi.file.StepNames;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites the keys in a program's instructions and worked example for its translation. */
final class UsageTransfer {
    private static final String SAME_EVERYWHERE = "[-+]?[\\d.]+(e[-+]?\\d+)?|ENTER|CHS|EEX|CLX|x<>y";

    /** The new keys for each phrase that starts an entry, or stores or recalls a register by its name. */
    private final Map<String, String> phrases = new HashMap<>();

    private boolean complete = true;

    private UsageTransfer(TranslatedProgram translated) {
        Names old = translated.original().names();
        phrases.putAll(translated.keys());
        old.labels().forEach((name, label) -> {
            if (translated.entries().containsKey(label)) {
                String keys = requireNonNull(translated.keys().get(EntryPoints.describe(translated.original(), label)));
                phrases.put("GSB " + name, keys);
                phrases.put("GTO " + name + " R/S", keys);
            }
        });
        // Where R/S starts the original too, it is not known which R/S does that.
        if (phrases.remove("R/S") == null) {
            phrases.put("R/S", "R/S");
        }
        InstructionCatalog target = translated.decoded().catalog();
        StepNames steps = new StepNames(target.model());
        translated.decoded().names().registers().forEach((name, number) -> {
            if (!steps.isKeyWord(name)
                    && target.withOperand(target.doing(Effect.RECALL).operation(), number)
                            .isPresent()) {
                Stream.of("STO " + name, "RCL " + name).forEach(phrase -> phrases.put(phrase, phrase));
            }
        });
    }

    /** None if some line has other keys than numbers, entries and named registers. */
    static Optional<Usage> of(TranslatedProgram translated) {
        UsageTransfer transfer = new UsageTransfer(translated);
        Usage old = translated.listing().heading().usage();
        Usage usage = new Usage(
                old.uses().stream()
                        .map(use -> new Usage.Use(
                                use.instruction(),
                                use.input(),
                                transfer.rewrite(use.keys()),
                                use.output(),
                                use.comment()))
                        .toList(),
                old.examples().stream()
                        .map(example -> new Usage.Example(transfer.rewrite(example.keys()), example.comment()))
                        .toList());
        return Optional.of(usage).filter(all -> transfer.complete);
    }

    private String rewrite(String keys) {
        String known = phrases.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        Pattern phrase = Pattern.compile("(?<!\\S)(" + known + ")(?!\\S)");
        complete &= Stream.of(phrase.matcher(keys).replaceAll(" ").split("\\s+", -1))
                .allMatch(word -> word.isEmpty() || word.matches("(?i)" + SAME_EVERYWHERE));
        return phrase.matcher(keys)
                .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(phrases.get(found.group()))));
    }
}
