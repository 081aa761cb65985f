package dev.tendigit.formats;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.FilePart;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;

/**
 * Reads a program in any format, with the choices that the command line offers. Immutable.
 *
 * <pre>{@code
 * Program program = new ProgramReader().strict().read("page.html", Files.readAllBytes(Path.of("page.html")));
 * byte[] table = ProgramWriter.write(program, "csv");
 * }</pre>
 */
public final class ProgramReader {
    private final ReadOptions options;

    /** A reader that lets the file tell its model, and refuses what it cannot know. */
    public ProgramReader() {
        this(ReadOptions.NONE);
    }

    private ProgramReader(ReadOptions options) {
        this.options = options;
    }

    /** Takes only programs for this model, as {@code --model} does. */
    public ProgramReader forModel(Model model) {
        return new ProgramReader(options.with(MachineModel.of(model)));
    }

    /** Refuses a file that would load with notes. */
    public ProgramReader strict() {
        return new ProgramReader(new ReadOptions(options.model(), options.prefer(), options.printAs(), true));
    }

    /** Believes a row's keycodes where its name disagrees. */
    public ProgramReader preferCodes() {
        return prefer(ReadOptions.Column.CODES);
    }

    /** Believes a row's name where its keycodes disagree. */
    public ProgramReader preferKeys() {
        return prefer(ReadOptions.Column.KEYS);
    }

    private ProgramReader prefer(ReadOptions.Column column) {
        return new ProgramReader(new ReadOptions(options.model(), column, options.printAs(), options.strict()));
    }

    /**
     * Puts this step in the place of each print step.
     *
     * @throws InputException unless it is {@code PAUSE} or {@code R/S}
     */
    public ProgramReader printAs(String step) {
        return new ProgramReader(new ReadOptions(options.model(), options.prefer(), step, options.strict()));
    }

    /**
     * The program in a file, with its {@linkplain Program#notes notes}.
     *
     * @param name the file's name, for messages and for what its extension tells
     * @throws InputException naming the faulty lines
     */
    public Program read(String name, byte[] contents) {
        return Loader.parse(new InputFile(name, contents), options);
    }

    /** As {@link #read(String, byte[])}, for one of several programs in a file. They count from 1. */
    public Program read(String name, byte[] contents, int number) {
        if (number < 1) {
            throw new InputException(name + ": its programs count from 1, so there is no number " + number);
        }
        return Loader.parse(new InputFile(name, contents).choosing(FilePart.program(number)), options);
    }

    /** As {@link #read(String, byte[])}, for these lines of a file alone. They count from 1, and the last is included. */
    public Program read(String name, byte[] contents, int firstLine, int lastLine) {
        if (firstLine < 1) {
            throw new InputException(name + ": its lines count from 1, so there is no line " + firstLine);
        }
        return Loader.parse(new InputFile(name, contents).choosing(FilePart.lines(firstLine, lastLine)), options);
    }
}
