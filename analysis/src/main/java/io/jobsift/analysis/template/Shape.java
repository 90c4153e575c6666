package io.jobsift.analysis.template;

import io.jobsift.analysis.text.Texts;
import java.util.List;
import java.util.regex.Pattern;

/** What a message is in a log's structure, whichever tool printed it. It follows from the template alone. */
public enum Shape {
    ORDINARY,
    /** An echoed command or quoted source code. */
    ECHO,
    /** A script's comment, a banner's line or an item of advice. It shows no work. */
    COMMENT,
    /** The start of a script that LSF's report quotes, up to the next ruler. */
    SCRIPT_START,
    /** The start of a command that Nextflow's report quotes, in the indented lines that follow. */
    COMMAND_START,
    /** The end of R's greeting, after which it echoes each line of its script behind a prompt. */
    SESSION_START,
    /** A line of dashes or the like, which may open or close a box, and ends a quoted script. */
    RULER,
    TRACEBACK_START,
    /** Python's {@code File "…", line N}, or the same in a box of the Rich library. */
    PYTHON_FRAME,
    /** Python's word that the next traceback continues the last. */
    CHAIN,
    /** The next traceback is one that the program went on from. */
    EXCUSE,
    /** The next traceback ends a thread or a task, not the process. */
    THREAD,
    /** The heading of another language's stack, whose frames are indented below it. */
    STACK_START,
    /** A frame of a native, JVM or Node backtrace. */
    FRAME;

    private static final int SHORTEST_RULER = 20;

    /** A command is no mark, label, complaint or sentence, and no plus sign closes it. */
    private static final Pattern NO_COMMAND = Pattern.compile(
            "\\+++ ++(?:[-+>*!|]|.* \\++$|\\w++::|\\w\\S*+(?<=:) |[A-Z][a-z]*+:? [a-z]++(?:[ :.!]|$)|(?i:"
                    + ErrorStarts.INABILITY + ") )");

    /** No statement begins with a capital and three more plain words. */
    private static final Pattern SENTENCE = Pattern.compile("[A-Z][a-z]*+(?: [a-z]++){3} ");

    private static final Pattern LOGGER_CALL = Pattern.compile("logg(?:er|ing)\\.[\\w.]++\\((?!#\\))");
    private static final List<String> CODE_STARTS = List.of(
            "+ ",
            "++ ",
            "+++ ",
            "echo ",
            "printf ",
            "printf(",
            "fprintf(",
            "print(",
            "print *",
            "raise ",
            "throw ",
            "if (",
            "if [",
            "elif ",
            "grep ",
            "egrep ",
            "std::cerr",
            "std::cout",
            "write(",
            "write (",
            "// ",
            ". * ",
            ". // ",
            ". capture ",
            ". display \"",
            ". di \"",
            "/* ",
            "except ",
            "assert(",
            "trap ",
            "export ",
            "#SBATCH",
            "#PBS",
            "#BSUB",
            "#include",
            "#define",
            "#%Module",
            "#!/",
            "│",
            "└ @ ",
            "# | ",
            "warnings.warn(",
            "sys.exit(",
            "def ",
            "call ");
    /** What a shell says of a background job, after its number and the plus sign of the current one. */
    private static final List<String> JOB_STATES = List.of(
            "Exit #",
            "Killed ",
            "Abort",
            "Segmentation ",
            "Bus error",
            "Illegal ",
            "Floating ",
            "Terminated ",
            "Hangup ",
            "Cputime ",
            "CPU time ",
            "Filesize ",
            "File size ",
            "Stopped ",
            "Suspended ");

    private static final List<String> ACTIONS = List.of("call ", "export ", "write(", "write (");
    private static final List<String> CODE_PARTS =
            List.of("echo \"", "echo '", " <- ", "printf(\"", "printf(stderr", "| grep ");
    private static final List<String> CODE_ENDS = List.of(");", "; }", ") {", "; then", "; fi", "; do");
    private static final List<String> FRAME_STARTS =
            List.of("[ #] ", "[#] ", "## ", "frame ##:", "# #  ", "# # /", "@ #", "at java.");
    private static final List<String> STACKS = List.of(
            "Stacktrace:",
            "Stack trace:",
            "stack traceback:",
            "stack backtrace:",
            "Backtrace:",
            "Traceback:",
            "Call stack:");
    private static final List<String> THREADS =
            List.of("Exception in thread ", "Exception in callback ", "Task exception was never retrieved");

    private static final List<String> EXCUSES =
            List.of("Exception ignored ", "--- Logging error ---", "Error in atexit._run_exitfuncs");

    /** {@code hash} says that the message begins with a {@code #} of its own, not with a mask. */
    public static Shape of(String template, boolean hash) {
        if (template.isEmpty()) {
            return ORDINARY;
        }
        if (isRuler(template)) {
            return RULER;
        }
        if (template.contains("most recent call ") && !template.startsWith("Exception raised")) {
            return TRACEBACK_START;
        }
        boolean boxedFrame = template.startsWith("│ ") && template.contains(".py:") && template.contains(" in ");
        if (boxedFrame || (template.startsWith("File \"") && template.contains(", line "))) {
            return PYTHON_FRAME;
        }
        if (template.startsWith("During handling of the above")
                || template.startsWith("The above exception was the direct")) {
            return CHAIN;
        }
        if (Texts.startsWithAny(template, EXCUSES) || isSkippedStartUpFile(template)) {
            return EXCUSE;
        }
        if (headsThread(template)) {
            return THREAD;
        }
        if (STACKS.contains(template)) {
            return STACK_START;
        }
        if (ErrorStarts.isLabelled(template)) {
            return ORDINARY;
        }
        if (isFrame(template) && !ErrorStarts.complains(template)) {
            return FRAME;
        }
        if (template.startsWith("# LSBATCH: User input")) {
            return SCRIPT_START;
        }
        if (template.equals("Type 'q()' to quit R.")) {
            return SESSION_START;
        }
        if (template.equals("Command executed:")) {
            return COMMAND_START;
        }
        if (isCode(template) && !ErrorStarts.complains(template)) {
            return ECHO;
        }
        return (hash && template.startsWith("# ")) || isBullet(template) ? COMMENT : ORDINARY;
    }

    /** Whether it says that the process outlives the traceback below. */
    public boolean goesOn() {
        return this == EXCUSE || this == THREAD;
    }

    /** The JVM quotes its thread's name. The wandb library has a heading of its own for its threads. */
    private static boolean headsThread(String template) {
        return (Texts.startsWithAny(template, THREADS) && !template.startsWith("Exception in thread \""))
                || (template.startsWith("Thread ") && template.endsWith("Thread:"));
    }

    /** Python reads each package's {@code .pth} file as it starts, and goes on if one raises an exception. */
    private static boolean isSkippedStartUpFile(String template) {
        return template.startsWith("Error processing line ") && template.endsWith(".pth:");
    }

    private static boolean isBullet(String template) {
        return template.startsWith("* ")
                && !template.contains(":")
                && !template.endsWith("*")
                && !template.contains("ERROR");
    }

    private static boolean isRuler(String template) {
        char first = template.charAt(0);
        return template.length() >= SHORTEST_RULER
                && "-=*%#_".indexOf(first) >= 0
                && template.chars().allMatch(c -> c == first);
    }

    private static boolean isFrame(String template) {
        boolean numbered = Texts.startsWithAny(template, FRAME_STARTS);
        boolean address =
                template.endsWith("[#]") && (numbered || template.endsWith(")[#]") || template.endsWith(") [#]"));
        boolean jvm = template.startsWith("at ") && template.endsWith(")") && template.indexOf(' ', 3) < 0;
        boolean node = template.startsWith("at ") && (template.endsWith(":#:#)") || template.endsWith(":#:#"));
        boolean symbol = template.startsWith("# # ") && template.contains("()");
        boolean intel = template.contains(" # ")
                && (template.endsWith("Unknown") || template.endsWith(".F#") || template.endsWith(".f#"));
        return address
                || intel
                || jvm
                || node
                || symbol
                || template.endsWith(" (unknown line)")
                || isPerlFrame(template)
                || (numbered && (template.contains(" in ") || template.contains("/") || template.contains("(")));
    }

    /** A call with its arguments, and its place. */
    private static boolean isPerlFrame(String template) {
        return template.contains(") called at ")
                && template.contains("::")
                && template.indexOf('(') < template.indexOf(' ');
    }

    private static boolean isCode(String template) {
        if (Texts.startsWithAny(template, CODE_STARTS)
                || (template.startsWith("logg") && LOGGER_CALL.matcher(template).lookingAt())) {
            // A table's row or a box's line may begin like an echoed command, and a C++ runtime's report like a
            // statement.
            return !NO_COMMAND.matcher(template).lookingAt()
                    && !(template.startsWith("+ ")
                            && Texts.startsWithAny(template.substring(1).stripLeading(), JOB_STATES))
                    && !isCallsError(template)
                    && !template.startsWith("call to ")
                    && !isFailedAction(template);
        }
        // Stata reports an error as "r(601);".
        return (Texts.containsAny(template, CODE_PARTS) && !template.startsWith("Error"))
                || (Texts.endsWithAny(template, CODE_ENDS)
                        && !hasBareColon(template)
                        && !SENTENCE.matcher(template).lookingAt()
                        && !template.equals("r(#);"));
    }

    /** Such as {@code export to NetCDF failed}, which begins with a word of the shell's or of Fortran's. */
    private static boolean isFailedAction(String template) {
        return Texts.startsWithAny(template, ACTIONS)
                && template.contains(" failed")
                && !Texts.hasAny(template, c -> c == '"' || c == '\'');
    }

    /** Such as perror's {@code write(): No space left on device} and Perl's {@code print() on closed filehandle}. */
    private static boolean isCallsError(String template) {
        int call = Math.max(template.indexOf("): "), template.indexOf("() on ") + 1);
        return call > 0
                && template.lastIndexOf('(', call) == template.indexOf('(')
                && template.lastIndexOf(' ', template.indexOf('(')) < 0;
    }

    /** A message that quotes a statement says something first; code has "text: " only inside its strings. */
    private static boolean hasBareColon(String template) {
        boolean quoted = false;
        for (int i = 1; i < template.length() - 1; i++) {
            quoted ^= template.charAt(i) == '"';
            if (!quoted && template.startsWith(": ", i) && template.charAt(i - 1) != ' ') {
                return true;
            }
        }
        return false;
    }
}
