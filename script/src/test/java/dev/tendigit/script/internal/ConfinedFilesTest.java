package dev.tendigit.script.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
final class ConfinedFilesTest {
    private static final List<String> NAMES =
            List.of("a", "b", "c", "home", "outside", "nope", "..", "..", ".", "s.txt");
    private static final List<String> FOLDERS = List.of("home", "home/a", "home/a/a", "outside", "outside/a", "home2");

    @TempDir
    Path temporary;

    /** The system is the judge: of which file a name opens, and of what lies outside. */
    @Test
    void noNameLeadsOutOfARandomTree() throws IOException {
        int read = 0;
        int refused = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Path root = tree(temporary.toRealPath().resolve(seed + "/deep/deep/deep/deep/deep"), random);
            Path home = root.resolve("home");
            ConfinedFiles files = ConfinedFiles.to(home, List.of(), List.of("home"), new Disk(root));
            Map<Path, String> outside = filesOutside(home, temporary.resolve("" + seed));
            for (int i = 0; i < 300; i++) {
                String name = path(random) + (random.nextBoolean() ? "/s.txt" : "");
                Path asked = home.resolve(name);
                Optional<String> got = attempt(files, name);
                got.ifPresent(
                        text -> assertThat(Path.of(text)).as(asked.toString()).startsWithRaw(home));
                if (Files.isRegularFile(asked)) {
                    Path real = asked.toRealPath();
                    assertThat(got)
                            .as(asked.toString())
                            .isEqualTo(Optional.of(real.toString()).filter(text -> real.startsWith(home)));
                    read += got.isPresent() ? 1 : 0;
                    refused += got.isPresent() ? 0 : 1;
                }
            }
            for (int i = 0; i < 100; i++) {
                try {
                    files.write(path(random), "written".getBytes(UTF_8));
                } catch (IOException refusedOrImpossible) {
                    // What matters is what became of the files outside.
                }
            }
            assertThat(filesOutside(home, temporary.resolve("" + seed)))
                    .as("seed " + seed)
                    .isEqualTo(outside);
        }
        assertThat(List.of(read, refused)).allMatch(count -> count > 50);
    }

    /** Each folder has a file that holds its own path, and two links: relative or absolute, sound, dangling or circular. */
    private static Path tree(Path root, Random random) throws IOException {
        for (String name : FOLDERS) {
            Path folder = Files.createDirectories(root.resolve(name));
            Files.writeString(folder.resolve("s.txt"), folder.resolve("s.txt").toString());
            for (String link : List.of("b", "c")) {
                Path other = root.resolve(FOLDERS.get(random.nextInt(FOLDERS.size())))
                        .resolve(List.of("", "", "s.txt", "new.txt").get(random.nextInt(4)));
                Files.createSymbolicLink(
                        folder.resolve(link),
                        List.of(other, folder.relativize(other).resolve("."), Path.of(path(random)))
                                .get(random.nextInt(3)));
            }
        }
        return root;
    }

    private static String path(Random random) {
        return random.ints(1 + random.nextInt(4), 0, NAMES.size())
                .mapToObj(NAMES::get)
                .collect(Collectors.joining("/"));
    }

    private static Optional<String> attempt(ConfinedFiles files, String name) {
        try {
            return files.read(name).map(bytes -> new String(bytes, UTF_8));
        } catch (IOException refusal) {
            return Optional.empty();
        }
    }

    private static Map<Path, String> filesOutside(Path home, Path top) throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> all = Files.walk(top.toRealPath())) {
            for (Path file : all.filter(file -> !file.startsWith(home)).toList()) {
                contents.put(file, Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? Files.readString(file) : "");
            }
        }
        return contents;
    }
}
