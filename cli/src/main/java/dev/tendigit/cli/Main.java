package dev.tendigit.cli;

import dev.tendigit.cli.internal.command.Tendigit;
import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UnreadOutput;
import dev.tendigit.cli.internal.io.WriteFailure;
import dev.tendigit.core.InputException;
import java.util.Locale;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        new ModelPreloader().start();
        Console console = Console.ofProcess();
        Runtime.getRuntime().addShutdownHook(console.interruption());
        int status = execute(console, args);
        ClassCache.renewIfNeeded();
        // After a signal, Java exits with that signal's status as soon as this thread has ended.
        if (!console.interruption().hasHappened()) {
            Runtime.getRuntime().halt(status);
        }
    }

    /** Runs one command, and gives its exit status. Nothing that goes wrong shows a stack trace. */
    public static int execute(Console console, String... args) {
        try {
            int status = Tendigit.execute(console, args);
            console.flush();
            return status;
        } catch (UnreadOutput unread) {
            return unread.status();
        } catch (WriteFailure failure) {
            return console.refuse("cannot write the output: " + failure.getMessage());
        } catch (InputException refusal) {
            return console.refuse(refusal);
        } catch (OutOfMemoryError e) {
            console.note("out of memory; JAVA_OPTS=-Xmx4g allows more");
            return Status.LIMIT;
        } catch (RuntimeException | StackOverflowError bug) {
            return console.refuse("internal error, please report it: " + bug
                    + (bug.getStackTrace().length == 0 ? "" : " at " + bug.getStackTrace()[0]));
        }
    }
}
