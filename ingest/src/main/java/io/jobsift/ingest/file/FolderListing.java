package io.jobsift.ingest.file;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names in a folder at one moment, with indices that are made when first needed. */
public final class FolderListing {
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    private final Path folder;
    private final List<String> names;
    private @Nullable Map<String, List<String>> byKey;
    private @Nullable Map<String, List<String>> byOriginal;
    private @Nullable Map<String, List<String>> byNumber;

    /** A folder that cannot be listed has no names. */
    FolderListing(Path folder) {
        this.folder = folder;
        this.names = Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .sorted()
                .toList();
    }

    public List<String> startingWith(String prefix) {
        int found = Collections.binarySearch(names, prefix);
        int from = found < 0 ? -found - 1 : found;
        int to = from;
        while (to < names.size() && names.get(to).startsWith(prefix)) {
            to++;
        }
        return names.subList(from, to);
    }

    /** The names in which the number stands, perhaps after zeros but beside no other digit. */
    public List<String> withNumber(String number) {
        if (byNumber == null) {
            byNumber = index(name -> NUMBER.matcher(name)
                    .results()
                    .map(match -> match.group(1))
                    .distinct()
                    .toList());
        }
        return byNumber.getOrDefault(number, List.of());
    }

    List<String> withKey(String key) {
        if (byKey == null) {
            byKey = index(this::key);
        }
        return byKey.getOrDefault(key, List.of());
    }

    List<String> rotatedFrom(String original) {
        if (byOriginal == null) {
            byOriginal = index(Rotation::originals);
        }
        return byOriginal.getOrDefault(original, List.of());
    }

    private List<String> key(String name) {
        try {
            return List.of(FileFacts.of(Files.readAttributes(folder.resolve(name), BasicFileAttributes.class))
                    .key());
        } catch (IOException | InvalidPathException gone) {
            return List.of();
        }
    }

    private Map<String, List<String>> index(Function<String, List<String>> terms) {
        Map<String, List<String>> index = new HashMap<>();
        for (String name : names) {
            terms.apply(name)
                    .forEach(term -> index.computeIfAbsent(term, _term -> new ArrayList<>(1))
                            .add(name));
        }
        return index;
    }
}
