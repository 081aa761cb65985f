package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.features.spi.recordings.Recording;
import dev.tendigit.features.spi.recordings.ReplayResult;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code tendigit verify}. */
final class VerifyCommand extends Subcommand {
    private final Option<String> model =
            modelId("-m, --model MODEL", "The model that was recorded. By default, the file's name or its cases tell.");
    private final Option<List<String>> paths =
            parameters("[PATH...]", "Recordings (.jsonl or .tsv, perhaps .gz), or folders of them.");

    VerifyCommand() {
        super(
                "Replays recordings, and shows the first key that differs. With no path, it replays the built-in ones.",
                """
                Examples:
                  tendigit verify
                  tendigit verify -m hp65 more-traces.jsonl.gz""");
    }

    @Override
    int run(Console console) {
        Model recorded = model.isGiven() ? Model.named(model.get()) : null;
        long mismatches = 0;
        for (String name : paths.get().isEmpty() ? builtIn(recorded) : List.<String>of()) {
            mismatches += report(name, Recording.replay(name, Recording.builtIn(name), null), console);
        }
        for (String name : paths.get().stream()
                .flatMap(path -> recordingsIn(path, console).stream())
                .toList()) {
            try {
                InputStream contents = new UserFiles(console).open(name);
                mismatches += report(name, Recording.replay(name, contents, recorded), console);
            } catch (IOException e) {
                throw Disk.refusal(name, e);
            }
        }
        return mismatches == 0 ? Status.DONE : Status.FAILED;
    }

    private static List<String> builtIn(@Nullable Model model) {
        List<String> names = Recording.BUILT_IN.stream()
                .filter(name -> model == null || name.startsWith(model.id()))
                .toList();
        if (model != null && names.isEmpty()) {
            throw new InputException("no recording of the " + model.name() + " is built in");
        }
        return names;
    }

    private static List<String> recordingsIn(String path, Console console) {
        List<String> found = new UserFiles(console).find(path, ".*\\.(jsonl|tsv)(\\.gz)?");
        if (found.isEmpty()) {
            throw new InputException(path + ": the folder has no recordings");
        }
        return found;
    }

    private static long report(String name, ReplayResult verdict, Console console) {
        verdict.examples().forEach(console::println);
        String mismatches = verdict.mismatches() + (verdict.mismatches() == 1 ? " mismatch" : " mismatches");
        console.println(name + ": " + verdict.cases() + " " + verdict.kind() + ", "
                + console.paint(verdict.mismatches() == 0 ? Style.GREEN : Style.RED, mismatches));
        console.flush();
        return verdict.mismatches();
    }
}
