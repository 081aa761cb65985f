package dev.tendigit.cli.internal.start;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Beside a command that had to start without its archive, arranges for one to be made when the command has ended. */
public final class Upkeep extends Thread {
    /**
     * The shell returns at once, since Java lingers at its exit for a child that it waits on. What it leaves behind has
     * none of our streams, and outlives a closed terminal.
     */
    private static final String AFTERWARDS = """
            trap '' HUP
            (while kill -0 "$0"; do sleep 1; done; exec nice "$@") </dev/null >/dev/null 2>&1 &
            """;

    /** A cache folder that hangs must not keep the command from ending. */
    private static final int PATIENCE_MILLISECONDS = 500;

    private final String archive;

    private Upkeep(String archive) {
        super("upkeep");
        this.archive = archive;
    }

    /** Null if the launcher named no archive, or Java is using it. */
    public static @Nullable Upkeep beginIfNeeded() {
        String missing = System.getProperty("tendigit.archive.missing");
        boolean accepted = System.getProperty("java.vm.info", "").contains("sharing");
        String archive = missing != null || accepted ? missing : System.getProperty("tendigit.archive");
        if (archive == null) {
            return null;
        }
        Upkeep upkeep = new Upkeep(archive);
        upkeep.start();
        return upkeep;
    }

    @Override
    public void run() {
        try {
            Archive wanted = new Archive(Path.of(archive));
            if (wanted.isWorthMaking()) {
                order(wanted);
            }
        } catch (IOException | InterruptedException | RuntimeException noPlaceForIt) {
            // Commands work as well without.
        }
    }

    private void order(Archive wanted) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", AFTERWARDS));
        command.add(Long.toString(ProcessHandle.current().pid()));
        command.addAll(Archiver.java("-XX:+UseSerialGC", Archiver.class.getName(), archive));
        ProcessBuilder shell = Archiver.silent(command, wanted.folder());
        shell.redirectInput(new File("/dev/null")).start().waitFor();
    }

    /** Even the shortest command leaves its order. */
    public void finish() {
        try {
            join(PATIENCE_MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
