package dev.tendigit.formats.spi.json;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What can be read off a machine, as the fields of a JSON object. */
public final class ReadingJson {
    private ReadingJson() {}

    /** The fields of a recorded trace's {@code final}. */
    public static Map<String, Object> ofTrace(Calculator calculator, List<String> pauses) {
        MachineReading reading = new MachineReading(calculator, calculator.display());
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String name : MachineReading.FIELDS.subList(0, MachineReading.FIELDS.indexOf("pauses"))) {
            fields.put(name, reading.field(name));
        }
        fields.put("pauses", pauses);
        return fields;
    }

    /** Those fields, and what the last line of keys came to. */
    public static Map<String, Object> ofLine(Calculator calculator, Outcome outcome) {
        MachineReading reading = new MachineReading(calculator, calculator.display());
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String name : MachineReading.FIELDS) {
            fields.put(name, reading.field(name, outcome));
        }
        return fields;
    }

    /** The stack on one line, each number in its shortest exact form. */
    public static String stack(Calculator calculator) {
        return Arrays.stream(StackRegister.values())
                .map(level -> name(level) + "=" + brief(calculator.get(level)))
                .collect(Collectors.joining("  "));
    }

    public static String name(StackRegister level) {
        return level.name().replace('_', ' ');
    }

    /** Every digit that the number has, and no zeros that it does not need. */
    public static String brief(Decimal number) {
        if (number.equals(Decimal.MINUS_ZERO)) {
            return "-0";
        }
        BigDecimal value = number.toBigDecimal();
        int exponent = value.precision() - value.scale() - 1;
        return exponent >= -3 && exponent < 10
                ? value.toPlainString()
                : value.scaleByPowerOfTen(-exponent).toPlainString() + "E" + exponent;
    }

    /** A program as {@code list --json} prints it, with the lines of its file that its steps take up. */
    public static Map<String, Object> ofListing(Listing listing) {
        IntSummaryStatistics lines =
                listing.steps().stream().mapToInt(Step::line).summaryStatistics();
        return Json.object(
                "model",
                listing.model().id(),
                "steps",
                steps(listing),
                "lines",
                lines.getCount() == 0 ? List.of() : List.of(lines.getMin(), lines.getMax()),
                "notes",
                notes(listing.notes()));
    }

    public static List<Map<String, Object>> notes(List<Note> notes) {
        return notes.stream()
                .map(note -> Json.object("line", note.line(), "text", note.text()))
                .toList();
    }

    /** A program's steps, each with its number, keycodes and name. */
    public static List<Map<String, Object>> steps(Program program) {
        List<Map<String, Object>> steps = new ArrayList<>();
        program.instructions().forEach(instruction -> steps.add(step(steps.size() + 1, instruction)));
        return steps;
    }

    private static Map<String, Object> step(int number, Instruction instruction) {
        return Json.object("step", number, "keycodes", instruction.keycodes(), "mnemonic", instruction.mnemonic());
    }
}
