package dev.tendigit.hp67.internal.files;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a program or the registers are divided between the two sides of a card. */
public final class CardSide {
    public static final int STEPS = 112;

    private CardSide() {}

    public static int sideOfStep(int step) {
        return step <= STEPS ? 1 : 2;
    }

    /** The secondary registers are on side 2. */
    public static int sideOfRegister(int number) {
        return number >= 10 && number <= 19 ? 2 : 1;
    }

    /** Whether the card has anything for side 2. */
    public static boolean needsSecond(Listing card) {
        return card.preset().card().isData()
                ? card.preset().usedRegisters().keySet().stream().anyMatch(number -> sideOfRegister(number) == 2)
                : card.instructions().size() > STEPS;
    }

    /** One side of a whole card. On side 2 of a program, filler stands for the steps of side 1. */
    public static Listing of(Listing card, int side) {
        Preset preset = card.preset();
        boolean data = preset.card().isData();
        Map<Integer, Decimal> registers = new HashMap<>(preset.registers());
        registers.keySet().removeIf(number -> data && sideOfRegister(number) != side);
        List<Step> steps = new ArrayList<>();
        for (int step = 1; step <= card.steps().size(); step++) {
            steps.add(
                    sideOfStep(step) == side
                            ? card.step(step)
                            : Step.of(card.model().filler()));
        }
        return card.withSteps(steps, card.closingRemarks())
                .trimmed()
                .with(preset.withRegisters(registers).on(CardKind.of(data, side)));
    }
}
