package dev.tendigit.games.mastermind;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.games.internal.GamePrograms;
import dev.tendigit.games.internal.SeededRandom;

/** A calculator that keeps the secret and answers guesses, through the keys of its bundled program. */
abstract class Codemaker {
    final Calculator calculator;

    private Codemaker(Calculator calculator) {
        this.calculator = calculator;
    }

    /** Loads the program and has it deal from the seed. */
    static Codemaker dealing(Calculator calculator, CodeSpace space, Decimal seed) {
        return switch (calculator.model().id()) {
            case "hp29c" -> new OneProgram(calculator, space, seed, "STO .0", "GSB 0", 14);
            case "hp67" -> new OneProgram(calculator, space, seed, "STO E", "GSB A", 23);
            case "hp65" -> new OnHp65(calculator, space, seed);
            default ->
                throw new InputException("Mastermind has no program for the "
                        + calculator.model().name());
        };
    }

    abstract Answer answer(Code guess);

    /** Puts a secret of our choosing where the program keeps its own. */
    abstract void hide(Code secret);

    private static Answer read(String shown) {
        return new Answer(shown.charAt(0) - '0', shown.charAt(2) - '0');
    }

    private static Decimal asFraction(Code secret) {
        return Decimal.parse("." + secret);
    }

    /** A program that plays any size, with the keys of 1978. */
    private static final class OneProgram extends Codemaker {
        private final int secretRegister;

        OneProgram(
                Calculator calculator,
                CodeSpace space,
                Decimal seed,
                String storeSeed,
                String deal,
                int secretRegister) {
            super(calculator);
            this.secretRegister = secretRegister;
            GamePrograms.load("mastermind", calculator);
            GamePrograms.play(
                    SeededRandom.keysOf(seed) + " " + storeSeed + " " + space.digits() + " ENTER " + space.range() + " "
                            + deal,
                    calculator);
        }

        @Override
        Answer answer(Code guess) {
            Outcome outcome = GamePrograms.play(guess + " R/S", calculator);
            return read(
                    outcome.pauses().isEmpty()
                            ? outcome.display()
                            : outcome.pauses().get(0));
        }

        @Override
        void hide(Code secret) {
            calculator.setRegister(secretRegister, asFraction(secret));
        }
    }

    private static final class OnHp65 extends Codemaker {
        private static final int SECRET = 2;
        private static final int TALLY = 3;

        OnHp65(Calculator calculator, CodeSpace space, Decimal seed) {
            super(calculator);
            if (!space.equals(new CodeSpace(4, 6))) {
                throw new InputException("the HP-65's cards play 4 digits with a range of 6, and no other size");
            }
            GamePrograms.load("mastermind", calculator);
            GamePrograms.play(SeededRandom.keysOf(seed) + " A", calculator);
            GamePrograms.load("mastermind-2", calculator);
        }

        @Override
        Answer answer(Code guess) {
            return read(GamePrograms.play(guess + " A", calculator).display());
        }

        @Override
        void hide(Code secret) {
            long tally = secret.toString()
                    .chars()
                    .mapToLong(digit -> PowersOfTen.of('6' - digit))
                    .sum();
            calculator.setRegister(SECRET, asFraction(secret));
            calculator.setRegister(TALLY, Decimal.parse(tally + "E-7"));
        }
    }
}
