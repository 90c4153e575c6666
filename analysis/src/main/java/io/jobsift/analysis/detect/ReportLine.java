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
    /** It begins a tool's report, or is a tracker's. */
    HEAD;

    private static final Pattern HEADS = Pattern.compile(
            "Sender: LSF System|Command being timed: |JobId=#|JobID ++\\w++ ++\\w|\\| NVIDIA-SMI |wandb:");

    /** Sites word their entries as they like, but from few words. */
    private static final String WORD =
            "(?:slurm|pbs|array|job|id|jobid|name|user|username|group|account|project|cluster|partition|queue|qos|state"
                    + "|submit|host|hostname|nodes?|nodelist|list|n?cpus?|cores?|n?gpus?|tasks|processes|threads|per|of"
                    + "|number|memory|mem|swap|disk|jobfs|walltime|turnaround|resources|service|units|details"
                    + "|max|maximum|average|total|delta|requested|reserved|allocated|used|utilized|efficiency)";

    private static final String OF_SITE = "(?i:" + WORD + "(?:[ _/]" + WORD + "){0,3}) *+:(?:\\s|$)"
            + "|\\p{Lu}\\S++ Cluster$|Job # for user |Acknowledgements:$|.{0,60} acknowledg\\w++ .{0,60}publications|-++ Epilog(?:ue)? -++$";
    private static final String OF_TIME = "#\\.#user #\\.#system |#inputs\\+#outputs |#\\.#u #\\.#s [#:.]++ ";
    private static final String OF_SACCT = "#\\S*+ .* (?:COMPLETED|RUNNING) #:#";
    private static final String OF_LSF = "Job (?:<.*> )?was (?:submitted from|executed on) host"
            + "|<.*> was used as the \\w++ directory|Your job looked like:|The output \\(if any\\) is above|PS:$"
            + "|Read file <.*> for std";
    private static final Pattern ENTRIES = Pattern.compile(String.join("|", OF_SITE, OF_TIME, OF_SACCT, OF_LSF));

    /** A label with its value, a row of a drawn table, a line of dashes, or LSF's word for a status of 0. */
    private static final Pattern FORMS =
            Pattern.compile("[A-Z%][\\w ()/%:#'-]{0,50}(?::\\s|=)|[|+].*[|+]$|[- ]++$|Successfully completed\\.$");

    static ReportLine of(String template) {
        if (HEADS.matcher(template).lookingAt()) {
            return HEAD;
        }
        if (ENTRIES.matcher(template).lookingAt()) {
            return ENTRY;
        }
        return FORMS.matcher(template).lookingAt() ? POSSIBLE : NO;
    }

    /** Whether it is a report's wherever it stands. */
    boolean isSure() {
        return this == ENTRY || this == HEAD;
    }
}
