package io.jobsift.ingest.logs;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** What the name of a file says about it. */
public final class LogNames {
    private static final Pattern PACKING =
            Pattern.compile("(?i)(?:\\.(?:gz|zst|xz|bz2|lz4|lzma|z|zip|tar|tgz|txz|tbz2?|tzst|7z|rar|br|lzo?))+$");
    private static final Pattern LOG = Pattern.compile(
            "(?i)(?:.*[._-])?(?:log|txt|(?:std)?(?:out|err)(?:file)?|output|errors?)(?:[._-]?\\d[\\d._-]*)?"
                    + "|.*\\.(?:[oe](?:\\d[\\d.-]*)?|OU|ER|Rout)|log\\..*|lsf\\.[oe].*|logs");
    private static final Pattern OF_SLURM = Pattern.compile("slurm-\\d+(?:_\\d+)?\\.out");

    /** A compiler's program and objects, and Exodus's meshes. */
    private static final Pattern SHARED_WITH_DATA = Pattern.compile("(?i)(?:.*/)?a\\.out|.*\\.[oe]");

    private LogNames() {}

    /** Whether a path below a folder or in an archive is named like a job's output, and is not hidden. */
    public static boolean isLog(String below) {
        List<String> parts = Arrays.asList(below.split("/", -1));
        return parts.stream().noneMatch(LogNames::isHidden)
                && LOG.matcher(unpacked(parts.get(parts.size() - 1))).matches();
    }

    /** Whether programs or data commonly have such a name too. The file is then a log only if it holds text. */
    public static boolean isSharedWithData(String path) {
        return SHARED_WITH_DATA.matcher(unpacked(path)).matches();
    }

    /** Whether it is the name that Slurm gives a job's output by default. */
    public static boolean isSlurmDefault(String name) {
        return OF_SLURM.matcher(name).matches();
    }

    /** The name without endings such as {@code .tar.gz}. */
    public static String unpacked(String name) {
        return PACKING.matcher(name).replaceFirst("");
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") && !name.equals(".") && !name.equals("..");
    }
}
