package dev.tendigit.features.spi.recordings;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Outcome;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keys pressed on a fresh machine, with the display after each and the state at the end. */
record TraceCase(Model model) implements RecordedCase {
    private static final Set<String> FIELDS =
            Set.of("display", "error", "x", "y", "z", "t", "lastX", "registers", "pauses");

    @Override
    public Optional<String> replay(String line) {
        Map<String, Object> trace = parse(line);
        if (!(trace.get("keys") instanceof String text
                && trace.get("displays") instanceof List<?> displays
                && trace.get("final") instanceof Map<?, ?> last
                && last.keySet().containsAll(FIELDS))) {
            throw new InputException("a trace has keys, displays and a final state with all its fields");
        }
        List<String> keys = List.of(text.strip().split(" +", -1));
        if (keys.size() != displays.size()) {
            throw new InputException("the trace has " + keys.size() + " keys but " + displays.size() + " displays");
        }
        String id = trace.getOrDefault("id", "trace") + ": ";
        NumberedCards cards = new NumberedCards();
        Calculator calculator = model.newCalculator(cards);
        List<String> pauses = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Outcome outcome = calculator.press(NumberedCards.keysOf(keys.get(i)));
            pauses.addAll(outcome.pauses());
            if (!outcome.display().equals(displays.get(i))) {
                String before = String.join(" ", keys.subList(Math.max(0, i - 8), i));
                return RecordedCase.compare(
                        id + "key " + (i + 1) + ", " + keys.get(i) + (i == 0 ? "" : " (after " + before + ")"),
                        '"' + displays.get(i).toString() + '"',
                        '"' + outcome.display() + '"');
            }
        }
        Map<String, Object> found = ReadingJson.ofTrace(calculator, pauses);
        if (last.containsKey("cards")) {
            found.put("cards", cards.words());
        }
        return found.entrySet().stream()
                .flatMap(field -> RecordedCase.compare(
                        id + "at the end, " + field.getKey(),
                        requireNonNull(last.get(field.getKey())),
                        withScratch(field.getValue(), last.get(field.getKey())))
                        .stream())
                .findFirst();
    }

    private static Map<String, Object> parse(String line) {
        return Json.parseObject(line, "", 1);
    }

    /** A register recorded as {@code scratch} matches any value. */
    private static Object withScratch(Object found, @Nullable Object recorded) {
        if (!(found instanceof Map<?, ?> registers && recorded instanceof Map<?, ?> expected)) {
            return found;
        }
        Map<Object, Object> matched = new LinkedHashMap<>(registers);
        expected.forEach((number, value) -> {
            if (value.equals("scratch")) {
                matched.put(number, value);
            }
        });
        return matched;
    }
}
