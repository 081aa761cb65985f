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
import java.util.stream.Collectors;

/** One page with the keyboard, its gold and blue legends, and the commands's commands. */
final class Help {
    private static final int WIDTH = 80;
    private static final String COMMANDS = """
            :prgm :run :power-cycle :card FILE  :after 2.5s|STEPS KEY
            :load FILE  :save [FILE]  :edit  :reload  :list  :check  :show  :undo  :quit
            :break [STEP|LABEL|line N] [if R3 > 5]  :watch X|R3|NAME  :clear [WHAT]  :calls
            :step [N]  :over [N]  :out  :continue  :back [N]  :reverse  :trace  :profile
            :model %s  :speed real|max  :record FILE.feature""";

    private final Keyboard keyboard;
    private final Console console;

    Help(MachineModel model, Console console) {
        keyboard = model.keyboard();
        this.console = console;
    }

    List<String> page() {
        List<String> page = new ArrayList<>(List.of("Type keys or legends. Under each key: "
                + console.paint(Style.GOLD, "after f")
                + (keyboard.keyNamed("f-1") == null ? "" : console.paint(Style.GOLD, " (f-1 gives the opposite)"))
                + " | " + console.paint(Style.BLUE, "after g")));
        for (List<Key> row : keyboard.rows()) {
            int width = WIDTH / row.size();
            page.add(row.stream()
                    .map(key -> Screen.filled(console.paint(Style.REVERSE, " " + key.name() + " "), width))
                    .collect(Collectors.joining())
                    .stripTrailing());
            page.add(row.stream()
                    .map(key -> Screen.filled(legends(key), width))
                    .collect(Collectors.joining())
                    .stripTrailing());
        }
        page.add("");
        page.addAll(COMMANDS.formatted(String.join("|", new ModelIds())).lines().toList());
        return page;
    }

    private String legends(Key key) {
        String gold = legend("f", key);
        String blue = legend("g", key);
        return gold.isEmpty() && blue.isEmpty()
                ? ""
                : console.paint(Style.GOLD, gold)
                        + (gold.isEmpty() ? "| " : blue.isEmpty() ? " |" : " | ")
                        + console.paint(Style.BLUE, blue);
    }

    private String legend(String shift, Key key) {
        List<Key> keys = List.of(keyboard.key(shift), key);
        return keyboard.legends().entrySet().stream()
                .filter(legend -> legend.getValue().equals(keys))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
    }
}
