package dev.tendigit.features.internal.gherkin;

import dev.tendigit.core.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A scenario's storage. It reads what lies beside the feature; what it writes lasts only as long as the scenario. */
final class FeatureFiles implements Storage {
    private final URI feature;
    private final Map<String, byte[]> written = new HashMap<>();

    FeatureFiles(URI feature) {
        this.feature = feature;
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        if (written.containsKey(name)) {
            return Optional.of(written.get(name));
        }
        try (InputStream in = open(name)) {
            return in == null ? Optional.empty() : Optional.of(in.readNBytes(LARGEST_FILE + 1));
        } catch (InvalidPathException e) {
            throw new IOException("that is no file name", e);
        }
    }

    private @Nullable InputStream open(String name) throws IOException {
        if ("classpath".equals(feature.getScheme())) {
            return FeatureFiles.class.getResourceAsStream(
                    feature.getSchemeSpecificPart().replaceFirst("^/?(.*?)[^/]*$", "/$1") + name);
        }
        Path file =
                (feature.isOpaque() ? Path.of(feature.getSchemeSpecificPart()) : Path.of(feature)).resolveSibling(name);
        return Files.isRegularFile(file) ? Files.newInputStream(file) : null;
    }

    @Override
    public void write(String name, byte[] contents) {
        written.put(name, contents);
    }
}
