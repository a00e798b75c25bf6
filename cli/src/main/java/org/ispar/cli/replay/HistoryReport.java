package org.ispar.cli.replay;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.commands.json.HistoryJson;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.text.HistoryText;
import org.ispar.commands.text.SafeText;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/** {@code --history}: what happened to one object, in each session that knew it. */
final class HistoryReport implements Report {
    private final Source source;
    private final OutputStream out;
    private final ObjectGuid guid;
    private final boolean asJson;
    private final Runnable onFound;

    HistoryReport(
            Source source, OutputStream out, ObjectGuid guid, boolean asJson, Runnable onFound) {
        this.source = source;
        this.out = out;
        this.guid = guid;
        this.asJson = asJson;
        this.onFound = onFound;
    }

    @Override
    public void onEnd(SessionReplay session) {
        var entries = session.world().history().of(guid);
        if (entries.isEmpty()) {
            return;
        }
        onFound.run();
        if (asJson) {
            var lines = new JsonLines(out);
            lines.line(json -> {
                source.writeTo(json, session);
                json.writeStringProperty("guid", guid.toString());
                HistoryJson.write(json.writeName("history"), entries);
            });
            lines.flush();
        } else {
            var text = new PrintWriter(out, false, StandardCharsets.UTF_8);
            text.println(
                    guid
                            + " in "
                            + SafeText.escape(source.toString())
                            + ", as "
                            + session.track().client()
                            + " saw it");
            HistoryText.lines(entries).forEach(text::println);
            text.flush();
        }
    }

    @Override
    public void finish(CaptureReplay replay, @Nullable String error) {}
}
