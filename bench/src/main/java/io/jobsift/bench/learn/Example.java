package io.jobsift.bench.learn;

import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.StopReasons;
import io.jobsift.analysis.detect.Wording;
import java.util.Set;

/**
 * A message as jobsift reads it.
 */
record Example(Set<String> features, Wording wording, boolean stops) {
    static Example of(Message message) {
        return new Example(
                Set.copyOf(StopReasons.features(message.text()).stream()
                        .map(String::intern)
                        .toList()),
                Lexicon.ofMessage(message.text()),
                message.stops());
    }
}
