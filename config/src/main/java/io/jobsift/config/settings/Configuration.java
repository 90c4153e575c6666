package io.jobsift.config.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.jobsift.config.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings in force: the environment over the file. Every value has been checked by the time one exists. */
public final class Configuration {
    public static final Path SITE_FILE = Path.of("/etc/jobsift/jobsift.yaml");

    private final @Nullable Path file;
    private final Map<Key<?>, GivenValue> entries;

    private Configuration(@Nullable Path file, Map<Key<?>, GivenValue> entries) {
        this.file = file;
        this.entries = entries;
        Keys.all().forEach(this::check);
    }

    /** Throws {@link UserError} for an unknown key or a wrong value. */
    public static Configuration read(@Nullable Path file, Map<String, String> environment) {
        Map<Key<?>, GivenValue> entries = new HashMap<>(file == null ? Map.of() : ConfigurationFile.read(file));
        for (Key<?> key : Keys.all()) {
            String text = environment.getOrDefault(key.variable(), "");
            if (!text.isEmpty()) {
                List<String> items = key.shape() == Key.Shape.ONE || key.shape() == Key.Shape.RECORDS
                        ? List.of(text)
                        : Stream.of(text.split(",")).map(String::strip).toList();
                entries.put(key, new GivenValue(items, key.variable()));
            }
        }
        return new Configuration(file, entries);
    }

    /** Sentences about variables that are nearly a setting's name. They are no error, as a job may use them itself. */
    public static List<String> misspeltVariables(Map<String, String> environment) {
        List<String> known = Keys.all().stream().map(Key::variable).toList();
        return environment.keySet().stream()
                .filter(name -> name.startsWith("JOBSIFT_") && !known.contains(name))
                .sorted()
                .flatMap(name -> Spelling.nearest(name, known).stream()
                        .map(nearest -> name + " is not a setting. Did you mean " + nearest + "?"))
                .toList();
    }

    /** With a command-line option in place of the key, if the option was given. */
    public Configuration with(Key<?> key, String option, List<String> items) {
        if (items.isEmpty()) {
            return this;
        }
        Map<Key<?>, GivenValue> changed = new HashMap<>(entries);
        changed.put(key, new GivenValue(List.copyOf(items), option));
        return new Configuration(file, changed);
    }

    public Configuration with(Key<?> key, String option, @Nullable String text) {
        return text == null ? this : with(key, option, List.of(text));
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Whether the value in force is the file's. */
    public boolean isInFile(Key<?> key) {
        GivenValue entry = entries.get(key);
        return file != null && entry != null && entry.origin().startsWith(file + ":");
    }

    public <T> Optional<T> get(Key<T> key) {
        return Optional.ofNullable(entries.get(key)).map(entry -> key.parser().apply(entry.items()));
    }

    public <T> List<T> list(Key<List<T>> key) {
        return get(key).orElse(List.of());
    }

    /** A password that is given in place or in a file, whose last line break is no part of it. */
    public Optional<String> secret(Key<String> inPlace, Key<Path> inFile) {
        if (get(inPlace).isPresent() && get(inFile).isPresent()) {
            throw refuse(inFile, "cannot be used together with " + inPlace.name() + ". Remove one of the two.");
        }
        return get(inPlace).or(() -> get(inFile).map(Configuration::firstLine));
    }

    /** A file that must be there, so that its absence is named here and not deep inside a library. */
    public Optional<Path> readableFile(Key<Path> key) {
        Optional<Path> path = get(key);
        if (path.isPresent() && !(Files.isRegularFile(path.get()) && Files.isReadable(path.get()))) {
            throw refuse(key, "names " + path.get() + ", which is not a file that this user can read.");
        }
        return path;
    }

    /** An error that says where the key was set. {@code complaint} follows the key's name. */
    public UserError refuse(Key<?> key, String complaint) {
        GivenValue entry = entries.get(key);
        return new UserError((entry == null ? "" : entry.origin() + ": ") + key.name() + " " + complaint);
    }

    private void check(Key<?> key) {
        GivenValue entry = entries.get(key);
        if (entry != null) {
            try {
                requireNonNull(key.parser().apply(entry.items()));
            } catch (IllegalArgumentException e) {
                throw refuse(key, "must be " + e.getMessage() + ".");
            }
        }
    }

    private static String firstLine(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            return new String(input.readNBytes(1 << 16), UTF_8)
                    .lines()
                    .findFirst()
                    .orElseThrow(() -> new UserError(file + " is empty. Put the password on its first line."));
        } catch (IOException e) {
            throw UserError.cannotRead(file, e);
        }
    }
}
