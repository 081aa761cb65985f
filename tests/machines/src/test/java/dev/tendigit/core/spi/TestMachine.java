package dev.tendigit.core.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes random programs and machines of any model, and looks at their places. */
public final class TestMachine {
    private static final List<String> NUMBERS = List.of(
            "0",
            "0",
            "1",
            "1",
            "2",
            "3",
            "7",
            "-1",
            "-2",
            "0.5",
            "-0.25",
            "12",
            "29",
            "30",
            "90",
            "-99",
            "1e-7",
            "123456.7",
            "1e60",
            "-1e60",
            "1e-60",
            "9.999999999e99",
            "-9.999999999e99",
            "1e-99");

    public final MachineModel model;
    public final Random random;
    private final List<Instruction> all;
    private final List<List<Instruction>> common = new ArrayList<>();

    /** Each place by itself, apart from the open number. */
    private final List<Place> places = new ArrayList<>();

    private record Place(Places which, Function<Machine, Object> reader, Consumer<Machine> scrambler) {}

    public TestMachine(String id, long seed) {
        model = MachineModel.named(id);
        random = new Random(seed);
        all = model.instructions();
        for (String name :
                ("LBL 1,LBL 2,LBL A,LBL B,GTO 01,GTO 03,x<y,x>=0,GTO 1,GTO 2,GSB 1,GSB 2,A,B,RTN,RTN,R/S,PAUSE,DSZ,x>y,x=y,+,*,1,2,0,EEX,"
                                + "CHS,ENTER,CLX,x<>y,RDN,LASTx,RCL 1,STO 1,RCL 2,STO 2,RCL 9,SF 1,TF 1")
                        .split(",", -1)) {
            List<Key> keys = model.keyboard().legends().get(name);
            if (keys != null) {
                common.add(model.record(keys));
            }
        }
        for (StackRegister level : StackRegister.values()) {
            // Any instruction may take the sign from a minus zero.
            places.add(new Place(
                    Places.of(level), m -> Packed.plain(m.stack.get(level)), m -> m.stack.set(level, number())));
        }
        for (int n : model.registers()) {
            places.add(
                    new Place(Places.register(n), m -> m.registers.storage[n], m -> m.registers.storage[n] = number()));
        }
        model.flags().stream()
                .mapToInt(n -> n)
                .forEach(n -> places.add(new Place(
                        Places.flag(n), m -> m.registers.flag(n), m -> m.registers.setFlag(n, random.nextBoolean()))));
        places.add(new Place(Places.LIFT, m -> m.stack.liftEnabled, m -> m.stack.liftEnabled = random.nextBoolean()));
        places.add(new Place(
                Places.ANGLE, m -> m.registers.angle, m -> m.registers.angle = any(List.of(AngleMode.values()))));
        places.add(new Place(
                Places.FORMAT,
                m -> m.registers.format,
                m -> m.registers.format = new DisplayFormat(DisplayFormat.Style.SCI, random.nextInt(10))));
    }

    /** The ids of all the models. */
    public static List<String> models() {
        return MachineModel.all().stream().map(MachineModel::id).toList();
    }

    public <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public long number() {
        return random.nextInt(4) == 0
                ? Packed.round(random.nextLong() % Packed.CARRY, -random.nextInt(12))
                : Decimal.parse(any(NUMBERS)).bits();
    }

    /** So many steps, in which labels, jumps and short operations are favoured. */
    public List<Instruction> steps(int count) {
        List<Instruction> steps = new ArrayList<>();
        while (steps.size() < count) {
            steps.addAll(random.nextInt(4) == 0 ? List.of(any(all)) : any(common));
        }
        return new ArrayList<>(steps.subList(0, count));
    }

    public Listing listing(List<Instruction> steps) {
        return Listing.of(model, steps.stream().map(Step::of).toList());
    }

    /** A running machine with this program, and anything at all in its places. */
    public Machine running(Listing program) {
        Machine machine = Driver.newMachine(model);
        machine.load(program);
        scramble(machine, Places.NONE);
        machine.running = true;
        return machine;
    }

    /** A machine like this one, but with anything at all in the places that are not spared. */
    public Machine copy(Machine machine, Places spared) {
        Machine copy = Driver.newMachine(model);
        copy.restore(machine.snapshot());
        scramble(copy, spared);
        return copy;
    }

    public void scramble(Machine machine, Places spared) {
        if (!spared.has(Places.ENTRY)) {
            machine.entry.close();
        }
        for (Place place : places) {
            if (!spared.has(place.which())) {
                place.scrambler().accept(machine);
            }
        }
    }

    public Places somePlaces() {
        int odds = 2 + random.nextInt(10);
        return places.stream()
                .filter(place -> random.nextInt(odds) == 0)
                .map(Place::which)
                .reduce(Places.NONE, Places::and);
    }

    public Map<Places, Object> contents(Machine machine, Places which) {
        Map<Places, Object> contents = new LinkedHashMap<>();
        for (Place place : places) {
            if (which.has(place.which())) {
                contents.put(place.which(), place.reader().apply(machine));
            }
        }
        return contents;
    }

    /** Whether an EEX would stop the program, as on an HP-25 after an underflow. No operation declares that. */
    public static boolean remembersUnderflow(Machine machine) {
        return Boolean.TRUE.equals(machine.snapshot().fields().get("staleUnderflow"));
    }

    /** The instruction that the machine is about to execute. */
    public static Node coming(Machine machine) {
        return machine.program
                .lowered()
                .node(new ProgramPoint(machine.address, machine.prefix, machine.entry.isOpen()));
    }

    /** Has the interpreter execute so many steps as the instruction has. */
    public static void execute(Node node, Machine machine) {
        machine.paused = null;
        for (int step : node.steps()) {
            assertThat(machine.running && machine.nextStep() == step)
                    .as("runs step %d of %s", step, node)
                    .isTrue();
            machine.step();
        }
        // A program that waits at W/DATA is given its card.
        if (node.operation().action() == Control.WRITE_DATA) {
            machine.cardReader().write(false);
        }
    }
}
