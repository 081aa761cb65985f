package dev.tendigit.cli.internal.play;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.games.Remaining;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A game in progress, taking moves as text. */
public abstract class GamePrompt {
    /**
     * What a move came to.
     *
     * @param json empty if {@code --json} prints nothing for it
     */
    record Response(String text, Map<String, Object> json) {}

    static final String WORKING = "The calculator is working…";

    /** Makes a move, which is in lower case, or throws an {@link InputException} and changes nothing. */
    abstract Response move(String move);

    abstract boolean isOver();

    /** The moves, and what their answers mean, on one line. */
    abstract String help();

    /** Why a move that is allowed is probably a mistake. */
    Optional<String> warning(String move) {
        return Optional.empty();
    }

    static boolean asksForHelp(String move) {
        return move.equals("help") || move.equals("?");
    }

    /** What was hidden, for a player who gives up. */
    abstract String solution();

    /** The moves that the solver would make next. */
    abstract List<String> advisedMoves();

    /** If the answers are slow, the screen says when one is being worked out. */
    public abstract void playAtTerminal(Console console, String caption, boolean slow);

    /** Reads moves from standard input. A malformed one gets a message and costs nothing. */
    public final void playOnPipe(Console console, boolean json) {
        console.endEarlyWhenUnread();
        for (String line; !isOver() && (line = console.readLine()) != null; ) {
            String move = tidy(line);
            if (move.equals("quit")) {
                console.note(solution());
                return;
            }
            try {
                if (asksForHelp(move)) {
                    console.note(help());
                } else if (!move.isEmpty()) {
                    warning(move)
                            .ifPresent(warning -> console.note(
                                    "line " + console.lineNumber() + ": " + warning + ", and counts again"));
                    print(move(move), console, json);
                }
            } catch (InputException malformed) {
                console.refuseLine(malformed);
            }
        }
    }

    public final void playByHints(Console console, boolean json) {
        while (!isOver()) {
            advisedMoves().forEach(move -> print(move(tidy(move)), console, json));
        }
    }

    static String tidy(String line) {
        return line.replaceAll("(?U)\\s+", " ")
                .replaceFirst("(^| )#.*", "")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private static void print(Response reply, Console console, boolean json) {
        if (!json || !reply.json().isEmpty()) {
            console.print((json ? Json.line(reply.json()) : reply.text()) + "\n");
            console.flush();
        }
    }

    /** As in "about 1200 secrets remain (sampled)". */
    static String remaining(Remaining remaining, String thing) {
        String count = remaining.count() < 1e12
                ? Long.toString((long) remaining.count())
                : String.format("%.1e", remaining.count());
        String left = count + " " + thing + (remaining.count() == 1 ? " remains" : "s remain");
        return switch (remaining.basis()) {
            case EXACT -> left;
            case ESTIMATED -> "about " + left + " (sampled)";
            case AT_LEAST -> "at least " + left + " (sampled)";
        };
    }
}
