package dev.tendigit.features.spi.recordings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.Storage;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The nine sides that a trace passes by {@code :card1} to {@code :card9}, as files in memory. All are blank at first. */
final class NumberedCards implements Storage {
    private static final Pattern WORD = Pattern.compile(":card([1-9])");
    private static final String EXTENSION = ".crd";
    private static final String BLANK = "0000000,".repeat(34);

    private final Map<String, String> written = new TreeMap<>();

    /** A word of a trace in the keystroke notation. */
    static String keysOf(String word) {
        return word.startsWith(":") ? WORD.matcher(word).replaceFirst(":card $1" + EXTENSION) : word;
    }

    @Override
    public Optional<byte[]> read(String name) {
        return Optional.of(written.getOrDefault(name, BLANK).getBytes(UTF_8)).filter(side -> name.endsWith(EXTENSION));
    }

    @Override
    public void write(String name, byte[] contents) {
        written.put(name, new String(contents, UTF_8));
    }

    /** The words of each side that has been written, by its number, as a trace records them. */
    Map<String, String> words() {
        Map<String, String> sides = new TreeMap<>();
        written.forEach((name, text) -> sides.put(
                name.replace(EXTENSION, ""), text.replaceAll("[,\\s]+", " ").strip()));
        return sides;
    }
}
