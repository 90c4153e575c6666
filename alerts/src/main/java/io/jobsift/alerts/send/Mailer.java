package io.jobsift.alerts.send;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.jobsift.alerts.message.MailText;
import io.jobsift.alerts.routing.MailAddresses;
import io.jobsift.alerts.routing.Receiver;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;

/** Hands one mail to an SMTP server, once. A login only ever leaves this machine under TLS. */
public final class Mailer {
    private static final Set<String> THIS_MACHINE = Set.of("localhost", "127.0.0.1", "[::1]");

    /** Too large, or refused for its content. Other permanent answers blame the settings, and so every mail. */
    private static final Set<Integer> ABOUT_THE_MESSAGE = Set.of(550, 552, 554);

    private final URI server;
    private final InternetAddress from;
    private final Session session;

    public Mailer(Receiver receiver) {
        server = receiver.url();
        from = MailAddresses.parse(requireNonNull(receiver.from())).orElseThrow();
        boolean tls = server.getScheme().equalsIgnoreCase("smtps");
        boolean upgrade = !tls && !THIS_MACHINE.contains(server.getHost());
        boolean login = server.getUserInfo() != null;
        Properties settings = new Properties();
        settings.setProperty("mail.smtp.host", server.getHost());
        settings.setProperty(
                "mail.smtp.port", String.valueOf(server.getPort() > 0 ? server.getPort() : tls ? 465 : 25));
        settings.setProperty("mail.smtp.auth", String.valueOf(login));
        settings.setProperty("mail.smtp.ssl.enable", String.valueOf(tls));
        settings.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        settings.setProperty("mail.smtp.starttls.enable", String.valueOf(upgrade));
        settings.setProperty("mail.smtp.starttls.required", String.valueOf(upgrade && login));
        settings.setProperty("mail.smtp.sendpartial", "true");
        settings.setProperty("mail.from", from.getAddress());
        for (String wait : List.of("connectiontimeout", "timeout", "writetimeout")) {
            settings.setProperty("mail.smtp." + wait, String.valueOf(JsonPoster.PATIENCE.toMillis()));
        }
        session = Session.getInstance(settings);
    }

    /** @param patient an address that the server puts off, as greylisting does, is worth another try */
    public SendResult send(List<InternetAddress> to, MailText text, boolean patient) {
        try {
            MimeMessage message = new MimeMessage(session);
            message.setFrom(from);
            message.setRecipients(Message.RecipientType.TO, to.toArray(InternetAddress[]::new));
            message.setSubject(text.subject(), UTF_8.name());
            message.setHeader("Auto-Submitted", "auto-generated");
            message.setText(text.body(), UTF_8.name());
            if (server.getUserInfo() == null) {
                Transport.send(message);
            } else {
                String[] login = server.getUserInfo().split(":", 2);
                Transport.send(message, login[0], login.length > 1 ? login[1] : "");
            }
            return new SendResult.Delivered();
        } catch (MessagingException e) {
            return resultOf(e, patient);
        }
    }

    /** One owner's address, whatever is wrong with it, must not hold up the mail of all others for long. */
    private static SendResult resultOf(MessagingException failure, boolean patient) {
        if (failure instanceof AuthenticationFailedException) {
            return new SendResult.Failed("it refused the login", Duration.ZERO);
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SMTPAddressFailedException address) {
                String reason = "it answered " + address.getReturnCode() + " to the address " + address.getAddress();
                boolean noneSent = !(failure instanceof SMTPSendFailedException);
                return patient && noneSent && address.getReturnCode() < 500
                        ? new SendResult.Failed(reason, Duration.ZERO)
                        : new SendResult.Refused(reason);
            }
            if (cause instanceof SSLException) {
                return new SendResult.Failed("TLS failed: " + cause.getMessage(), Duration.ZERO);
            }
        }
        String reason =
                String.valueOf(failure.getMessage()).strip().lines().findFirst().orElse("");
        return failure instanceof SMTPSendFailedException answer
                        && answer.getCommand().equals(".")
                        && ABOUT_THE_MESSAGE.contains(answer.getReturnCode())
                ? new SendResult.Refused("it answered " + reason)
                : new SendResult.Failed(reason, Duration.ZERO);
    }
}
