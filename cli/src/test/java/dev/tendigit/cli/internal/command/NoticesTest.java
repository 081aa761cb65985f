package dev.tendigit.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class NoticesTest {
    private static final String NOTICES = "Library: A\nLicence: MIT\nJars: a.jar\n  a-extra.jar\n\n==== MIT ====\n";
    private static final String CLASS_PATH = String.join(
            java.io.File.pathSeparator,
            "cli/target/classes",
            "w/core/target/tendigit-core.jar",
            "m2/org/a/1.0/a-1.0.jar",
            "m2/org/a-extra/2/a-extra-2.jar");

    @Test
    void everyLibraryNeedsItsParagraphAndItsLicenceText() {
        assertThat(Notices.faults(NOTICES, CLASS_PATH)).isEmpty();
        assertThat(Notices.faults(NOTICES.replace("a-extra", "b"), CLASS_PATH))
                .singleElement()
                .asString()
                .startsWith("a-extra.jar is missing");
        assertThat(Notices.faults(NOTICES.replace("Licence: MIT\n", ""), CLASS_PATH))
                .hasSize(2);
        assertThat(Notices.faults(NOTICES.replace("= MIT", "= BSD"), CLASS_PATH))
                .containsExactly("the text of the licence MIT is missing");
    }
}
