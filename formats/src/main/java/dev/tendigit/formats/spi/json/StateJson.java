package dev.tendigit.formats.spi.json;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.OwnReader;
import dev.tendigit.formats.spi.file.InputFile;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The state file: a whole machine as versioned JSON. The program is in it as the lines of its listing. */
public final class StateJson {
    private static final int VERSION = 1;

    private StateJson() {}

    /**
     * A whole state file.
     *
     * @param origin null if the file does not say
     */
    public record Contents(Snapshot machine, @Nullable ProgramOrigin origin) {}

    public static String write(Snapshot snapshot) {
        return write(new Contents(snapshot, null));
    }

    public static String write(Contents contents) {
        Snapshot snapshot = contents.machine();
        Map<String, Object> file =
                Json.object("version", VERSION, "model", snapshot.model().id());
        file.putAll(snapshot.fields());
        if (contents.origin() != null) {
            file.put(
                    "origin",
                    Json.object(
                            "file",
                            contents.origin().file(),
                            "edited",
                            contents.origin().edited()));
        }
        // Taken out and put back, so that the long field comes last.

        file.put(
                "program",
                ((Program) requireNonNull(file.remove("program")))
                        .toListing()
                        .lines()
                        .toList());
        return Json.indented(file);
    }

    /**
     * Reads a state, and checks it whole.
     *
     * @throws InputException naming the file and the cause
     */
    public static Snapshot read(InputFile source) {
        return readContents(source).machine();
    }

    public static Contents readContents(InputFile source) {
        Map<String, Object> fields = Json.parseObject(source.text(), source.name(), 1);
        if (!(fields.remove("version") instanceof Integer version) || version < 1) {
            throw source.refusal(lineOf("version", source), "this is not a state file: it has no version");
        }
        if (version > VERSION) {
            throw source.refusal(
                    lineOf("version", source),
                    "the state is of version " + version + ", from a newer Tendigit; this one reads version "
                            + VERSION);
        }
        MachineModel model = fields.remove("model") instanceof String id ? MachineModel.find(id) : null;
        if (model == null) {
            throw source.refusal(lineOf("model", source), "the state's model must be " + MachineModel.ids());
        }
        if (fields.get("program") instanceof List<?> lines) {
            fields.put("program", program(lines, source));
        }
        ProgramOrigin origin = origin(fields.remove("origin"), source);
        return new Contents(
                Driver.newMachine(model)
                        .adopt(
                                fields,
                                (field, cause) ->
                                        source.refusal(lineOf(field, source), "the state is damaged: " + cause)),
                origin);
    }

    private static @Nullable ProgramOrigin origin(@Nullable Object field, InputFile source) {
        if (field == null) {
            return null;
        }
        if (field instanceof Map<?, ?> origin
                && origin.get("file") instanceof String file
                && origin.get("edited") instanceof Boolean edited) {
            return new ProgramOrigin(file, edited);
        }
        throw source.refusal(
                lineOf("origin", source),
                "the state is damaged: the field \"origin\" must have \"file\" and \"edited\"");
    }

    /** The lines are numbered as the state file has them, when it is laid out as we write it. */
    private static Listing program(List<?> lines, InputFile source) {
        String text = "\n".repeat(lineOf("program", source))
                + lines.stream().map(String::valueOf).collect(Collectors.joining("\n"));
        return OwnReader.whole(InputFile.ofText(source.name(), text)).asStored();
    }

    private static int lineOf(String field, InputFile source) {
        return source.lineAt(Math.max(0, source.text().indexOf('"' + field + '"')));
    }
}
