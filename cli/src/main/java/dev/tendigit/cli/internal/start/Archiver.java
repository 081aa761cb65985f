package dev.tendigit.cli.internal.start;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The background process: makes an archive of the classes that a {@link Rehearsal} loads, and clears old ones away. */
public final class Archiver {
    /** The three kinds, for three installations or JDKs. */
    private static final int MOST_KEPT = 9;

    private static final int MOST_MINUTES = 10;

    private Archiver() {}

    /** Makes the archive that the one argument names, unless another process has just done so. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Archive archive = new Archive(Path.of(args[0]));
        try (FileChannel lock = archive.openLock()) {
            lock.lock();
            if (!archive.isSettled()) {
                clear(archive);
                try {
                    make(archive);
                } finally {
                    remove(archive.workshop());
                    archive.settle();
                }
            }
        }
    }

    private static void make(Archive archive) throws IOException, InterruptedException {
        Path work = Files.createDirectory(archive.workshop());
        List<String> rehearse = java(
                "-XX:+UseSerialGC",
                "-XX:DumpLoadedClassList=classes",
                "-Dpolyglotimpl.AttachLibraryFailureAction=ignore",
                Rehearsal.class.getName(),
                archive.kind());
        List<String> dump = java("-Xshare:dump", "-XX:SharedClassListFile=classes", "-XX:SharedArchiveFile=new.jsa");
        if (succeeds(rehearse, work) && succeeds(dump, work)) {
            Files.move(work.resolve("new.jsa"), archive.file(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static boolean succeeds(List<String> command, Path folder) throws IOException, InterruptedException {
        Process process = silent(command, folder).start();
        try {
            return process.waitFor(MOST_MINUTES, TimeUnit.MINUTES) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly();
        }
    }

    /** Removes what the new archive replaces, what killed attempts left, and the oldest beyond the most that are kept. */
    private static void clear(Archive coming) throws IOException {
        List<Archive> present;
        try (Stream<Path> files = Files.list(coming.folder())) {
            present = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("[a-z]+-\\d+\\.jsa(\\.note|\\.work)?"))
                    .map(name -> new Archive(coming.folder().resolve(name.replaceFirst("\\.(note|work)$", ""))))
                    .distinct()
                    .sorted(Comparator.comparingLong(
                            each -> -each.file().toFile().lastModified()))
                    .toList();
        }
        int kept = 1;
        for (Archive old : present) {
            remove(old.workshop());
            if (old.equals(coming) || coming.supersedes(old) || ++kept > MOST_KEPT) {
                remove(old.file());
                remove(old.note());
            }
        }
    }

    private static void remove(Path path) throws IOException {
        if (Files.exists(path)) {
            try (Stream<Path> all = Files.walk(path)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }

    /** The command for another Java like this one, with the same class path. */
    static List<String> java(String... arguments) {
        StringJoiner jars = new StringJoiner(File.pathSeparator);
        for (File jar : Archive.classPath()) {
            jars.add(jar.getPath());
        }
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                jars.toString()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** The user's own options for Java, such as a debugger's, are meant for the command alone. */
    static ProcessBuilder silent(List<String> command, Path folder) {
        ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
        for (String options : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
            process.environment().remove(options);
        }
        return process.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
    }
}
