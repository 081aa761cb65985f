package dev.tendigit.cli;

import java.io.File;
import java.io.IOException;

/** Orders a class-data archive if the launcher named one that is missing, or that Java has rejected. */
final class ClassCache {
    private ClassCache() {}

    /**
     * Starts {@code libexec/make-archive} in the background. Java does that, not the launcher, because only Java knows of
     * a rejection, and because its children inherit none of the caller's pipes.
     */
    static void renewIfNeeded() {
        String archive = System.getProperty("tendigit.archive");
        if (archive == null
                || (System.getProperty("java.vm.info", "").contains("sharing") && new File(archive).exists())) {
            return;
        }
        try {
            new ProcessBuilder(
                            "sh",
                            "-c",
                            "trap '' HUP; nice sh \"$0/libexec/make-archive\" \"$@\" </dev/null >/dev/null 2>&1 &",
                            System.getProperty("tendigit.home"),
                            archive,
                            System.getProperty("java.home"),
                            System.getProperty("java.class.path"))
                    .start()
                    .waitFor();
        } catch (IOException | InterruptedException e) {
            // Commands work as well without an archive.
        }
    }
}
