package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.options.ModelIds;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One page with the keyboard, the legends that its shift keys select, and the commands. */
final class Help {
    private static final int WIDTH = 80;
    private static final List<Style> COLOURS = List.of(Style.GOLD, Style.BLUE, Style.BOLD);
    private static final String COMMANDS = """
            :prgm  :run  :power-cycle  :after 2.5s|STEPS KEY%s%s
            :load FILE  :save [FILE]  :edit  :reload  :list  :check  :show  :undo  :quit
            :break [STEP|LABEL|line N] [if R3 > 5]  :watch X|R3|NAME  :clear [WHAT]  :calls
            :step [N]  :over [N]  :out  :continue  :back [N]  :reverse  :trace  :profile
            :model %s  :speed real|max  :record FILE.feature""";

    private final MachineModel model;
    private final Keyboard keyboard;
    private final List<Key> shifts;
    private final Console console;

    Help(MachineModel model, Console console) {
        this.model = model;
        keyboard = model.keyboard();
        shifts = keyboard.keys().stream()
                .filter(key -> key.isShift() && !key.isInverseShift())
                .toList();
        this.console = console;
    }

    List<String> page() {
        List<String> page = new ArrayList<>(
                List.of("Type keys or legends. Under each key: " + byShift(shifts.size(), this::caption, " | ")));
        for (List<Key> row : keyboard.rows()) {
            StringBuilder names = new StringBuilder();
            StringBuilder legends = new StringBuilder();
            for (Key key : row) {
                String cell = Screen.filled(legends(key) + " ", WIDTH / row.size());
                names.append(
                        Screen.filled(console.paint(Style.REVERSE, " " + key.name() + " "), Screen.columnsOf(cell)));
                legends.append(cell);
            }
            page.add(names.toString().stripTrailing());
            page.add(legends.toString().stripTrailing());
        }
        page.add("");
        page.addAll(COMMANDS.formatted(
                        model.hasCardReader() ? "  :card FILE" : "",
                        model.takesKeysInPause() ? "  :catch  :wait" : "",
                        String.join("|", new ModelIds()))
                .lines()
                .toList());
        return page;
    }

    private String caption(Key shift) {
        return "after " + shift.name()
                + keyboard.keys().stream()
                        .filter(key -> key.inverts().equals(shift.name()))
                        .map(key -> " (" + key.name() + " gives the opposite)")
                        .collect(Collectors.joining());
    }

    /** Three legends fit under a key only without spaces between them. */
    private String legends(Key key) {
        int used = shifts.size();
        while (used > 0 && legend(shifts.get(used - 1), key).isEmpty()) {
            used--;
        }
        return byShift(used, shift -> legend(shift, key), shifts.size() > 2 ? "|" : " | ")
                .strip();
    }

    /** A text for each of the first shift keys, in that key's colour. */
    private String byShift(int count, Function<Key, String> text, String separator) {
        return IntStream.range(0, count)
                .mapToObj(i -> console.paint(COLOURS.get(i % COLOURS.size()), text.apply(shifts.get(i))))
                .collect(Collectors.joining(separator));
    }

    private String legend(Key shift, Key key) {
        List<Key> keys = List.of(shift, key);
        return keyboard.legends().entrySet().stream()
                .filter(legend -> legend.getValue().equals(keys))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
    }
}
