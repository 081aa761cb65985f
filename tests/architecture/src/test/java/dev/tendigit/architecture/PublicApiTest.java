package dev.tendigit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A program written against release 1 keeps working. Its file of {@link Signatures} never changes. */
final class PublicApiTest {
    @Test
    void allThatReleaseOnePromisedStillHolds() throws IOException {
        List<String> promised = Files.readAllLines(Path.of("src/test/resources/release-1.api"));
        List<String> broken = new ArrayList<>(promised);
        broken.removeAll(Signatures.of(Product.api()));

        assertThat(promised).contains("core.Storage: can be extended by writing [read(String), write(String, byte[])]");
        assertThat(broken).as("what no longer holds").isEmpty();
    }
}
