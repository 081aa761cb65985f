package dev.tendigit.session.spi.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a path really leads. */
public final class RealPath {
    private static final int MOST_LINKS = 40;

    private int links;

    private RealPath() {}

    /**
     * The absolute path of the same file, with no link, {@code .} or {@code ..} left in it, even if nothing is there
     * yet. The names are taken one at a time, since what {@code ..} means depends on every link before it.
     */
    public static Path of(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        return new RealPath().walk(absolute, absolute);
    }

    private Path walk(Path folder, Path path) throws IOException {
        Path reached = path.getRoot() == null ? folder : folder.resolve(path.getRoot());
        for (Path name : path) {
            Path next = reached.resolve(name).normalize();
            if (!Files.isSymbolicLink(next)) {
                // The system has the last word on letter case, and on Windows' junctions.
                reached = Files.exists(next) ? next.toRealPath() : next;
            } else if (++links <= MOST_LINKS) {
                reached = walk(reached, Files.readSymbolicLink(next));
            } else {
                throw new IOException("its links go round in a circle");
            }
        }
        return reached;
    }
}
