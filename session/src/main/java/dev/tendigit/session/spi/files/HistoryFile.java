package dev.tendigit.session.spi.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where the line editor keeps its history. Nothing about that file may keep a command from starting. */
public final class HistoryFile {
    private HistoryFile() {}

    /** The file, mended if it was damaged. Nothing if there is no place for it: the history then lasts one sitting. */
    public static Optional<Path> prepare(String name, Map<String, String> environment) {
        try {
            Path home = folder(environment.get("HOME")).orElse(Path.of(System.getProperty("user.home")));
            Path state = folder(environment.get("XDG_STATE_HOME")).orElse(home.resolve(".local/state"));
            if (!state.isAbsolute()) {
                return Optional.empty();
            }
            Path folder = Files.createDirectories(state.resolve("tendigit"));
            Path file = folder.resolve(name + "-history");
            if (Files.isRegularFile(file) && Files.isWritable(file)) {
                mend(file);
            } else if (Files.exists(file)) {
                return Optional.empty();
            }
            return Files.isWritable(folder) ? Optional.of(file) : Optional.empty();
        } catch (IOException | InvalidPathException noPlaceForIt) {
            return Optional.empty();
        }
    }

    /** As XDG has it, an empty or relative path counts as unset. */
    private static Optional<Path> folder(@Nullable String variable) {
        return Optional.ofNullable(variable).map(Path::of).filter(Path::isAbsolute);
    }

    /** JLine needs whole UTF-8, and on each line a time, a colon, and no backslash without a character after it. */
    private static void mend(Path file) throws IOException {
        Disk disk = new Disk(file);
        byte[] found = disk.read("").orElse(new byte[0]);
        byte[] sound = new String(found, UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.matches("(?s)\\d{1,15}:.*") ? line : "0:" + line)
                .map(line -> line.replace("\\\\", "").endsWith("\\") ? line + "\\" : line)
                .collect(Collectors.joining("\n", "", found.length == 0 ? "" : "\n"))
                .stripLeading()
                .getBytes(UTF_8);
        if (!Arrays.equals(found, sound)) {
            disk.write("", sound);
        }
    }
}
