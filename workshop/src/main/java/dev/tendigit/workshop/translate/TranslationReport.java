package dev.tendigit.workshop.translate;

import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.RewritingReport;
import dev.tendigit.workshop.Translation;
import dev.tendigit.workshop.internal.rewriting.RegisterNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code translate} prints of a program that comes from this model. */
public record TranslationReport(Model from, Translation translation) implements RewritingReport {
    @Override
    public Program program() {
        return translation.program();
    }

    @Override
    public List<String> notes() {
        return translation.notes();
    }

    @Override
    public List<String> lines() {
        Model model = translation.program().model();
        List<String> lines = new ArrayList<>();
        lines.add(model.name() + ": " + translation.steps() + " steps of " + model.capacity());
        translation.entries().forEach((was, now) -> lines.add(was + (was.equals(now) ? " stays " : " is now ") + now));
        translation.registers().forEach((was, now) -> {
            String name = Listing.of(program()).names().ofRegister(now);
            lines.add(RegisterNames.move(MachineModel.of(from), was, MachineModel.of(model), now)
                    + (name == null ? "" : " (" + name + ")"));
        });
        return lines;
    }

    @Override
    public Map<String, Object> json() {
        Map<String, String> registers = new LinkedHashMap<>();
        translation.registers().forEach((was, now) -> registers.put(was.toString(), now.toString()));
        Map<String, Object> json = Json.object("steps", translation.steps(), "entries", translation.entries());
        json.put("registers", registers);
        json.put("notes", translation.notes());
        return json;
    }
}
