package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** THIRD-PARTY.txt lists exactly the libraries that are shipped, and has the text of each licence. */
final class ThirdPartyTest {
    /** A library lies in Maven's repository as ARTIFACT/VERSION/ARTIFACT-VERSION.jar, and is shipped as ARTIFACT.jar. */
    private static final Pattern LIBRARY = Pattern.compile(".*/([^/]+)/[^/]+/\\1-[^/]+\\.jar");

    private static final Pattern NOT_SHIPPED = Pattern.compile(
            "/(dev/tendigit|org/(junit|assertj|opentest4j|jspecify|apache/maven)|net/(jqwik|bytebuddy))/");

    private final String notices = Files.readString(Shell.ROOT.resolve("cli/src/dist/THIRD-PARTY.txt"));

    ThirdPartyTest() throws IOException {}

    @Test
    void everyLibraryIsListed() {
        List<String> shipped = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> entry.replace('\\', '/'))
                .filter(entry -> !NOT_SHIPPED.matcher(entry).find())
                .map(LIBRARY::matcher)
                .filter(Matcher::matches)
                .map(jar -> jar.group(1) + ".jar")
                .toList();
        assertThat(words("Jars")).containsExactlyInAnyOrderElementsOf(shipped);
    }

    @Test
    void everyLibraryHasALicenceWhoseTextFollows() {
        assertThat(notices.split("\n\n"))
                .filteredOn(paragraph -> paragraph.startsWith("Library: "))
                .isNotEmpty()
                .allMatch(paragraph -> paragraph.contains("\nCopyright: ") && paragraph.contains("\nLicence: "));
        assertThat(words("Licence")).allMatch(licence -> notices.contains("= " + licence + " ="));
    }

    /** The words of every field of this name. A field may go on over indented lines. */
    private List<String> words(String field) {
        return Pattern.compile("(?m)^" + field + ": (.+(?:\n .+)*)")
                .matcher(notices)
                .results()
                .flatMap(match -> Stream.of(match.group(1).strip().split("\\s+")))
                .toList();
    }
}
