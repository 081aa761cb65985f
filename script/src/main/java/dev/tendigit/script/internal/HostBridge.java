package dev.tendigit.script.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.features.spi.files.Disk;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.script.spi.host.Streams;
import java.io.UncheckedIOException;
import java.util.List;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** All that {@code api.js} can reach of Java. Scripts never see it. Anything but a number or text crosses as JSON. */
public final class HostBridge {
    private final Streams streams;
    private final Disk files;
    private final List<String> args;
    private final Ending ending;
    private final Remarks remarks;

    public HostBridge(Streams streams, Disk files, List<String> args, Ending ending) {
        this.streams = streams;
        this.files = files;
        this.args = args;
        this.ending = ending;
        remarks = new Remarks(streams, ending);
    }

    /** Takes the function that tells where the script is. */
    @Export
    public void locateBy(Value place) {
        remarks.locateBy(() -> place.execute().asString());
    }

    @Export
    public void forgetRemarks() {
        remarks.forget();
    }

    @Export
    public String models() {
        return Json.line(Model.all().stream().map(Model::id).toList());
    }

    @Export
    public String args() {
        return Json.line(args);
    }

    @Export
    public void print(String line, boolean result) {
        if (ending.isDecided()) {
            return;
        }
        try {
            if (result) {
                streams.print(line);
            } else {
                streams.printError(line);
            }
        } catch (UncheckedIOException closed) {
            ending.abort(closed);
        }
    }

    @Export
    public @Nullable String readLine() {
        return streams.readLine();
    }

    @Export
    public String readFile(String name) {
        return files.source(name).text();
    }

    @Export
    public void writeFile(String name, String text) {
        files.writeText(name, text);
    }

    @Export
    public void exit(int status) {
        ending.exit(status);
    }

    /** Reports a promise that was rejected with nobody to hear of it. */
    @Export
    public void fail(String description) {
        ending.fail(description);
    }

    /** The words for an exception of the host's, or null if the thing thrown is the script's own. */
    @Export
    public @Nullable String messageOf(Value thrown) {
        if (!thrown.isHostObject()) {
            return null;
        }
        return thrown.asHostObject() instanceof InputException refusal ? refusal.getMessage() : "the call was stopped";
    }

    @Export
    public CalculatorBridge calculator(String model) {
        return new CalculatorBridge(Driver.switchOn(Model.named(model), files), new Loader(files), remarks);
    }

    @Export
    public GameBridge games() {
        return new GameBridge(ending);
    }
}
