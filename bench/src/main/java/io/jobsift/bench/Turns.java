package io.jobsift.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Programs that run in turn, so that a change in the machine's mood falls on all of them alike. */
final class Turns {
    private final List<Entrant> entrants = new ArrayList<>();

    /** Runs a program once and checks its answer. */
    interface Run {
        Timed once() throws IOException, InterruptedException;
    }

    /** The medians of one program's runs. */
    static final class Entrant {
        private final Run run;
        private final List<Timed> runs = new ArrayList<>();

        private Entrant(Run run) {
            this.run = run;
        }

        double wall() {
            return Samples.median(runs, Timed::wall);
        }

        double cpu() {
            return Samples.median(runs, Timed::cpu);
        }

        double megabytes() {
            return Samples.median(runs, Timed::megabytes);
        }

        void print(String name) {
            Lab.row(name, "%.3f s wall, %.2f s CPU, %.0f MB", wall(), cpu(), megabytes());
        }
    }

    Entrant add(Run run) {
        Entrant entrant = new Entrant(run);
        entrants.add(entrant);
        return entrant;
    }

    void take(int rounds) throws IOException, InterruptedException {
        for (int round = 0; round < rounds; round++) {
            for (Entrant entrant : entrants) {
                entrant.runs.add(entrant.run.once());
            }
        }
    }
}
