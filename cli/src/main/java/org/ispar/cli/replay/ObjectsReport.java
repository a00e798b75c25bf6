package org.ispar.cli.replay;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.capture.file.CaptureClock;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.cli.replay.SeenObjects.SeenObject;
import org.ispar.commands.json.AppraisalJson;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.WorldJson;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.Mentions;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** {@code --objects}: a line for each object that a session ever saw, as it last was. */
final class ObjectsReport implements ReplayReport.ByMessage {
    private final CaptureLocation source;
    private final JsonLines lines;
    private final ReplayFilter search;
    private final CaptureClock clock;
    private final Map<SessionReplay, SeenObjects> sessions = new HashMap<>();

    ObjectsReport(
            CaptureLocation source, OutputStream out, CaptureClock clock, ReplayFilter search) {
        this.clock = clock;
        this.source = source;
        this.lines = new JsonLines(out);
        this.search = search;
    }

    @Override
    public void onStart(SessionReplay session) {
        session.world().listen(sightingsOf(session)::note);
    }

    @Override
    public void onMessage(
            SessionReplay session,
            Direction direction,
            Decoded<?> message,
            long frame,
            long nanos) {
        var seenObjects = sightingsOf(session);
        if (message instanceof Decoded.Known<?> known
                && known.message() instanceof EventMessage envelope
                && envelope.event() instanceof AppraisalResult result) {
            seenObjects.noteAppraisal(result);
        }
        if (!search.opcodes().isEmpty() && search.matchesType(message.type())) {
            Mentions.in(message).guids().forEach(seenObjects::mark);
        }
        seenObjects.follow(session.world().snapshot(), clock.dateOf(frame, nanos));
    }

    @Override
    public void onEnd(SessionReplay session) {
        sightingsOf(session).finish(session.world().snapshot());
        sessions.remove(session);
    }

    @Override
    public void finish(CaptureReplay replay, @Nullable String error) {
        lines.flush();
    }

    private SeenObjects sightingsOf(SessionReplay session) {
        return sessions.computeIfAbsent(
                session,
                _ -> new SeenObjects(session.world().snapshot(), seen -> write(session, seen)));
    }

    private void write(SessionReplay session, SeenObject seen) {
        if ((!search.opcodes().isEmpty() && !seen.isMarked())
                || !search.matchesAnyGuid(List.of(seen.guid()))
                || !search.content()
                        .matchesClass(seen.object().map(ClientObject::weenieClass).orElse(null))
                || !search.content().matchesLandblock(seen.landblock())
                || !search.content().matchesDate(seen.date().orElse(null))
                || !search.matchesAnyText(texts(seen))) {
            return;
        }
        lines.line(json -> {
            source.writeTo(json, session);
            seen.object()
                    .ifPresentOrElse(
                            object -> WorldJson.writeObject(json, object, seen.entity()),
                            () -> json.writeStringProperty("guid", seen.guid().toString()));
            seen.date()
                    .ifPresent(date -> json.writeStringProperty("date", CaptureDates.text(date)));
            seen.vendor()
                    .ifPresent(vendor -> json.writeStringProperty("vendor", vendor.toString()));
            seen.appraisal()
                    .ifPresent(appraisal ->
                            AppraisalJson.write(json.writeName("appraisal"), appraisal));
        });
    }

    private static List<String> texts(SeenObject seen) {
        var values = new ArrayList<Object>();
        seen.object()
                .ifPresent(object -> {
                    values.add(object.name());
                    values.addAll(object.properties().values());
                });
        seen.appraisal().ifPresent(appraisal -> values.addAll(appraisal.properties().values()));
        return values.stream().filter(String.class::isInstance).map(String.class::cast).toList();
    }
}
