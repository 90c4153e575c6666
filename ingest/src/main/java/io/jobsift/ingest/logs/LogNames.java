package io.jobsift.ingest.logs;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** What the name of a file says about it. */
public final class LogNames {
    private static final Pattern PACKING =
            Pattern.compile("(?i)(?:\\.(?:gz|zst|xz|bz2|lz4|lzma|z|zip|tar|tgz|txz|tbz2?|tzst|7z|rar|br|lzo?))+$");
    private static final Pattern LOG =
            Pattern.compile("(?i)(?:.*[._-])?(?:log|out|err|txt|output|error|stdout|stderr)(?:[._-]?\\d[\\d._-]*)?"
                    + "|.*\\.(?:[oe]\\d[\\d.-]*|OU|ER)|log\\..*|lsf\\.[oe].*|logs");

    private LogNames() {}

    /** Whether a path below a folder or in an archive is named like a job's output, and is not hidden. */
    public static boolean isLog(String below) {
        List<String> parts = Arrays.asList(below.split("/", -1));
        return parts.stream().noneMatch(LogNames::isHidden)
                && LOG.matcher(unpacked(parts.get(parts.size() - 1))).matches();
    }

    /** The name without endings such as {@code .tar.gz}. */
    public static String unpacked(String name) {
        return PACKING.matcher(name).replaceFirst("");
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") && !name.equals(".") && !name.equals("..");
    }
}
