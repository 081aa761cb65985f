package dev.tendigit.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.cli.Main;
import dev.tendigit.cli.internal.io.Console;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.BiFunction;

/** Runs a command in a folder, and gives all that it prints, with its status unless that is 0. The toy is registered. */
public final class CommandLine implements BiFunction<Path, List<String>, String> {
    @Override
    public String apply(Path folder, List<String> args) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), printed, printed, folder, "");
        int status = Main.execute(console, args.toArray(String[]::new));
        return printed.toString(UTF_8) + (status == 0 ? "" : "status " + status + "\n");
    }

    /** The same in a second copy of the product, which has only the models that are shipped. */
    @SuppressWarnings("unchecked")
    static BiFunction<Path, List<String>, String> withoutTheToy() throws IOException, ReflectiveOperationException {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        ClassLoader copy = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            public Enumeration<URL> findResources(String name) throws IOException {
                List<URL> found = Collections.list(super.findResources(name));
                found.removeIf(url -> url.getPath().contains("/test-classes/"));
                return Collections.enumeration(found);
            }
        };
        return (BiFunction<Path, List<String>, String>)
                copy.loadClass(CommandLine.class.getName()).getConstructor().newInstance();
    }
}
