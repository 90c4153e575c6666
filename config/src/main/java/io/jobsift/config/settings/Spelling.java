package io.jobsift.config.settings;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that was probably meant. */
public final class Spelling {
    private Spelling() {}

    /** A sentence that names the nearest of {@code names}, or else lists {@code choices}. */
    public static String advice(String wrong, List<String> names, List<String> choices) {
        return nearest(wrong, names)
                .map(nearest -> "Did you mean " + nearest + "?")
                .orElseGet(() -> "Known here: " + String.join(", ", choices) + ".");
    }

    /** A name's last part counts on its own too, which finds a key that stands in the wrong section. */
    static Optional<String> nearest(String wrong, List<String> names) {
        Comparator<String> byDistance = Comparator.comparingInt(name -> distance(wrong, name));
        return names.stream()
                .filter(name -> isNear(wrong, name))
                .min(byDistance)
                .or(() -> names.stream()
                        .filter(name -> lastPart(wrong).equals(lastPart(name)) || wrong.startsWith(name + "_"))
                        .min(byDistance));
    }

    private static boolean isNear(String wrong, String name) {
        return distance(wrong, name) <= Math.min(3, 1 + lastPart(name).length() / 3);
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Levenshtein's. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}
