package io.jobsift.analysis.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The built-in packs in a form that loads in milliseconds. The build writes it, so parsing YAML and patterns is no
 * part of start-up. It never leaves the jar and needs no version.
 */
public final class RuleArchive {
    private static final String RESOURCE = "rules.bin";

    private final ByteBuffer in;

    private RuleArchive(byte[] bytes, int position) {
        in = ByteBuffer.wrap(bytes).position(position);
    }

    /** The build's step: the folder of packs, then the folder of this package's classes. */
    public static void main(String[] arguments) throws IOException {
        List<RuleFile> files = new ArrayList<>();
        try (Stream<Path> packs = Files.list(Path.of(arguments[0]))) {
            for (Path pack : packs.sorted().toList()) {
                files.add(RuleFile.of(pack.toString(), Files.readAllBytes(pack)));
            }
        }
        RuleSet rules = new RuleSet("", List.of(), List.of()).with(files);
        try (DataOutputStream out = new DataOutputStream(
                new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[1], RESOURCE))))) {
            write(out, rules.version());
            writeRules(out, rules.compiled());
            RuleSet.Index index = rules.index();
            writeNumbers(out, index.idHashes());
            writeNumbers(out, index.detected());
            write(out, index.literals().literals());
            writeNumbers(out, index.literals().entries());
            writeNumbers(out, index.onEveryLine().stream().toArray());
            out.writeInt(rules.checks().size());
            for (CheckRule check : rules.checks()) {
                write(out, check.name(), check.when(), check.pass(), check.fail(), check.allEqual(), check.title());
            }
        }
    }

    public static RuleSet load() {
        try (InputStream stream = requireNonNull(RuleArchive.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return new RuleArchive(stream.readAllBytes(), 0).ruleSet();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where each begins and the last ends, then the rules themselves. */
    private static void writeRules(DataOutputStream out, List<CompiledRule> rules) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream all = new DataOutputStream(bytes);
        int[] offsets = new int[rules.size() + 1];
        for (int i = 0; i < rules.size(); i++) {
            writeRule(all, rules.get(i).rule());
            writeRequired(all, rules.get(i).required());
            offsets[i + 1] = all.size();
        }
        writeNumbers(out, offsets);
        bytes.writeTo(out);
    }

    private static void writeNumbers(DataOutputStream out, int[] numbers) throws IOException {
        out.writeInt(numbers.length);
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    private static void writeRule(DataOutputStream out, Rule rule) throws IOException {
        write(
                out,
                rule.id(),
                rule.role().name(),
                name(rule.kind()),
                rule.layer().name(),
                rule.detector().name(),
                rule.bearing().name(),
                rule.match(),
                rule.unless());
        writeList(out, rule.levels().stream().map(Level::name).toList());
        write(out, rule.setting().after());
        writeList(out, rule.setting().unlessSeen());
        writeList(out, rule.setting().until());
        out.writeInt(rule.setting().lines());
        out.writeInt(rule.setting().repeats());
        out.writeInt(rule.setting().restart() ? 1 : 0);
        out.writeInt(rule.setting().endsAttempt() ? 1 : 0);
        write(out, rule.specificity().name(), name(rule.survived()));
        writeList(out, rule.explains().stream().map(CauseKind::name).toList());
        write(out, rule.title(), rule.advice());
        out.writeInt(rule.hints().size());
        for (Rule.Hint hint : rule.hints()) {
            write(out, hint.seen(), hint.advice());
        }
        write(out, rule.reference());
        writeList(out, rule.examples());
        writeList(out, rule.counterexamples());
    }

    private static void writeRequired(DataOutputStream out, List<List<RequiredText.AnyOf>> required)
            throws IOException {
        out.writeInt(required.size());
        for (List<RequiredText.AnyOf> alternative : required) {
            out.writeInt(alternative.size());
            for (RequiredText.AnyOf anyOf : alternative) {
                writeList(out, anyOf.literals());
            }
        }
    }

    private static @Nullable String name(@Nullable Enum<?> value) {
        return value == null ? null : value.name();
    }

    private static void writeList(DataOutputStream out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        write(out, texts.toArray(String[]::new));
    }

    private static void write(DataOutputStream out, @Nullable String... texts) throws IOException {
        for (String text : texts) {
            byte[] bytes = requireNonNullElse(text, "").getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    private RuleSet ruleSet() {
        String version = text();
        int[] offsets = numbers();
        List<CompiledRule> rules = new Unread(in.array(), in.position(), offsets);
        in.position(in.position() + offsets[rules.size()]);
        RuleSet.Index index =
                new RuleSet.Index(numbers(), numbers(), new LiteralIndex(text(), numbers()), new BitSet());
        for (int rule : numbers()) {
            index.onEveryLine().set(rule);
        }
        return new RuleSet(
                version,
                rules,
                list(() -> new CheckRule(text(), text(), optional(), optional(), optional(), text())),
                index);
    }

    private int[] numbers() {
        int[] numbers = new int[in.getInt()];
        in.asIntBuffer().get(numbers);
        in.position(in.position() + numbers.length * Integer.BYTES);
        return numbers;
    }

    private Rule rule() {
        return new Rule(
                text(),
                Role.valueOf(text()),
                optional(CauseKind.class),
                Layer.valueOf(text()),
                Detector.valueOf(text()),
                Bearing.valueOf(text()),
                text(),
                optional(),
                list(() -> Level.valueOf(text())),
                new Rule.Setting(
                        optional(),
                        list(this::text),
                        list(this::text),
                        in.getInt(),
                        in.getInt(),
                        in.getInt() == 1,
                        in.getInt() == 1),
                Specificity.valueOf(text()),
                optional(Role.class),
                list(() -> CauseKind.valueOf(text())),
                text(),
                text(),
                list(() -> new Rule.Hint(text(), text())),
                text(),
                list(this::text),
                list(this::text));
    }

    private List<List<RequiredText.AnyOf>> required() {
        return list(() -> list(() -> new RequiredText.AnyOf(list(this::text))));
    }

    private <T> List<T> list(Supplier<T> item) {
        int size = in.getInt();
        List<T> items = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    private <E extends Enum<E>> @Nullable E optional(Class<E> type) {
        String name = optional();
        return name == null ? null : Enum.valueOf(type, name);
    }

    private @Nullable String optional() {
        String text = text();
        return text.isEmpty() ? null : text;
    }

    private String text() {
        int length = in.getInt();
        int start = in.position();
        in.position(start + length);
        return new String(in.array(), start, length, UTF_8);
    }

    /** Reads each rule on first use, since a log needs a few dozen. Two threads may both read one, which does no harm. */
    private static final class Unread extends AbstractList<CompiledRule> {
        private final byte[] bytes;
        private final int start;
        private final int[] offsets;
        private final @Nullable CompiledRule[] read;

        Unread(byte[] bytes, int start, int[] offsets) {
            this.bytes = bytes;
            this.start = start;
            this.offsets = offsets;
            read = new CompiledRule[offsets.length - 1];
        }

        @Override
        public CompiledRule get(int index) {
            CompiledRule rule = read[index];
            if (rule == null) {
                RuleArchive archive = new RuleArchive(bytes, start + offsets[index]);
                rule = new CompiledRule(archive.rule(), archive.required());
                read[index] = rule;
            }
            return rule;
        }

        @Override
        public int size() {
            return read.length;
        }
    }
}
