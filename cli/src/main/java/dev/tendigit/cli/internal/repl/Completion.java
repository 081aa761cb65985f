package dev.tendigit.cli.internal.repl;

import dev.tendigit.core.Model;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.formats.spi.loader.BundledPrograms;
import dev.tendigit.session.spi.files.Disk;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes keys, legends and commands; and after a command that takes one, files and bundled programs. */
final class Completion implements Completer {
    static final List<String> SWITCHES = List.of(":prgm", ":run", ":power-cycle", ":card", ":after", ":catch", ":wait");

    private final ReplCommands commands;
    private final Disk disk;

    Completion(ReplCommands commands, Disk disk) {
        this.disk = disk;
        this.commands = commands;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        MachineModel model = commands.calculator().model();
        Names names = commands.calculator().program().names();
        String before = line.wordIndex() == 0
                ? ""
                : line.words().get(line.wordIndex() - 1).toLowerCase(Locale.ROOT);
        Stream<String> words = switch (before) {
            case ":load", ":card" -> Stream.concat(BundledPrograms.names(model).stream(), files(line.word()));
            case ":break", ":b" -> names.labels().keySet().stream();
            case ":watch", ":w", "if" -> names.registers().keySet().stream();
            case ":clear" -> Stream.concat(names.labels().keySet().stream(), names.registers().keySet().stream());
            case ":trace" -> Stream.of("on", "off");
            case ":save", ":record", ":edit" -> files(line.word());
            case ":model" -> Model.all().stream().map(Model::id);
            case ":speed" -> Stream.of("real", "max");
            default ->
                Stream.of(
                                Vocabulary.of(model).names(),
                                SWITCHES,
                                before.isEmpty() ? ReplCommands.COMMANDS : List.<String>of())
                        .flatMap(List::stream);
        };
        words.forEach(word -> candidates.add(new Candidate(
                word,
                word,
                null,
                null,
                null,
                null,
                !word.endsWith("/") || word.length() == 1 || word.startsWith("STO"))));
    }

    private Stream<String> files(String start) {
        String folder = start.substring(0, start.lastIndexOf('/') + 1);
        return disk.list(folder).stream().map(name -> folder + name);
    }
}
