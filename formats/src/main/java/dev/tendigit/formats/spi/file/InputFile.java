package dev.tendigit.formats.spi.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.KeyWord;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A file that is to be read as a program: its name for messages, and its contents, unpacked and within the limits. */
public final class InputFile {
    private static final int MOST_LINES = 500_000;

    private final String name;
    private final byte[] bytes;
    private final ReadReport report;
    private FilePart part = FilePart.WHOLE;
    private InputFile whole = this;
    private @Nullable String text;
    private @Nullable List<String> lines;

    public InputFile(String name, byte[] contents) {
        this.name = name;
        report = new ReadReport(this.name);
        checkSize(contents.length);
        // A raw card's 75 bytes may begin like anything, and no packed program is so short.
        boolean packed = contents.length > 75 && contents[0] == 0x1f && contents[1] == (byte) 0x8b;
        bytes = packed ? unpack(contents) : contents;
        checkSize(bytes.length);
    }

    public static InputFile ofText(String name, String text) {
        // The mark overrules any charset that a web page declares.
        String mark = text.indexOf(Text.BYTE_ORDER_MARK) == 0 ? "" : String.valueOf(Text.BYTE_ORDER_MARK);
        return new InputFile(name, (mark + text).getBytes(UTF_8));
    }

    private byte[] unpack(byte[] packed) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return in.readNBytes(Storage.LARGEST_FILE + 1);
        } catch (IOException e) {
            throw new InputException(name + ": the file is compressed with gzip, but damaged", e);
        }
    }

    private void checkSize(int size) {
        if (size > Storage.LARGEST_FILE) {
            throw refusal("the file is larger than 16 MiB");
        }
    }

    public String name() {
        return name;
    }

    /** Where its faults and notes are gathered. */
    public ReadReport report() {
        return report;
    }

    /** The part of the file that is wanted. */
    public FilePart part() {
        return part;
    }

    /** The file with all its lines, where only some were chosen. */
    public InputFile whole() {
        return whole;
    }

    /** The file with only this part wanted. Lines that are not chosen are empty, so that the others keep their numbers. */
    public InputFile choosing(FilePart wanted) {
        InputFile chosen = wanted.isRange() ? ofText(name, whole.textOf(wanted)) : new InputFile(name, whole.bytes);
        chosen.part = wanted;
        if (wanted.isRange()) {
            chosen.whole = whole;
        } else {
            chosen.text = whole.text;
            chosen.lines = whole.lines;
        }
        return chosen;
    }

    private String textOf(FilePart range) {
        List<String> all = lines();
        if (range.firstLine() > range.lastLine()) {
            throw refusal("the first line, " + range.firstLine() + ", comes after the last, " + range.lastLine());
        }
        if (range.firstLine() > all.size()) {
            throw refusal("there is no line " + range.firstLine() + ": the file has " + all.size());
        }
        return "\n".repeat(range.firstLine() - 1)
                + String.join("\n", all.subList(range.firstLine() - 1, Math.min(all.size(), range.lastLine())));
    }

    /** One of a file's programs: its first and last line, and what else tells it from the others. */
    public record Entry(int firstLine, int lastLine, String details) {}

    /**
     * The index of the program that is wanted, of the so many that the file holds.
     *
     * @throws InputException if there is no such program, or if there are several and none was chosen
     */
    public int choose(int programs, IntFunction<Entry> entries) {
        if (part.program() > programs) {
            throw refusal("there is no program #" + part.program() + ": the file holds " + programs);
        }
        if (programs > 1) {
            report.passOver();
        }
        if (part.program() == 0 && programs > 1) {
            FilePart all = FilePart.lines(
                    entries.apply(0).firstLine(), entries.apply(programs - 1).lastLine());
            Note several = Note.fault(
                    Location.of(name),
                    "the file holds " + programs
                            + " programs; choose one by its name, or load lines as one program, as in "
                            + all.nameIn(name));
            throw report.refusal(
                    Stream.concat(
                            Stream.of(several),
                            IntStream.range(0, programs).mapToObj(index -> offer(index, entries.apply(index)))),
                    programs + 1);
        }
        return Math.max(0, part.program() - 1);
    }

    private Note offer(int index, Entry entry) {
        FilePart chosen =
                part.isRange() ? FilePart.lines(entry.firstLine(), entry.lastLine()) : FilePart.program(index + 1);
        return Note.fault(
                Location.of(chosen.nameIn(name)),
                "lines " + entry.firstLine() + " to " + entry.lastLine() + entry.details());
    }

    public boolean hasExtension(String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    public byte[] bytes() {
        return bytes;
    }

    public String text() {
        if (text == null) {
            text = Text.decode(bytes);
        }
        return text;
    }

    /** The lines, with every kind of space made plain but the tab, and ≠ as one character. Line n is at index n − 1. */
    public List<String> lines() {
        if (lines == null) {
            lines = text().lines()
                    .limit(MOST_LINES + 1)
                    .map(line -> withPlainSpaces(line).replace("=\u0338", "≠"))
                    .toList();
        }
        if (lines.size() > MOST_LINES) {
            throw refusal(MOST_LINES + 1, "the file has too many lines to be a program");
        }
        return lines;
    }

    public static String withPlainSpaces(String line) {
        char[] plain = line.toCharArray();
        for (int i = 0; i < plain.length; i++) {
            // Ctrl-Z ends the text files of DOS.
            if ((KeyWord.isBlank(plain[i]) && plain[i] != '\t') || plain[i] == 0x1a) {
                plain[i] = ' ';
            }
        }
        return new String(plain);
    }

    /** Whether some line is this, but for letter case and blanks at its ends. */
    public boolean hasLine(String line) {
        return lines().stream().anyMatch(candidate -> candidate.strip().equalsIgnoreCase(line));
    }

    /** The number of the line in which the text has this index. */
    public int lineAt(int index) {
        return (int) (text().substring(0, index) + " ").lines().count();
    }

    public InputException refusal(String cause) {
        return refusal(0, cause);
    }

    public InputException refusal(int line, String cause) {
        return InputException.at(name, line, cause);
    }

    public InputException refusal(int line, String cause, Remedy remedy) {
        return refusal(line, cause).map(fault -> fault.with(remedy));
    }

    public void checkLength(Listing listing) {
        if (listing.steps().size() > listing.model().capacity()) {
            int capacity = listing.model().capacity();
            report.fault(
                    listing.steps().get(capacity).line(),
                    tooMany(listing.model()) + ", and this is "
                            + (listing.steps().size() >= 10 * capacity
                                    ? "far"
                                    : listing.steps().size() - capacity) + " more");
        }
    }

    public void tooManySteps(MachineModel model, int line) {
        report.fault(line, tooMany(model));
    }

    private static String tooMany(MachineModel model) {
        return "too many steps: the " + model.name() + " holds " + model.capacity();
    }
}
