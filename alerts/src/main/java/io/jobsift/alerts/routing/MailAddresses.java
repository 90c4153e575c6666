package io.jobsift.alerts.routing;

import io.jobsift.schemas.Report;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a job's mail goes. The owner chose the text, so only plain addresses get through. */
public final class MailAddresses {
    private static final Pattern PLAIN = Pattern.compile("[\\w.+'=-]{1,64}@[A-Za-z0-9.-]{1,253}");
    private static final int MOST = 5;

    private MailAddresses() {}

    /** Slurm's {@code --mail-user}, else the owner. Empty if neither makes an address. */
    public static List<InternetAddress> of(Report report, String domain) {
        List<InternetAddress> chosen = in(report.info().mailUser(), domain);
        return chosen.isEmpty() ? in(report.owner(), domain).stream().limit(1).toList() : chosen;
    }

    private static List<InternetAddress> in(@Nullable String list, String domain) {
        return Stream.ofNullable(list)
                .flatMap(Pattern.compile(",")::splitAsStream)
                .limit(MOST)
                .map(String::strip)
                .flatMap(name -> parse(name.contains("@") ? name : name + "@" + domain).stream())
                .toList();
    }

    public static Optional<InternetAddress> parse(String address) {
        try {
            return PLAIN.matcher(address).matches()
                    ? Optional.of(new InternetAddress(address, true))
                    : Optional.empty();
        } catch (AddressException malformed) {
            return Optional.empty();
        }
    }
}
