package dev.tendigit.formats.spi.loader;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.format.CodingForm;
import dev.tendigit.formats.internal.format.CsvFormat;
import dev.tendigit.formats.internal.format.KeysFormat;
import dev.tendigit.formats.internal.format.ListingFormat;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.internal.posted.HtmlPage;
import dev.tendigit.formats.internal.posted.MarkdownPage;
import dev.tendigit.formats.internal.posted.MuseumPage;
import dev.tendigit.formats.internal.source.SourceFormat;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ListingPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every format there is, and which one a file calls for. */
public final class Formats {
    private static final ListingFormat LISTING = new ListingFormat();
    static final SourceFormat SOURCE = new SourceFormat();
    private static final OwnFormat OWN = new OwnFormat();
    private static final MuseumPage MUSEUM = new MuseumPage();
    private static final MarkdownPage MARKDOWN = new MarkdownPage();
    private static final HtmlPage HTML = new HtmlPage();
    private static final List<Format> SHARED =
            List.of(OWN, SOURCE, MUSEUM, MARKDOWN, new CsvFormat(), new KeysFormat(), HTML, new CodingForm());

    private Formats() {}

    /** The reader that recognises the file. What none does is taken for a listing, in whatever layout. */
    public static Format.Reader readerOf(InputFile source) {
        List<Format> formats = new ArrayList<>();
        for (Format.Reader own : List.of(MARKDOWN, HTML, MUSEUM, LISTING, SOURCE)) {
            if (own.recognises(source)) {
                return own;
            }
        }
        MachineModel.all()
                .forEach(model -> formats.addAll(ListingDialect.of(model).formats()));
        formats.addAll(SHARED);
        for (Format format : formats) {
            if (format instanceof Format.Reader reader && reader.recognises(source)) {
                return reader;
            }
        }
        return LISTING;
    }

    /** Whether the format is Tendigit's own listing or its source, in which a program is worked on. */
    public static boolean isOwn(Format format) {
        return format.equals(OWN) || isSource(format);
    }

    public static boolean isSource(Format format) {
        return format.equals(SOURCE);
    }

    public static List<Format.Writer> writers(MachineModel model) {
        return Stream.concat(SHARED.stream(), ListingDialect.of(model).formats().stream())
                .filter(Format.Writer.class::isInstance)
                .map(Format.Writer.class::cast)
                .toList();
    }

    /** What the format has no place for, and what the emulator that it is for will lose on reading it. */
    public static List<String> losses(Listing listing, Format.Writer format) {
        return Stream.concat(
                        ListingPart.lost(listing, format).stream()
                                .map(lost -> "the " + format.name() + " format has no place for the " + lost),
                        format.warnings(listing).stream())
                .toList();
    }

    public static Format.Writer writerNamed(String name, MachineModel model) {
        List<String> names = writers(model).stream().map(Format::name).toList();
        int index = names.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new InputException("no format " + InputException.quote(name) + " is written for the " + model.name()
                    + ": there are " + String.join(", ", names));
        }
        return writers(model).get(index);
    }

    /** The writer that a file's extension asks for. An extension that no format has gets Tendigit's own listing. */
    public static Format.Writer writerFor(String file, MachineModel model) {
        Format.Writer writer = byExtension(file, model);
        if (writer != null) {
            return writer;
        }
        for (MachineModel other : MachineModel.all()) {
            if (byExtension(file, other) != null) {
                throw new InputException(file + ": such a file is for the " + other.name()
                        + ", and the program is for the " + model.name());
            }
        }
        return OWN;
    }

    /** The model that a file's extension asks for, if just one has such files, or just one first choice. */
    public static Optional<MachineModel> modelFor(String file) {
        List<MachineModel> models = MachineModel.all().stream()
                .filter(model -> byExtension(file, model) != null)
                .toList();
        if (models.size() > 1) {
            models = models.stream()
                    .filter(model -> ListingDialect.of(model).isFirstChoice())
                    .toList();
        }
        return models.size() == 1 ? Optional.of(models.get(0)) : Optional.empty();
    }

    private static Format.@Nullable Writer byExtension(String file, MachineModel model) {
        String name = file.toLowerCase(Locale.ROOT);
        if (name.endsWith(model.extension())) {
            return OWN;
        }
        return writers(model).stream()
                .filter(writer -> writer.extensions().stream().anyMatch(name::endsWith))
                .findFirst()
                .orElse(null);
    }
}
