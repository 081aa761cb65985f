package dev.tendigit.features.internal.gherkin;

import dev.tendigit.core.Storage;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A scenario's storage. It reads what lies beside the feature; what it writes lasts only as long as the scenario. */
final class FeatureFiles implements Storage {
    private final URI feature;
    private final Consumer<Path> onLook;
    private final Map<String, byte[]> written = new HashMap<>();

    /** While glue runs, its own files, so that the scenario's calculator is no way out of them. */
    private volatile @Nullable Disk lent;

    FeatureFiles(URI feature, Consumer<Path> onLook) {
        this.feature = feature;
        this.onLook = onLook;
    }

    /** The files as they are now, for pressing keys again. */
    FeatureFiles copy() {
        FeatureFiles copy = new FeatureFiles(feature, onLook);
        copy.written.putAll(written);
        copy.lent = lent;
        return copy;
    }

    void lend(@Nullable Disk files) {
        lent = files;
    }

    /** The feature's own file, unless it is on the class path. */
    Optional<Path> feature() {
        return "classpath".equals(feature.getScheme())
                ? Optional.empty()
                : Optional.of(feature.isOpaque() ? Path.of(feature.getSchemeSpecificPart()) : Path.of(feature));
    }

    boolean wasWritten(String name) {
        return written.containsKey(name);
    }

    private Optional<Path> pathOf(String name) {
        Disk glue = lent;
        return glue != null ? Optional.of(glue.resolve(name)) : feature().map(own -> own.resolveSibling(name));
    }

    @Override
    public Optional<String> placeOf(String name) {
        return pathOf(name).map(Path::toString);
    }

    /** The real file of this name, if there is one. */
    Optional<Path> find(String name) {
        Optional<Path> file = pathOf(name);
        file.ifPresent(onLook);
        return file.filter(Files::isRegularFile);
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        if (written.containsKey(name)) {
            return Optional.of(written.get(name));
        }
        Disk glue = lent;
        if (glue != null) {
            return glue.read(name);
        }
        if (feature().isEmpty()) {
            String resource = feature.getSchemeSpecificPart().replaceFirst("^/?(.*?)[^/]*$", "/$1") + name;
            try (InputStream in = FeatureFiles.class.getResourceAsStream(resource)) {
                return in == null ? Optional.empty() : Optional.of(in.readNBytes(LARGEST_FILE + 1));
            }
        }
        try {
            Path file = find(name).orElse(null);
            return file == null ? Optional.empty() : new Disk(file).read("");
        } catch (InvalidPathException e) {
            throw new IOException("that is no file name", e);
        }
    }

    @Override
    public void write(String name, byte[] contents) {
        written.put(name, contents);
    }
}
