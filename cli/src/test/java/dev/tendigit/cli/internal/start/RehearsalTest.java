package dev.tendigit.cli.internal.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rehearsal that broke off would make an archive with too little in it, and nobody would be told. */
final class RehearsalTest {
    @Test
    void everyCommandIsCarriedOut(@TempDir Path folder) throws IOException {
        assertThat(Rehearsal.rehearse("run", folder)).containsOnly(0);
        assertThat(Rehearsal.rehearse("script", folder)).containsOnly(0);
        assertThat(Rehearsal.rehearse("test", folder))
                .as("one scenario is meant to fail")
                .containsExactly(0, 1, 0, 0);
    }
}
