package org.ispar.cli.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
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
final class JsonReport implements ReplayReport.BySession<byte[]> {
    private static final int SCHEMA = 1;

    private final OutputStream out;
    private final JsonLines lines;
    private final JsonGenerator json;
    private boolean hasSession;

    JsonReport(CaptureLocation source, OutputStream out) {
        this.out = out;
        lines = new JsonLines(out);
        json = lines.beginLine();
        json.writeNumberProperty("schema", SCHEMA);
        source.writeTo(json);
        json.writeArrayPropertyStart("sessions");
        lines.flush();
    }

    @Override
    public byte[] describe(SessionReplay ended) {
        return JsonLines.utf8(into -> write(into, ended));
    }

    /** The sessions are JSON already, so they go past the generator, which has nothing buffered. */
    @Override
    public void print(byte[] session) {
        try {
            if (hasSession) {
                out.write(',');
            }
            out.write(session);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        hasSession = true;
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

    private static void write(JsonGenerator json, SessionReplay session) {
        var track = session.track();
        var fromServer = session.counts(Direction.FROM_SERVER);
        var fromClient = session.counts(Direction.FROM_CLIENT);
        json.writeStartObject();
        json.writeNumberProperty("session", track.index());
        json.writeStringProperty("client", track.client().toString());
        json.writeStringProperty("server", track.server().toString());
        json.writeObjectPropertyStart("messageCounts");
        writeCounts(json, "s2c", fromServer.byOpcode());
        writeCounts(json, "c2s", fromClient.byOpcode());
        json.writeEndObject();
        writeCounts(json, "gameEventCounts", fromServer.byInnerType());
        writeCounts(json, "gameActionCounts", fromClient.byInnerType());
        json.writeNumberProperty("unknownMessages", session.decodeProblems().unknown());
        json.writeNumberProperty("malformedMessages", session.decodeProblems().malformed());
        json.writeNumberProperty("incompleteMessages", track.incompleteMessages());
        json.writeNumberProperty("overlongMessages", session.decodeProblems().overlong());
        WorldJson.write(json.writeName("world"), session.lastWorld());
        json.writeEndObject();
    }

    private static void writeCounts(JsonGenerator json, String key, Map<Integer, Long> counts) {
        json.writeObjectPropertyStart(key);
        counts.forEach((code, count) -> json.writeNumberProperty(MessageType.hex(code), count));
        json.writeEndObject();
    }
}
