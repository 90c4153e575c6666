package io.jobsift.processors.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.KafkaException;

/**
 * Holds back what a piece of work writes and sends until all of it has succeeded. A transaction commits whatever was
 * written, so work that fails half way must have written nothing. Pieces of work may nest.
 */
final class UnitOfWork {
    private final List<Effect> effects = new ArrayList<>();
    private int depth;

    /** {@code undo} takes back what was staged for the effect. */
    void add(Runnable effect, Runnable undo) {
        if (depth == 0) {
            effect.run();
        } else {
            effects.add(new Effect(effect, undo));
        }
    }

    /** Returns the work's failure. Kafka's own pass, since they abort the transaction and the work is then redone. */
    Optional<RuntimeException> run(Runnable work) {
        int before = effects.size();
        depth++;
        try {
            work.run();
        } catch (KafkaException e) {
            throw e;
        } catch (RuntimeException e) {
            while (effects.size() > before) {
                effects.remove(effects.size() - 1).undo().run();
            }
            return Optional.of(e);
        } finally {
            depth--;
        }
        if (depth == 0) {
            List<Effect> all = List.copyOf(effects);
            effects.clear();
            all.forEach(effect -> effect.apply().run());
        }
        return Optional.empty();
    }

    private record Effect(Runnable apply, Runnable undo) {}
}
