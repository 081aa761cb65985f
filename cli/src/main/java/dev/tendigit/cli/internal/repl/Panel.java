package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The picture of the machine. With its messages and the prompt it fits 80 by 24. */
final class Panel {
    static final int MESSAGE_ROWS = 4;

    private static final String MORE = "… :show has all";
    private static final int LEFT_WIDTH = 42;
    private static final int ROWS = 19;
    private static final int STEPS_ABOVE = 8;
    private static final int TAPE_KEYS = 18;

    private final ReplCommands commands;
    private final Console console;

    /** The latest lines of keys, each with the display that it left. */
    private final Deque<String> tape = new ArrayDeque<>();

    Panel(ReplCommands commands, Console console) {
        this.commands = commands;
        this.console = console;
    }

    List<String> draw(List<String> messages) {
        Driver calculator = commands.calculator();
        List<String> left = machine(calculator);
        List<String> right =
                calculator.programMode() || !calculator.program().instructions().isEmpty()
                        ? program(calculator)
                        : tape();
        List<String> page = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            page.add(Screen.filled(row < left.size() ? left.get(row) : "", LEFT_WIDTH) + right.get(row));
        }
        messages.stream().skip(Math.max(0, messages.size() - MESSAGE_ROWS)).forEach(message -> page.add(" " + message));
        page.addAll(Collections.nCopies(ROWS + MESSAGE_ROWS - page.size(), ""));
        return page;
    }

    static List<String> wrapped(String message) {
        return Pattern.compile(".{1,78}(?: |$)|.{78}")
                .matcher(message)
                .results()
                .map(row -> row.group().strip())
                .limit(MESSAGE_ROWS)
                .toList();
    }

    private List<String> machine(Driver calculator) {
        StringBuilder modes = new StringBuilder(calculator.programMode() ? "PRGM" : "RUN")
                .append("  ")
                .append(calculator.angle());
        List<Integer> flags = calculator.model().flags();
        for (int i = 0; i < flags.size(); i++) {
            modes.append(calculator.flags().get(i) ? "  F" + flags.get(i) : "");
        }
        String prefix = calculator.pendingPrefix();
        String window = " " + leds(calculator) + " ";
        List<String> rows = new ArrayList<>();
        rows.add(" " + console.paint(Style.BOLD, calculator.model().name()) + "  " + modes
                + (prefix.isEmpty()
                        ? ""
                        : "  prefix " + console.paint(prefix.endsWith("g") ? Style.BLUE : Style.GOLD, prefix)));
        rows.add(" ┌" + "─".repeat(window.length()) + "┐");
        rows.add(" │" + (calculator.blinking() ? console.paint("5;1;91;40", window) : console.paint(Style.LED, window))
                + "│" + (calculator.blinking() ? " blinks" : ""));
        rows.add(" └" + "─".repeat(window.length()) + "┘");
        for (StackRegister level :
                List.of(StackRegister.T, StackRegister.Z, StackRegister.Y, StackRegister.X, StackRegister.LAST_X)) {
            rows.add(console.paint(Style.DIM, String.format("%7s  ", ReadingJson.name(level)))
                    + ReadingJson.brief(calculator.get(level)));
        }
        rows.add("");
        List<String> registers = registers(calculator);
        int room = ROWS - rows.size();
        // A long name leaves no room for a second column.
        if (registers.size() > room && registers.stream().anyMatch(register -> register.length() >= LEFT_WIDTH / 2)) {
            registers = Stream.concat(registers.stream().limit(room - 1L), Stream.of(MORE))
                    .toList();
        }
        int height = registers.size() <= room ? registers.size() : Math.min(room, (registers.size() + 1) / 2);
        for (int i = 0; i < height; i++) {
            String second = i + height >= registers.size()
                    ? ""
                    : i == height - 1 && registers.size() > 2 * height ? MORE : registers.get(i + height);
            rows.add(" " + Digits.filled(registers.get(i), LEFT_WIDTH / 2) + second);
        }
        return rows;
    }

    /** Two columns a position. Where the point has no position of its own, it stands between two. */
    private static String leds(Driver calculator) {
        MachineModel.Window window = calculator.model().window();
        StringBuilder leds = new StringBuilder();
        for (char c : calculator.panel().toCharArray()) {
            if (c == '.' && !window.pointTakesPosition()) {
                leds.setCharAt(leds.length() - 1, c);
            } else {
                leds.append(c).append(' ');
            }
        }
        return Digits.filled(leds.toString(), 2 * window.positions());
    }

    /** The registers that are not zero. */
    static List<String> registers(Driver calculator) {
        return calculator.model().registers().stream()
                .filter(number -> !calculator.register(number).equals(Decimal.ZERO))
                .map(number -> Digits.filled(calculator.program().spellRegister(number) + " ", 4)
                        + ReadingJson.brief(calculator.register(number)))
                .toList();
    }

    void addToTape(String line) {
        String keys = line.strip();
        if (!keys.isEmpty() && !keys.startsWith(":")) {
            String shown = keys.length() > TAPE_KEYS ? "…" + keys.substring(keys.length() - TAPE_KEYS + 1) : keys;
            tape.addLast(String.format(
                    "   %-" + TAPE_KEYS + "s %15s", shown, commands.calculator().display()));
        }
        if (tape.size() >= ROWS) {
            tape.removeFirst();
        }
    }

    private List<String> tape() {
        List<String> rows = new ArrayList<>(List.of(console.paint(Style.BOLD, "   Tape")));
        rows.addAll(tape);
        rows.addAll(Collections.nCopies(ROWS - rows.size(), ""));
        return rows;
    }

    private List<String> program(Driver calculator) {
        Listing listing = calculator.program();
        int current = calculator.programMode() ? calculator.editedStep() : calculator.nextStep();
        int first =
                Math.max(1, Math.min(current - STEPS_ABOVE, calculator.model().capacity() - ROWS + 2));
        List<Integer> breakpoints = calculator.debugger().breakpoints();
        List<String> rows = new ArrayList<>(
                List.of(console.paint(Style.BOLD, "   " + (listing.title().isEmpty() ? "Program" : listing.title()))));
        for (int step = first; rows.size() < ROWS; step++) {
            String comment = step <= listing.steps().size()
                    ? listing.steps().get(step - 1).comment()
                    : "";
            String row = SourceView.of(listing).row(step);
            row = step == current
                    ? console.paint(Style.REVERSE, row)
                    : step > listing.steps().size() ? console.paint(Style.DIM, row) : row;
            rows.add((breakpoints.contains(step) ? console.paint(Style.RED, "●") : " ")
                    + (step == current ? "> " : "  ")
                    + row
                    + console.paint(Style.DIM, comment.isEmpty() ? "" : " ; " + comment));
        }
        return rows;
    }
}
