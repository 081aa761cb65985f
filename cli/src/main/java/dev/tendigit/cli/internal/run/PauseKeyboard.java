package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.driver.Driver;
import java.util.concurrent.locks.LockSupport;

/**
 * Takes what is typed at the terminal during a PAUSE. Each character starts the pause's time again, as a key does on the
 * machine. What has been typed is pressed at Enter, or else when the time runs out.
 */
final class PauseKeyboard implements Runnable {
    private static final long POLL_NANOSECONDS = 5_000_000;
    private static final int DELETE = 0x7f;

    private final Console console;
    private final Driver calculator;
    private final StringBuilder typed = new StringBuilder();
    private long nanoseconds;

    PauseKeyboard(Console console, Driver calculator) {
        this.console = console;
        this.calculator = calculator;
    }

    /** How long the next pause lasts after its last key. */
    void setLength(double seconds) {
        nanoseconds = (long) (seconds * 1e9);
    }

    @Override
    public void run() {
        for (int c; calculator.isPausing() && (c = next()) >= 0; ) {
            if (c == '\n' || c == '\r') {
                press();
            } else if ((c == DELETE || c == '\b') && !typed.isEmpty()) {
                typed.setLength(typed.length() - 1);
                console.printErrorVerbatim("\b \b");
            } else if (c >= ' ' && c < DELETE) {
                typed.append((char) c);
                console.printError(Character.toString(c));
            }
        }
        press();
    }

    /** The next byte, or -1 once the time has run out. */
    private int next() {
        long due = System.nanoTime() + nanoseconds;
        while (!AnyKey.hasInput(console.in())) {
            if (System.nanoTime() - due >= 0 || Thread.currentThread().isInterrupted()) {
                return -1;
            }
            LockSupport.parkNanos(POLL_NANOSECONDS);
        }
        return AnyKey.read(console.in());
    }

    /** Keys that are refused leave the program running, as a slip of the finger would. */
    private void press() {
        String keys = typed.toString();
        typed.setLength(0);
        console.printErrorVerbatim("\b \b".repeat(keys.length()));
        try {
            calculator.pressInPause(keys);
        } catch (InputException refusal) {
            refusal.faults().forEach(console::note);
        }
    }
}
