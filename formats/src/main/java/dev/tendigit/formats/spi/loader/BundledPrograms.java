package dev.tendigit.formats.spi.loader;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Programs that come with Tendigit. A module that has some registers a subclass as a service of this type. */
public abstract class BundledPrograms {
    private final List<String> files;

    /** A library of these listings, which are resources beside the subclass. The extension tells the model. */
    protected BundledPrograms(String... files) {
        this.files = List.of(files);
    }

    /** The bundled program of this name for the model, or with no model given, for the first that has one. */
    static Optional<InputFile> find(String name, @Nullable MachineModel model) {
        for (MachineModel candidate : model == null ? MachineModel.all() : List.of(model)) {
            String file = name.toLowerCase(Locale.ROOT) + candidate.extension();
            for (BundledPrograms library :
                    ServiceLoader.load(BundledPrograms.class, BundledPrograms.class.getClassLoader())) {
                if (library.files.contains(file)) {
                    try (InputStream listing = requireNonNull(library.getClass().getResourceAsStream(file), file)) {
                        return Optional.of(new InputFile(name, listing.readAllBytes()));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The names of the bundled programs for a model. */
    public static List<String> names(MachineModel model) {
        return ServiceLoader.load(BundledPrograms.class, BundledPrograms.class.getClassLoader()).stream()
                .flatMap(library -> library.get().files.stream())
                .filter(file -> file.endsWith(model.extension()))
                .map(file -> file.substring(0, file.lastIndexOf('.')))
                .sorted()
                .toList();
    }
}
