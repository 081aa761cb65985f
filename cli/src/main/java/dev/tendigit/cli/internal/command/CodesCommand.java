package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.CodeLookup;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.text.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code tendigit codes}. */
final class CodesCommand extends Subcommand {
    private static final int CHART_SIDE = 8;

    private final Option<String> model = modelId("-m, --model MODEL", "One of ${COMPLETION-CANDIDATES}.");
    private final Option<Boolean> csv = flag("--csv", "Prints a list that a spreadsheet opens and sorts.");
    private final Option<Boolean> json = flag("--json", "Prints an object for each step.");
    private final Option<List<String>> word = parameters("[WORD]", "A keycode, a name or an internal code to look up.");

    CodesCommand() {
        super("Prints a model's instruction table, or looks up one entry.", """
                Examples:
                  tendigit codes
                  tendigit codes -m hp65 35 07
                  tendigit codes -m hp65 --csv""");
    }

    @Override
    int run(Console console) {
        MachineModel machine = model.isGiven() ? MachineModel.named(model.get()) : MachineModel.usual();
        if (csv.get() && json.get()) {
            throw new InputException("choose one of --json and --csv");
        }
        if (!word.get().isEmpty()) {
            lookUp(machine, console);
        } else if (json.get()) {
            machine.instructions().forEach(each -> console.println(Json.line(entry(each, each.mnemonic(), machine))));
        } else if (csv.get()) {
            list(machine, console);
        } else if (CodeLookup.hasSixBitCodes(machine)) {
            chart(machine, console);
        } else {
            console.println("byte  keycodes  keys        name");
            machine.instructions()
                    .forEach(each -> console.println(String.format(
                            "%02X    %-8s  %-10s  %s", each.code(), each.keycodes(), each.keys(), each.mnemonic())));
        }
        return Status.DONE;
    }

    /** With no model given, a word that the usual one lacks is looked up in each of the others. */
    private void lookUp(MachineModel machine, Console console) {
        String wanted = String.join(" ", word.get()).strip();
        List<Map<String, Object>> own = entries(wanted, machine, false);
        if (!own.isEmpty()) {
            print(own, console);
            return;
        }
        List<List<Map<String, Object>>> elsewhere = MachineModel.all().stream()
                .filter(other -> !model.isGiven() && !other.equals(machine))
                .map(other -> entries(wanted, other, true))
                .filter(found -> !found.isEmpty())
                .toList();
        if (elsewhere.isEmpty()) {
            throw new InputException(CodeLookup.whyUnknown(wanted, machine));
        }
        elsewhere.forEach(found -> print(found, console));
    }

    private static List<Map<String, Object>> entries(String wanted, MachineModel machine, boolean namesModel) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (CodeLookup.Reading reading : CodeLookup.of(wanted, machine)) {
            Instruction previous = null;
            for (Instruction step : reading.steps()) {
                Map<String, Object> entry = namesModel
                        ? Json.object("model", machine.id(), "as", reading.readAs())
                        : Json.object("as", reading.readAs());
                entry.putAll(entry(step, machine.keyboard().nameOf(previous, step), machine));
                entries.add(entry);
                previous = step;
            }
        }
        return entries;
    }

    private void print(List<Map<String, Object>> entries, Console console) {
        if (json.get()) {
            entries.forEach(entry -> console.println(Json.line(entry)));
        } else if (csv.get()) {
            Columns.cells(entries).forEach(row -> console.print(Csv.row(row)));
        } else {
            Columns.aligned(entries).forEach(console::println);
        }
    }

    private static Map<String, Object> entry(Instruction step, String name, MachineModel machine) {
        Map<String, Object> entry = Json.object("keycodes", step.keycodes(), "keys", step.keys(), "name", name);
        if (CodeLookup.hasSixBitCodes(machine)) {
            entry.put(
                    "bits", "%6s".formatted(Integer.toBinaryString(step.code())).replace(' ', '0'));
            entry.put("octal", "%02o".formatted(step.code()));
        } else {
            entry.put("byte", "%02X".formatted(step.code()));
        }
        entry.put("decimal", step.code());
        return entry;
    }

    private static void list(MachineModel machine, Console console) {
        console.print(Csv.row(List.of("decimal", "octal", "keycodes", "keys", "merged", "mnemonic")));
        for (Instruction each : machine.instructions()) {
            console.print(Csv.row(List.of(
                    "" + each.code(),
                    String.format("%02o", each.code()),
                    each.keycodes(),
                    each.keys(),
                    each.keys().contains(" ") ? "yes" : "no",
                    each.mnemonic())));
        }
    }

    /** Six-bit codes fit a square, with one octal digit down the side and one along the top. */
    private static void chart(MachineModel machine, Console console) {
        console.println(row("octal", low -> Integer.toString(low)));
        for (int high = 0; high < CHART_SIDE; high++) {
            int first = high * CHART_SIDE;
            console.println(row(
                    high + "0",
                    low -> Optional.ofNullable(machine.instruction(first + low))
                            .map(Instruction::mnemonic)
                            .orElse("(none)")));
            console.println(console.paint(
                    Style.DIM,
                    row(
                            "",
                            low -> Optional.ofNullable(machine.instruction(first + low))
                                    .map(Instruction::keycodes)
                                    .orElse(""))));
        }
    }

    private static String row(String side, IntFunction<String> cell) {
        return Stream.concat(Stream.of(side), IntStream.range(0, CHART_SIDE).mapToObj(cell))
                .map(text -> Digits.filled(text, 8))
                .collect(Collectors.joining())
                .stripTrailing();
    }
}
