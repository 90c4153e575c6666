package io.jobsift.bench.learn;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;

/** A logistic regression, whose penalty keeps all weights small. The smallest are left out. */
record Model(SortedMap<String, Double> weights) {
    /** Words that fewer packages use are their own, and say nothing of another program. */
    private static final int FEWEST_PACKAGES = 12;

    private static final double SMALLEST_WEIGHT = 0.1;
    private static final double COST = 0.3;
    private static final double TOLERANCE = 0.001;

    static Model fit(List<List<Example>> packages) {
        List<String> features = commonFeatures(packages);
        List<Example> examples =
                packages.stream().flatMap(List::stream).distinct().toList();
        Problem problem = new Problem();
        problem.l = examples.size();
        problem.n = features.size();
        problem.bias = -1;
        problem.x = examples.stream().map(example -> row(example, features)).toArray(Feature[][]::new);
        problem.y = examples.stream()
                .mapToDouble(example -> example.stops() ? 1 : -1)
                .toArray();
        Parameter parameter = new Parameter(SolverType.L2R_LR, COST, TOLERANCE);
        parameter.setRandom(new Random(0));
        Linear.disableDebugOutput();
        // With the labels 1 and -1, the weights speak for 1.
        double[] fitted = Linear.train(problem, parameter).getFeatureWeights();
        SortedMap<String, Double> weights = new TreeMap<>();
        for (int at = 0; at < features.size(); at++) {
            if (Math.abs(fitted[at]) >= SMALLEST_WEIGHT) {
                weights.put(features.get(at), fitted[at]);
            }
        }
        return new Model(weights);
    }

    private static List<String> commonFeatures(List<List<Example>> packages) {
        Map<String, Long> users = packages.stream()
                .flatMap(examples -> examples.stream()
                        .flatMap(example -> example.features().stream())
                        .distinct())
                .collect(groupingBy(feature -> feature, counting()));
        return users.entrySet().stream()
                .filter(entry -> entry.getValue() >= FEWEST_PACKAGES)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private static Feature[] row(Example example, List<String> features) {
        return example.features().stream()
                .mapToInt(feature -> Collections.binarySearch(features, feature))
                .filter(at -> at >= 0)
                .sorted()
                .mapToObj(at -> new FeatureNode(at + 1, 1))
                .toArray(Feature[]::new);
    }

    List<String> entries() {
        return weights.entrySet().stream()
                .map(entry -> String.format(Locale.ROOT, "%.2f %s", entry.getValue(), entry.getKey()))
                .toList();
    }
}
