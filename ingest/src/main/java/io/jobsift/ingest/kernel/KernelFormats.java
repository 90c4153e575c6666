package io.jobsift.ingest.kernel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of syslog files, {@code journalctl} and {@code dmesg}. */
public final class KernelFormats {
    private static final String ISO = "(\\d{4}-\\d\\d-\\d\\dT[\\d:.,]{8,18}(?:Z|[+-]\\d\\d:?\\d\\d))";
    private static final String BSD = "([A-Z][a-z]{2} [ \\d]?\\d \\d\\d:\\d\\d:\\d\\d)(?:\\.\\d+)?";
    private static final Pattern SYSLOG =
            Pattern.compile("(?:" + ISO + "|" + BSD + ") (\\S*[^\\s:]) ([^\\s:]+): ?(.*)", Pattern.DOTALL);
    private static final Pattern DMESG_ISO = Pattern.compile(ISO + " (.*)", Pattern.DOTALL);
    private static final Pattern DMESG_DATE =
            Pattern.compile("\\[[A-Z][a-z]{2} " + BSD + " (\\d{4})] (.*)", Pattern.DOTALL);
    private static final Pattern UPTIME =
            Pattern.compile("(?:<\\d+>)?\\[ *(\\d{1,10})\\.(\\d{6})] ?(.*)", Pattern.DOTALL);
    private static final DateTimeFormatter BSD_TIME = DateTimeFormatter.ofPattern("yyyy MMM d HH:mm:ss", Locale.US);

    private final ZoneId zone;
    private final Instant boot;

    /** @param boot when the clock of {@code dmesg} started */
    public KernelFormats(ZoneId zone, Instant boot) {
        this.zone = zone;
        this.boot = boot;
    }

    /** With this machine's time zone and boot time. */
    public static KernelFormats local() throws IOException {
        Path stat = Path.of("/proc/stat");
        long boot = (Files.exists(stat) ? Files.readAllLines(stat) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("btime "))
                        .mapToLong(line ->
                                Long.parseLong(line.substring("btime ".length()).strip()))
                        .findFirst()
                        .orElse(0);
        return new KernelFormats(ZoneId.systemDefault(), Instant.ofEpochSecond(boot));
    }

    /**
     * Empty for another program's line, and for one without a time, which could be laid at the wrong job's door.
     *
     * @param written about when, for formats that leave out the year
     */
    Optional<KernelLine> parse(String line, Instant written) {
        try {
            // dmesg puts a comma before its fractions, and no host or program after the time.
            Matcher dmesg = DMESG_ISO.matcher(line);
            if (dmesg.matches() && dmesg.group(1).contains(",")) {
                return Optional.of(new KernelLine(null, iso(dmesg.group(1)), dmesg.group(2)));
            }
            Matcher syslog = SYSLOG.matcher(line);
            return syslog.matches() ? syslog(syslog, written) : dmesg(line);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private Optional<KernelLine> syslog(Matcher line, Instant written) {
        if (!line.group(4).equals("kernel")) {
            return Optional.empty();
        }
        Instant time = line.group(1) == null ? latest(line.group(2), written) : iso(line.group(1));
        Matcher uptime = UPTIME.matcher(line.group(5));
        return Optional.of(new KernelLine(line.group(3), time, uptime.matches() ? uptime.group(3) : line.group(5)));
    }

    private Optional<KernelLine> dmesg(String line) {
        Matcher dated = DMESG_DATE.matcher(line);
        if (dated.matches()) {
            return Optional.of(
                    new KernelLine(null, inYear(Integer.parseInt(dated.group(2)), dated.group(1)), dated.group(3)));
        }
        Matcher uptime = UPTIME.matcher(line);
        if (!uptime.matches()) {
            return Optional.empty();
        }
        Instant time =
                boot.plusSeconds(Long.parseLong(uptime.group(1))).plusNanos(Long.parseLong(uptime.group(2)) * 1000);
        return Optional.of(new KernelLine(null, time, uptime.group(3)));
    }

    private static Instant iso(String text) {
        return OffsetDateTime.parse(text.replace(',', '.').replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2"))
                .toInstant();
    }

    private Instant latest(String text, Instant written) {
        Instant limit = written.plus(Duration.ofDays(1));
        int year = limit.atZone(zone).getYear();
        Instant time = inYear(year, text);
        return time.isAfter(limit) ? inYear(year - 1, text) : time;
    }

    private Instant inYear(int year, String text) {
        return LocalDateTime.parse(year + " " + text.replace("  ", " "), BSD_TIME)
                .atZone(zone)
                .toInstant();
    }
}
