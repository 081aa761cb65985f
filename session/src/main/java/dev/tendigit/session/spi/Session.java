package dev.tendigit.session.spi;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Model;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.driver.BreakpointSyntax;
import dev.tendigit.core.spi.driver.CalculatorObserver;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.LoaderCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A calculator with its files: the program that was loaded and where it came from, its bounds, and what the user is to
 * be told. Every way of loading or saving comes through here, so that none loses the user's work.
 */
public final class Session {
    /** What happens when a program that was keyed or edited, and is in no file, is about to be replaced. */
    public enum OnLoss {
        IGNORE,
        WARN,
        REFUSE
    }

    /**
     * What came of saving.
     *
     * @param written false if the file is a source that had the program already
     * @param losses what its format has no place for
     */
    public record Saved(boolean written, List<Note> losses) {}

    /** Hears of what is done to the calculator, whether through the session or on the calculator itself. */
    public interface Listener {
        /** Has a line of keys pressed, by the given means. */
        Outcome press(String keys, Supplier<Outcome> press);

        /** A program has been loaded, or read from a card. */
        void loaded(LoadedProgram program);
    }

    private ProgramFiles files;
    private final SavedPrograms saved = new SavedPrograms();
    private final Map<Stop, Long> bounds = new HashMap<>();
    private volatile @Nullable Driver driver;
    private @Nullable LoadedProgram origin;
    private @Nullable Listener listener;
    private OnLoss onLoss = OnLoss.IGNORE;

    /** The programs that the line being pressed has written to cards. They are saved once it is accepted. */
    private final List<Listing> cardsWritten = new ArrayList<>();

    /** A session that has no calculator until one is switched on, or a program is loaded. */
    public Session(ProgramFiles files) {
        this.files = files;
    }

    public void setListener(@Nullable Listener listener) {
        this.listener = listener;
    }

    public void setOnLoss(OnLoss onLoss) {
        this.onLoss = onLoss;
    }

    /** Reads programs and cards in this way from now on. */
    public void setReadOptions(ReadOptions options) {
        files = files.with(options);
        calculator().setCodec(new LoaderCodec(options));
    }

    // The calculator

    public boolean hasCalculator() {
        return driver != null;
    }

    public Driver calculator() {
        return requireNonNull(driver, "no calculator has been switched on");
    }

    /** Takes a fresh calculator of this model, unless the present one is of it. */
    public List<Note> switchTo(Model model) {
        List<Note> notes = hasCalculator() && !calculator().model().equals(model) ? checkLoss() : List.of();
        use(model);
        return notes;
    }

    private Driver use(Model model) {
        if (!hasCalculator() || !calculator().model().equals(model)) {
            Driver fresh = Driver.switchOn(model, files.storage());
            fresh.setCodec(new LoaderCodec(files.options()));
            fresh.setObserver(new Observer());
            driver = fresh;
            origin = null;
            // A model may be switched on with a program in it.
            markSaved();
            applyBounds();
        }
        return calculator();
    }

    /** Puts a whole machine back, on a calculator of its model. */
    public void restore(Snapshot machine) {
        use(machine.model()).restore(machine);
    }

    /** Bounds the steps or the pauses that one key may start, on this calculator and any that takes its place. */
    public void setBound(Stop stop, long bound) {
        if (bound < 0) {
            throw new InputException("a bound cannot be negative; 0 lifts it");
        }
        bounds.put(stop, bound);
        if (hasCalculator()) {
            applyBounds();
        }
    }

    private void applyBounds() {
        Driver calculator = calculator();
        calculator.setMaxSteps(bounds.getOrDefault(Stop.STEPS, calculator.maxSteps()));
        calculator.setMaxPauses(bounds.getOrDefault(Stop.PAUSES, calculator.maxPauses()));
    }

    /** Another session with the machine and bounds as they are now, on these files. */
    public Session copy(ProgramFiles others) {
        Session copy = new Session(others);
        copy.setBound(Stop.STEPS, calculator().maxSteps());
        copy.setBound(Stop.PAUSES, calculator().maxPauses());
        copy.restore(calculator().snapshot());
        return copy;
    }

    // Keys

    /** Presses a line of keys, which has this number in messages. A blank line or a comment gives nothing. */
    public Optional<Outcome> press(String keys, long line) {
        Driver calculator = calculator();
        Keystrokes parsed = calculator.parse(keys, line);
        if (parsed.strokes().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(press(keys, new Supplier<>() {
            @Override
            public Outcome get() {
                return calculator.press(parsed);
            }
        }));
    }

    private Outcome press(String keys, Supplier<Outcome> press) {
        LoadedProgram before = origin;
        cardsWritten.clear();
        try {
            Outcome outcome = listener == null ? press.get() : listener.press(keys, press);
            for (Listing card : cardsWritten) {
                saved.add(card);
            }
            return outcome;
        } catch (InputException refusal) {
            // The line is taken back whole, with its cards.
            origin = before;
            throw refusal;
        }
    }

    /** The outcome of pressing no key. */
    public Outcome idle() {
        return calculator().press(calculator().parse("", 1));
    }

    /** Why the program was stopped from outside, and where, if it was. */
    public Optional<Note> explain(Outcome outcome) {
        return outcome.stopped().isPresent()
                ? Optional.of(BreakpointSyntax.explain(outcome.stopped().get(), calculator()))
                : Optional.empty();
    }

    // The program

    /** The files, with programs read for the present calculator if there is one. */
    public ProgramFiles files() {
        return hasCalculator() ? files.forModel(calculator().model()) : files;
    }

    /** Where the program came from, though it may have been edited since. */
    public Optional<LoadedProgram> origin() {
        return Optional.ofNullable(origin);
    }

    /** Where the program came from, as long as memory has the same steps. */
    public Optional<LoadedProgram> unedited() {
        return origin != null
                        && origin.listing()
                                .instructions()
                                .equals(calculator().program().instructions())
                ? Optional.of(origin)
                : Optional.empty();
    }

    /** The program in memory, with the lines of its file unless it has been edited since. */
    public Listing program() {
        return unedited().map(LoadedProgram::listing).orElse(calculator().program());
    }

    /** What messages call the program in memory. */
    public String programName(String otherwise) {
        return unedited()
                .map(LoadedProgram::name)
                .filter(name -> !name.isEmpty())
                .orElse(otherwise);
    }

    /** Whether the program in memory was keyed or edited, and is in no file. */
    public boolean isUnsaved() {
        return hasCalculator() && !saved.has(calculator().program());
    }

    /** Loads a program with its presets, on a calculator of its model. Gives its notes, and any on what was dropped. */
    public List<Note> load(LoadedProgram program) {
        List<Note> notes = new ArrayList<>(checkLoss(program));
        use(program.listing().model()).load(program.listing());
        adopt(program);
        notes.addAll(program.listing().notes());
        return notes;
    }

    /** Reads a program for the present calculator or, if it is none of that one's, for the model that it asks for. */
    public LoadedProgram readForAnyModel(String name) {
        try {
            return files().read(name);
        } catch (InputException notForThisModel) {
            try {
                return files.forModel(null).read(name);
            } catch (InputException notForAny) {
                throw notForThisModel;
            }
        }
    }

    /**
     * Takes a changed version of the program in memory. The machine keeps its numbers, but values follow their names,
     * and a preset that has changed takes effect. Breakpoints follow their steps.
     */
    public List<Note> revise(LoadedProgram program) {
        return revise(program, true);
    }

    List<Note> revise(LoadedProgram program, boolean withPresets) {
        List<Note> notes = new ArrayList<>(checkLoss(program));
        notes.addAll(takeVersion(program.listing(), withPresets));
        adopt(program);
        return notes;
    }

    List<Note> takeVersion(Listing later, boolean withPresets) {
        Revision revision = new Revision(calculator().program(), later);
        List<Note> notes = revision.applyTo(calculator());
        if (withPresets) {
            calculator().apply(revision.changedPresets());
        }
        return notes;
    }

    /**
     * Writes the program in the format that the name asks for. A listing or a source becomes the program's own file.
     *
     * @param target the files to write among, which are mostly {@link #files}
     * @throws InputException if the file is the program's own, and has changed or holds more than the program
     */
    public Saved save(String name, ProgramFiles target) {
        Listing program = calculator().program();
        Format.Writer format = Formats.writerFor(name, program.model());
        Saved result = new Saved(false, List.of());
        // Writing a source again would lay it out anew.
        if (!(Formats.isSource(format) && target.holds(name, program))) {
            if (origin != null && target.isSameFile(origin.file(), name)) {
                target.storage().checkUnchanged(name);
            }
            result = new Saved(true, target.write(name, program, format));
        }
        saved.add(program);
        if (Formats.isOwn(format) && target.storage().existing(name).length > 0) {
            LoadedProgram written = target.with(ReadOptions.of(program.model())).read(name);
            calculator().annotate(Formats.isSource(format) ? written.listing() : program);
            origin = written;
            markSaved();
        }
        return result;
    }

    /** Memory now holds this program, which is safe where it came from. */
    void adopt(LoadedProgram program) {
        origin = program;
        markSaved();
        if (listener != null) {
            listener.loaded(program);
        }
    }

    void setOrigin(@Nullable LoadedProgram origin) {
        this.origin = origin;
    }

    void markSaved() {
        saved.add(calculator().program());
    }

    List<Note> checkLoss(LoadedProgram next) {
        return isUnsaved()
                        && !next.listing()
                                .instructions()
                                .equals(calculator().program().instructions())
                ? checkLoss()
                : List.of();
    }

    private List<Note> checkLoss() {
        if (onLoss == OnLoss.IGNORE || !isUnsaved()) {
            return List.of();
        }
        String cause = "the program in memory was keyed or edited, and is in no file";
        if (onLoss == OnLoss.WARN) {
            return List.of(new Note(Note.Kind.LOSS, Location.NOWHERE, cause + "; it has been dropped"));
        }
        files.storage().refuseUnlessForced(Location.NOWHERE, cause + " of its own: save it first", " drops it");
        return List.of();
    }

    /** Cards, and a user's Java code, work the calculator itself. */
    private final class Observer implements CalculatorObserver {
        @Override
        public Outcome press(String keys, Supplier<Outcome> press) {
            return Session.this.press(keys, press);
        }

        @Override
        public void read(String name, Listing listing) {
            files.storage().loaded(name);
            adopt(new LoadedProgram(name, listing));
        }

        @Override
        public void writing(String name, Listing card) {
            files.storage().checkProgram(name, Formats.writerFor(name, card.model()), files().options());
            if (card.preset().card() == CardKind.PROGRAM) {
                cardsWritten.add(calculator().program());
            } else if (origin != null && files.isSameFile(origin.file(), name)) {
                files.storage()
                        .refuseUnlessForced(
                                Location.of(name, 0),
                                "the file holds the program, and this card is "
                                        + card.preset().card(),
                                " replaces it");
            }
        }
    }
}
