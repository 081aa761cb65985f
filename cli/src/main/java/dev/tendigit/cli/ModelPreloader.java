package dev.tendigit.cli;

import dev.tendigit.core.Model;

/** Finds the models on another core while Picocli reads the options. Each takes about a fifth of a short command. */
final class ModelPreloader extends Thread {
    ModelPreloader() {
        super("model-preloader");
        setDaemon(true);
    }

    @Override
    public void run() {
        Model.all();
    }
}
