package io.jobsift.analysis.detect;

import java.util.regex.Pattern;

/**
 * Whether a line is part of a report on where a job ran and what it used. A site, a scheduler or {@code time} prints one
 * whatever became of the program.
 */
public enum ReportLine {
    NO,
    /** It has the form of a report's line, which a program's own lines have too. */
    POSSIBLE,
    /** It names something that only reports speak of. */
    ENTRY,
    /** It shows a tool's report by itself, and any count in it is no progress. */
    PROOF;

    private static final String OF_SACCT =
            "JobID ++\\w++ ++\\w|#(?:_#)?+(?:\\.(?:bat|ext)[a-z]*+\\+?+ |(?:\\.#)?+ .* (?:COMPLETED|RUNNING)(?: #:#|$))";
    private static final Pattern OF_TOOLS =
            Pattern.compile("Sender: LSF System|Command being timed: |Performance counter stats for |"
                    + "JobId=#|\\| NVIDIA-SMI |wandb:|" + OF_SACCT);

    /** Sites word their entries as they like, but from few words. In lower case, one may be a program's name. */
    private static final String WORD =
            "(?:slurm|pbs|array|job|id|jobid|name|user|username|group|account|project|cluster|partition|queue|qos|state"
                    + "|submit|host|hostname|nodes?|nodelist|list|n?cpus?|cores?|n?gpus?|tasks|processes|threads|per|of"
                    + "|number|memory|mem|swap|disk|jobfs|walltime|turnaround|resources|service|units|details"
                    + "|max|maximum|average|total|delta|requested|reserved|allocated|used|utilized|efficiency)";

    private static final String OF_SITE = "(?=[A-Z])(?i:" + WORD + "(?:[ _/]" + WORD + "){0,3}) *+:(?:\\s|$)"
            + "|\\p{Lu}\\S++ Cluster$|Job # for user |Acknowledgements:$"
            + "|-++ Epilog(?:ue)? -++$";
    private static final String OF_TIME = "#\\.#user #\\.#system |#inputs\\+#outputs |#\\.#u #\\.#s [#:.]++ ";
    private static final String OF_LS = "[-dl](?:[-r][-w][-xsStT]){3}[.+]?+ #|total #(?:\\.#)?+[KMG]?+$";
    private static final String OF_LSF = "Job (?:<.*> )?was (?:submitted from|executed on) host"
            + "|<.*> was used as the \\w++ directory|Your job looked like:|The output \\(if any\\) is above|PS:$"
            + "|Read file <.*> for std";
    private static final Pattern ENTRIES = Pattern.compile(String.join("|", OF_SITE, OF_TIME, OF_LS, OF_LSF));

    /** A label with its value, a row of a drawn table or of perf's, a line of dashes, or LSF's word for a status of 0. */
    private static final Pattern FORMS = Pattern.compile(
            "[A-Z%][\\w ()/%:#'-]{0,50}(?::\\s|=)|[|+].*[|+]$|[- ]++$|Successfully completed\\.$"
                    + "|(?:[#,.]++|<not \\w++>) ++(?:(?:msec )?+[\\w:/#-]++(?: ++[#(].*)?+|seconds (?:time elapsed|user|sys))$");

    static ReportLine of(String template) {
        if (OF_TOOLS.matcher(template).lookingAt()) {
            return PROOF;
        }
        if (ENTRIES.matcher(template).lookingAt()) {
            return ENTRY;
        }
        return FORMS.matcher(template).lookingAt() ? POSSIBLE : NO;
    }

    /** Whether it is a report's wherever it stands. */
    boolean isSure() {
        return this == ENTRY || this == PROOF;
    }
}
