package io.jobsift.analysis.rules;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Rules and checks by id, as rule files add to them, override them and mute them. */
public final class RuleBook {
    private static final List<String> FILE_FIELDS = List.of("version", "reference", "rules", "checks");
    private static final List<String> CHECK_FIELDS = List.of("name", "when", "pass", "fail", "all-equal", "title");
    private static final List<String> RULE_FIELDS = List.of(
            "id",
            "role",
            "kind",
            "layer",
            "detector",
            "bearing",
            "match",
            "unless",
            "levels",
            "after",
            "unless-seen",
            "until",
            "lines",
            "repeats",
            "restart",
            "ends-attempt",
            "specificity",
            "survived",
            "explains",
            "title",
            "advice",
            "hints",
            "reference",
            "examples",
            "counterexamples",
            "mute");
    private static final List<CauseKind> KINDS = List.of(CauseKind.values());
    private static final List<Level> LEVELS = List.of(Level.values());

    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Map<String, CheckRule> checks = new LinkedHashMap<>();
    private final Set<String> changed = new LinkedHashSet<>();
    private final Set<String> dropped = new HashSet<>();
    private final List<Mention> mentions = new ArrayList<>();

    /** A field that names a rule, which may be in a file that is read later. */
    private record Mention(YamlFields fields, String name) {}

    public RuleBook(List<Rule> rules, List<CheckRule> checks, List<RuleFile> files) {
        rules.forEach(rule -> this.rules.put(rule.id(), rule));
        checks.forEach(check -> this.checks.put(check.name(), check));
        files.forEach(this::read);
        for (Mention mention : mentions) {
            for (String id : mention.fields().texts(mention.name())) {
                if (!this.rules.containsKey(id)) {
                    throw mention.fields().refusal(mention.name(), "there is no rule " + id);
                }
            }
        }
        this.rules.keySet().removeAll(dropped);
    }

    public List<Rule> rules() {
        return List.copyOf(rules.values());
    }

    List<CheckRule> checks() {
        return List.copyOf(checks.values());
    }

    /** The ids that the files name. */
    public Set<String> changed() {
        return Set.copyOf(changed);
    }

    private void read(RuleFile file) {
        YamlFields fields = YamlFields.of(file, FILE_FIELDS);
        if (!fields.text("version").orElse("1").equals("1")) {
            throw fields.refusal("version", "this release reads rule files of version 1");
        }
        Set<String> inFile = new HashSet<>();
        for (YamlFields rule : fields.mappings("rules", RULE_FIELDS)) {
            String id = rule.required("id");
            if (!id.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,99}")) {
                throw rule.refusal("id", "an id has up to 100 letters, digits, dots and dashes");
            }
            if (!inFile.add(id)) {
                throw rule.refusal("id", id + " is in this file twice");
            }
            changed.add(id);
            rules.put(id, rule(id, rule, fields.text("reference").orElse("")));
        }
        fields.mappings("checks", CHECK_FIELDS).forEach(this::addCheck);
    }

    private Rule rule(String id, YamlFields fields, String reference) {
        Optional<Rule> old = Optional.ofNullable(rules.get(id));
        if (old.isEmpty() && !fields.has("match") && !fields.has("detector")) {
            throw fields.refusal("id", "there is no rule " + id + " to change, and a new rule needs \"match\"");
        }
        Role role = role(id, fields, old);
        Optional<CauseKind> kind = fields.choice("kind", KINDS).or(() -> old.map(Rule::kind));
        if (role.speaksAgainst() && kind.isEmpty()) {
            throw fields.missing("kind");
        }
        // A new role or pattern replaces what was said about the old one.
        Optional<Rule> sameRole = old.filter(_rule -> !fields.has("role") && role.fatal());
        Optional<Rule> samePattern = old.filter(_rule -> !fields.has("match"));
        Optional<Role> survived =
                fields.choice("survived", List.of(Role.WARNING, Role.NOISE)).or(() -> sameRole.map(Rule::survived));
        if (survived.isPresent() && !role.fatal()) {
            throw fields.refusal("survived", "\"survived\" is for a cause or a consequence");
        }

        Detector detector = fields.choice("detector", List.of(Detector.values()))
                .or(() -> samePattern.map(Rule::detector))
                .orElse(Detector.PATTERN);

        return new Rule(
                id,
                role,
                kind.orElse(null),
                fields.choice("layer", List.of(Layer.values()))
                        .or(() -> old.map(Rule::layer))
                        .orElse(Layer.TOOL),
                detector,
                fields.choice("bearing", List.of(Bearing.values()))
                        .or(() -> old.filter(_rule -> !fields.has("role")).map(Rule::bearing))
                        .orElse(Bearing.RESULT),
                detector.usesPattern()
                        ? fields.pattern("match")
                                .or(() -> old.map(Rule::match))
                                .orElseThrow(() -> fields.missing("match"))
                        : "",
                fields.pattern("unless").or(() -> samePattern.map(Rule::unless)).orElse(null),
                fields.has("levels")
                        ? fields.choices("levels", LEVELS)
                        : samePattern.map(Rule::levels).orElse(LEVELS),
                setting(fields, samePattern.map(Rule::setting).orElse(Rule.Setting.NONE)),
                fields.choice("specificity", List.of(Specificity.values()))
                        .or(() -> old.map(Rule::specificity))
                        .orElse(Specificity.NORMAL),
                survived.orElse(null),
                fields.has("explains")
                        ? fields.choices("explains", KINDS)
                        : old.map(Rule::explains).orElse(List.of()),
                fields.text("title").or(() -> old.map(Rule::title)).orElseThrow(() -> fields.missing("title")),
                fields.text("advice").or(() -> old.map(Rule::advice)).orElse("").strip(),
                fields.has("hints") ? hints(fields) : old.map(Rule::hints).orElse(List.of()),
                fields.text("reference").or(() -> old.map(Rule::reference)).orElse(reference),
                fields.has("examples")
                        ? fields.texts("examples")
                        : samePattern.map(Rule::examples).orElse(List.of()),
                fields.has("counterexamples")
                        ? fields.texts("counterexamples")
                        : samePattern.map(Rule::counterexamples).orElse(List.of()));
    }

    /** A muted fault becomes noise, so that the general layer does not report its line instead. */
    private Role role(String id, YamlFields fields, Optional<Rule> old) {
        Role role = fields.choice("role", List.of(Role.values()))
                .or(() -> old.map(Rule::role))
                .orElseThrow(() -> fields.missing("role"));
        if (!fields.flag("mute").orElse(false)) {
            return role;
        }
        if (!role.fatal() && role != Role.WARNING) {
            dropped.add(id);
        }
        return Role.NOISE;
    }

    private Rule.Setting setting(YamlFields fields, Rule.Setting old) {
        mentions.add(new Mention(fields, "after"));
        mentions.add(new Mention(fields, "unless-seen"));
        mentions.add(new Mention(fields, "until"));
        return new Rule.Setting(
                fields.text("after").orElse(old.after()),
                fields.has("unless-seen") ? fields.texts("unless-seen") : old.unlessSeen(),
                fields.has("until") ? fields.texts("until") : old.until(),
                fields.count("lines").orElse(old.lines()),
                fields.count("repeats").orElse(old.repeats()),
                fields.flag("restart").orElse(old.restart()),
                fields.flag("ends-attempt").orElse(old.endsAttempt()));
    }

    private List<Rule.Hint> hints(YamlFields fields) {
        List<Rule.Hint> hints = new ArrayList<>();
        for (YamlFields hint : fields.mappings("hints", List.of("seen", "advice"))) {
            mentions.add(new Mention(hint, "seen"));
            hints.add(
                    new Rule.Hint(hint.required("seen"), hint.required("advice").strip()));
        }
        return List.copyOf(hints);
    }

    private void addCheck(YamlFields fields) {
        List.of("when", "pass", "fail").forEach(name -> mentions.add(new Mention(fields, name)));
        if (!fields.has("pass") && !fields.has("all-equal")) {
            throw fields.refusal("name", "a check needs \"pass\" or \"all-equal\"");
        }
        CheckRule check = new CheckRule(
                fields.required("name"),
                fields.required("when"),
                fields.text("pass").orElse(null),
                fields.text("fail").orElse(null),
                fields.pattern("all-equal").orElse(null),
                fields.required("title"));
        checks.put(check.name(), check);
    }
}
