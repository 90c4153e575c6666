package io.jobsift.alerts.message;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A message for an incoming webhook. Log text is in plain-text blocks, and the only link is jobsift's own. */
record SlackFormat(PageLinks links) implements PayloadFormat {
    @Override
    public byte[] body(IncidentChange change, Instant now) {
        Incident incident = change.incident();
        String heading = incident.status().name() + ": " + incident.scope().label() + " incident, "
                + incident.kind().label();
        String text = ChatEscaping.text(incident.text());
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.of("mrkdwn", "<" + escape(links.of(incident)) + "|" + heading + ">"));
        blocks.add(Block.of("plain_text", text));
        if (incident.suggestion() != null && incident.status() == Incident.Status.FIRING) {
            blocks.add(Block.of("plain_text", "Consider: " + ChatEscaping.text(incident.suggestion())));
        }
        return Json.bytes(new Message(escape(heading + ". " + text), false, false, blocks));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;");
    }

    /** {@code text} is what notifications show, and what services without blocks show. */
    record Message(String text, boolean mrkdwn, boolean unfurlLinks, List<Block> blocks) {}

    record Block(String type, Text text) {
        static Block of(String textType, String text) {
            return new Block("section", new Text(textType, text));
        }
    }

    record Text(String type, String text) {}
}
