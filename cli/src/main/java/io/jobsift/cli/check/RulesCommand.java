package io.jobsift.cli.check;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.RuleExamples;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.analysis.template.Messages;
import io.jobsift.cli.common.RulesOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import io.jobsift.stack.settings.RuleFolders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Look at the rules, and test a site's own.",
        subcommands = {RulesCommand.ListRules.class, RulesCommand.TestRules.class, RulesCommand.ExplainLine.class})
final class RulesCommand {
    private RulesCommand() {}

    /** A rule as {@code --json} shows it. */
    record Listed(
            String id,
            Role role,
            @Nullable CauseKind kind,
            @Nullable Role survived,
            String match,
            String title,
            String advice,
            String reference,
            List<String> examples) {
        static Listed of(Rule rule) {
            return new Listed(
                    rule.id(),
                    rule.role(),
                    rule.kind(),
                    rule.survived(),
                    rule.match(),
                    rule.title(),
                    rule.advice(),
                    rule.reference(),
                    rule.examples());
        }
    }

    private static String kind(Rule rule) {
        return rule.kind() == null ? "-" : rule.kind().label();
    }

    @Command(name = "list", description = "List the rules in force.")
    static final class ListRules implements Runnable {
        @Parameters(arity = "0..1", paramLabel = "PREFIX", description = "Only rules whose id begins so, such as nccl.")
        private String prefix = "";

        @Option(names = "--json", description = "Print each rule as one line of JSON.")
        private boolean json;

        @Mixin
        private RulesOption rules;

        @Override
        public void run() {
            List<Rule> chosen = rules.engine().rules().stream()
                    .filter(rule -> rule.id().startsWith(prefix))
                    .toList();
            if (chosen.isEmpty()) {
                throw new UserError("No rule's id begins with " + prefix + ". \"jobsift rules list\" lists them all.");
            }
            for (Rule rule : chosen) {
                if (json) {
                    Terminal.printJson(Listed.of(rule));
                } else {
                    Terminal.out()
                            .printf(
                                    "%-38s %-11s %-12s %s%n",
                                    rule.id(), rule.role().label(), kind(rule), Terminal.safe(rule.title()));
                }
            }
        }
    }

    @Command(name = "test", description = "Run the examples of a site's rules. The status is 20 if one fails.")
    static final class TestRules implements Callable<Integer> {
        private static final int FAILED = 20;

        @Parameters(paramLabel = "DIR", description = "A folder of rule files, or one file.")
        private Path folder;

        @Option(names = "--json", description = "Print each rule's result as one line of JSON.")
        private boolean json;

        record Result(String id, boolean passed, List<String> failures) {}

        @Override
        public Integer call() {
            List<RuleFile> files = RuleFolders.read(folder);
            Engine engine = Engine.withSiteRules(files);
            List<Rule> tested = RuleExamples.rulesOf(files);
            int failed = 0;
            for (Rule rule : tested) {
                List<String> failures = RuleExamples.failures(engine, rule);
                failed += failures.isEmpty() ? 0 : 1;
                if (json) {
                    Terminal.printJson(new Result(rule.id(), failures.isEmpty(), failures));
                } else {
                    failures.stream().map(Terminal::safe).forEach(Terminal.out()::println);
                }
            }
            if (!json) {
                Terminal.out().println((tested.size() - failed) + " of " + tested.size() + " rules pass.");
            }
            return failed == 0 ? 0 : FAILED;
        }
    }

    @Command(name = "explain", description = "Show how a line is read, and which rule it counts under.")
    static final class ExplainLine implements Runnable {
        @Parameters(
                paramLabel = "LINE",
                description = "The line as the log has it. Put -- before one that begins with a dash.")
        private String line;

        @Option(names = "--json", description = "Print the answer as one line of JSON.")
        private boolean json;

        @Mixin
        private RulesOption rules;

        record Explanation(String message, String template, List<Listed> rules) {}

        @Override
        public void run() {
            List<Rule> matched = rules.engine().explain(line);
            if (json) {
                Terminal.printJson(new Explanation(
                        Messages.of(line),
                        Messages.template(line),
                        matched.stream().map(Listed::of).toList()));
                return;
            }
            print("Message", Messages.of(line));
            print("Template", Messages.template(line));
            if (matched.isEmpty()) {
                print("Rule", "none matches");
            }
            for (Rule rule : matched) {
                String survived =
                        rule.survived() == null ? "" : "; " + rule.survived().label() + " if the job outlives it";
                Terminal.out().println();
                print(
                        "Rule",
                        rule.id() + " (" + rule.role().label() + (rule.kind() == null ? "" : ", " + kind(rule))
                                + survived + ")");
                print("Means", rule.title());
                print("Pattern", rule.match());
                print("Next", rule.advice());
                print("See", rule.reference());
            }
        }

        private static void print(String label, String text) {
            if (!text.isEmpty()) {
                Terminal.out().printf("%-10s%s%n", label, Terminal.safe(text));
            }
        }
    }
}
