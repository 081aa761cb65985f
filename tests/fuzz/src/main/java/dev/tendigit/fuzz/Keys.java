package dev.tendigit.fuzz;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.formats.spi.text.Text;

/** Any line is pressed or is refused, on either model. */
public final class Keys {
    private Keys() {}

    public static void fuzzerTestOneInput(byte[] keys) {
        for (Model model : Model.all()) {
            Calculator calculator = model.newCalculator();
            calculator.setMaxSteps(200);
            try {
                calculator.press(Text.decode(keys));
            } catch (InputException refusal) {
                Expect.oneLine(refusal);
            }
            Expect.survivesTheStateFile(calculator);
        }
    }
}
