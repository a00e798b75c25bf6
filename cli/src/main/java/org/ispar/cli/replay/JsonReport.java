package org.ispar.cli.replay;

import java.io.OutputStream;
import java.util.Map;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.WorldJson;
import org.ispar.protocol.message.MessageType;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * {@code --json}: one line for the capture. Sessions are written as they end, so the totals come
 * after them.
 */
final class JsonReport implements Report {
    private static final int SCHEMA = 1;

    private final JsonLines lines;
    private final JsonGenerator json;

    JsonReport(Source source, OutputStream out) {
        lines = new JsonLines(out);
        json = lines.beginLine();
        json.writeNumberProperty("schema", SCHEMA);
        source.writeTo(json);
        json.writeArrayPropertyStart("sessions");
    }

    @Override
    public void onEnd(SessionReplay session) {
        var track = session.track();
        var fromServer = session.counts(Direction.FROM_SERVER);
        var fromClient = session.counts(Direction.FROM_CLIENT);
        json.writeStartObject();
        json.writeNumberProperty("session", track.index());
        json.writeStringProperty("client", track.client().toString());
        json.writeStringProperty("server", track.server().toString());
        json.writeObjectPropertyStart("messageCounts");
        writeCounts("s2c", fromServer.byOpcode());
        writeCounts("c2s", fromClient.byOpcode());
        json.writeEndObject();
        writeCounts("gameEventCounts", fromServer.byInnerType());
        writeCounts("gameActionCounts", fromClient.byInnerType());
        json.writeNumberProperty("unknownMessages", session.oddities().unknown());
        json.writeNumberProperty("malformedMessages", session.oddities().malformed());
        json.writeNumberProperty("incompleteMessages", track.incompleteMessages());
        json.writeNumberProperty("overlongMessages", session.oddities().overlong());
        WorldJson.write(json.writeName("world"), session.lastWorld());
        json.writeEndObject();
    }

    @Override
    public void finish(CaptureReplay replay, @Nullable String error) {
        json.writeEndArray();
        json.writeNumberProperty("frames", replay.frames());
        json.writeArrayPropertyStart("warnings");
        replay.warnings().forEach(json::writeString);
        json.writeEndArray();
        if (error != null) {
            json.writeStringProperty("error", error);
        }
        lines.endLine();
        lines.flush();
    }

    private void writeCounts(String key, Map<Integer, Long> counts) {
        json.writeObjectPropertyStart(key);
        counts.forEach((code, count) -> json.writeNumberProperty(MessageType.hex(code), count));
        json.writeEndObject();
    }
}
