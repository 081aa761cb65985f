package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Run by the build: fails it unless THIRD-PARTY.txt covers every library that is shipped. */
public final class Notices {
    private Notices() {}

    /** Checks the file that the one argument names against this process's class path. */
    public static void main(String[] args) throws IOException {
        List<String> faults = faults(Files.readString(Path.of(args[0])), System.getProperty("java.class.path"));
        if (!faults.isEmpty()) {
            Console console = Console.ofProcess();
            faults.forEach(fault -> console.note(args[0] + ": " + fault));
            System.exit(Status.FAILED);
        }
    }

    static List<String> faults(String notices, String classPath) {
        List<String> faults = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        for (String paragraph : notices.split("\n\n", -1)) {
            List<String> licences = field("Licence", paragraph);
            if (!licences.isEmpty()) {
                listed.addAll(field("Jars", paragraph));
            }
            licences.stream()
                    .filter(licence -> !notices.contains("= " + licence + " ="))
                    .forEach(licence -> faults.add("the text of the licence " + licence + " is missing"));
        }
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            // A library lies in Maven's repository as ARTIFACT/VERSION/ARTIFACT-VERSION.jar, and is shipped as
            // ARTIFACT.jar.
            Matcher jar = Pattern.compile("(?:.*/)?([^/]+)/[^/]+/[^/]+\\.jar").matcher(entry.replace('\\', '/'));
            if (jar.matches()
                    && !jar.group().matches(".*/(dev/tendigit/[^/]+/[^/]+/|tendigit-)[^/]+")
                    && !listed.contains(jar.group(1) + ".jar")) {
                faults.add(jar.group(1)
                        + ".jar is missing: add a paragraph with its Library, Copyright, Licence and Jars");
            }
        }
        return faults;
    }

    /** The words of a field, which may go on over indented lines. */
    private static List<String> field(String name, String paragraph) {
        Matcher field = Pattern.compile("(?m)^" + name + ": (.+(?:\n .+)*)").matcher(paragraph);
        return field.find() ? List.of(field.group(1).strip().split("\\s+", -1)) : List.of();
    }
}
