package dev.tendigit.cli.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * While a line is worked at the real machine's speed, lets any key at the terminal stop its program, or act in a PAUSE that takes keys. The terminal is set
 * through {@code stty}, since JLine is kept off the class path of {@code run}.
 */
public final class AnyKey {
    /** Prints the terminal's settings, and has it hand over keys one by one. A job in the background must not touch it. */
    private static final String KEY_BY_KEY = """
            set -- $(ps -o tpgid= -o pgid= -p $$)
            [ "${1:-0}" -le 0 ] || [ "$1" = "$2" ] || exit 1
            stty -g && stty -icanon -echo min 1""";

    private AnyKey() {}

    public static <T> T during(Console console, Driver calculator, Supplier<T> line) {
        // Lines that were pasted or typed ahead are input, and must not be swallowed.
        boolean watched = console.isInputTerminal() && !hasInput(console.in());
        String settings = watched ? output("sh", "-c", KEY_BY_KEY) : null;
        if (settings == null) {
            return line.get();
        }
        PauseKeyboard keyboard = new PauseKeyboard(console, calculator);
        calculator.setPauseKeyboard(keyboard);
        Subscription watch = calculator.onStep(step -> {
            keyboard.setLength(step.seconds());
            while (!calculator.isPausing() && hasInput(console.in()) && read(console.in()) >= 0) {
                calculator.pressDuringRun();
            }
        });
        try {
            return line.get();
        } finally {
            watch.close();
            calculator.setPauseKeyboard(null);
            output("stty", settings);
        }
    }

    static boolean hasInput(InputStream in) {
        try {
            return in.available() > 0;
        } catch (IOException hungUp) {
            return false;
        }
    }

    /** The next byte, or -1. */
    static int read(InputStream in) {
        try {
            return in.read();
        } catch (IOException hungUp) {
            return -1;
        }
    }

    /** What a command on the terminal prints; null if it fails, as on a system without {@code stty}. */
    private static @Nullable String output(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream printed = process.getInputStream()) {
                String text = new String(printed.readAllBytes(), UTF_8).strip();
                return process.onExit().join().exitValue() == 0 ? text : null;
            }
        } catch (IOException missing) {
            return null;
        }
    }
}
