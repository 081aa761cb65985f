package dev.tendigit.cli.internal.play;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.InputException;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Cell;
import dev.tendigit.games.blackbox.Port;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.terminal.Attributes;

/** Blackbox with cursor keys: space fires from a port or marks a cell, and Enter finishes. */
final class BlackboxScreen {
    private enum Press {
        UP,
        DOWN,
        RIGHT,
        LEFT,
        SPACE,
        ENTER,
        HINT,
        QUIT
    }

    private final BlackboxPrompt table;
    private final Blackbox game;
    private final Console console;
    private final Screen screen;
    private final String caption;
    private final boolean slow;
    private Cell cursor = new Cell(1, 0);
    private String message = "";

    BlackboxScreen(BlackboxPrompt table, Console console, Screen screen, String caption, boolean slow) {
        this.slow = slow;
        this.table = table;
        this.console = console;
        this.screen = screen;
        this.caption = caption;
        game = table.game;
    }

    void play() {
        Attributes cooked = screen.terminal().enterRawMode();
        // Ctrl-C comes as a key, so that the terminal is always put back.
        Attributes raw = screen.terminal().getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        screen.terminal().setAttributes(raw);
        try {
            BindingReader keyboard = new BindingReader(screen.terminal().reader());
            KeyMap<Press> keys = keys();
            Press press = Press.SPACE;
            while (!table.isOver() && press != Press.QUIT) {
                draw(false);
                press = Objects.requireNonNullElse(keyboard.readBinding(keys), Press.QUIT);
                take(press);
            }
            draw(true);
        } finally {
            screen.terminal().setAttributes(cooked);
        }
    }

    private static KeyMap<Press> keys() {
        KeyMap<Press> keys = new KeyMap<>();
        for (Press arrow : List.of(Press.UP, Press.DOWN, Press.RIGHT, Press.LEFT)) {
            char code = "ABCD".charAt(arrow.ordinal());
            keys.bind(arrow, "\033[" + code, "\033O" + code, String.valueOf("kjlh".charAt(arrow.ordinal())));
        }
        keys.bind(Press.SPACE, " ");
        keys.bind(Press.ENTER, "\r", "\n");
        keys.bind(Press.HINT, "?");
        keys.bind(Press.QUIT, "q", KeyMap.ctrl('C'), KeyMap.ctrl('D'));
        return keys;
    }

    private void take(Press press) {
        int edge = game.board().size() + 1;
        try {
            switch (press) {
                case UP -> cursor = new Cell(Math.max(0, cursor.row() - 1), cursor.column());
                case DOWN -> cursor = new Cell(Math.min(edge, cursor.row() + 1), cursor.column());
                case LEFT -> cursor = new Cell(cursor.row(), Math.max(0, cursor.column() - 1));
                case RIGHT -> cursor = new Cell(cursor.row(), Math.min(edge, cursor.column() + 1));
                case SPACE ->
                    message = cursor.row() % edge == 0 && cursor.column() % edge == 0
                            ? "A corner is no port."
                            : reply(port().map(port -> "fire " + port).orElse("mark " + cursor));
                case ENTER -> message = reply("done");
                case HINT -> message = reply("hint");
                case QUIT -> message = table.solution();
            }
        } catch (InputException refused) {
            message = console.paint(Style.RED, String.valueOf(refused.getMessage()));
        }
    }

    private Optional<Port> port() {
        return Port.at(cursor, game.board().size());
    }

    private String reply(String move) {
        if (slow) {
            message = GamePrompt.WORKING;
            draw(false);
        }
        return table.move(GamePrompt.tidy(move)).text().lines().reduce("", (earlier, last) -> last);
    }

    private void draw(boolean revealed) {
        List<String> page = new ArrayList<>(List.of(" " + console.paint(Style.BOLD, "Blackbox") + " " + caption, ""));
        List<String> board = new BoardPicture(game, console::paint)
                .rows(revealed ? null : cursor, revealed, revealed ? game.rays() : List.of());
        List<String> side = revealed
                ? List.of("", "", "score " + game.score(), "", "O found", "o missed", "x wrong")
                : List.of(
                        "",
                        "",
                        "score " + game.score(),
                        "marked " + game.marks().size() + " of "
                                + game.board().balls().size(),
                        "at " + port().map(Port::toString).orElse(cursor.toString()),
                        "",
                        "H hit  R reflection",
                        "a pair of numbers: a detour");
        for (int i = 0; i < board.size(); i++) {
            page.add(Screen.filled(board.get(i), 3 * game.board().size() + 13) + (i < side.size() ? side.get(i) : ""));
        }
        page.addAll(List.of("", " " + message));
        if (!revealed) {
            page.add(console.paint(
                    Style.DIM, " arrows move   space fires or marks   Enter finishes   ? hint   q quits"));
        }
        screen.draw(page);
    }
}
