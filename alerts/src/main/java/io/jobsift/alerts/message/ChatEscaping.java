package io.jobsift.alerts.message;

import java.util.regex.Pattern;

/**
 * Makes log text harmless in chat. All receivers get it so, since webhooks and Alertmanager pass text on to chat too.
 */
final class ChatEscaping {
    private static final Pattern MENTION = Pattern.compile("(?<![A-Za-z0-9])@");
    private static final Pattern WEB_HOST = Pattern.compile("(?i)\\b(www)\\.");

    private ChatEscaping() {}

    /** No mention, no markup that labels a link, and no address that a client would turn into one. */
    static String text(String text) {
        String plain =
                text.replace('<', '‹').replace('>', '›').replace("](", "] (").replace("://", "[:]//");
        return WEB_HOST.matcher(MENTION.matcher(plain).replaceAll("＠")).replaceAll("$1[.]");
    }
}
