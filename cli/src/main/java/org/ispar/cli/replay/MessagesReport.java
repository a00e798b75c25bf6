package org.ispar.cli.replay;

import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ispar.capture.file.CaptureClock;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.commands.json.JsonFields;
import org.ispar.commands.json.JsonLines;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.MessageReport;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** {@code --messages}: a line for each message, in the order in which they are applied. */
final class MessagesReport implements ReplayReport.ByMessage {
    private final CaptureLocation source;
    private final JsonLines lines;
    private final ReplayFilter search;
    private final CaptureClock clock;
    private final Map<SessionReplay, WorldSnapshot> worldsBefore = new HashMap<>();

    MessagesReport(
            CaptureLocation source, OutputStream out, CaptureClock clock, ReplayFilter search) {
        this.clock = clock;
        this.source = source;
        this.lines = new JsonLines(out);
        this.search = search;
    }

    @Override
    public void onMessage(
            SessionReplay session,
            Direction direction,
            Decoded<?> message,
            long frame,
            long nanos) {
        var date = clock.dateOf(frame, nanos);
        var world = session.world().snapshot();
        var before = Objects.requireNonNullElse(worldsBefore.put(session, world), world);
        if (!search.matches(message, date, before, world)) {
            return;
        }
        lines.line(json -> {
            source.writeTo(json, session);
            json.writeNumberProperty("frame", frame);
            json.writeName("time").writeNumber(Seconds.exact(nanos));
            if (date != null) {
                json.writeStringProperty("date", CaptureDates.text(date));
            }
            json.writeStringProperty(
                    "direction", direction == Direction.FROM_SERVER ? "s2c" : "c2s");
            MessageReport.write(new JsonFields(json), message);
        });
    }

    @Override
    public void onEnd(SessionReplay session) {
        worldsBefore.remove(session);
    }

    @Override
    public void finish(CaptureReplay replay, @Nullable String error) {
        lines.flush();
    }
}
