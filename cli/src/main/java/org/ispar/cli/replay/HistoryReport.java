package org.ispar.cli.replay;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.commands.json.HistoryJson;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.text.HistoryText;
import org.ispar.commands.text.SafeText;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/** {@code --history}: what happened to one object, in each session that knew it. */
final class HistoryReport implements ReplayReport.BySession<List<String>> {
    private final CaptureLocation source;
    private final PrintWriter out;
    private final ObjectGuid guid;
    private final boolean asJson;
    private final Runnable onFound;

    HistoryReport(
            CaptureLocation source,
            OutputStream out,
            ObjectGuid guid,
            boolean asJson,
            Runnable onFound) {
        this.source = source;
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.guid = guid;
        this.asJson = asJson;
        this.onFound = onFound;
    }

    @Override
    public List<String> describe(SessionReplay ended) {
        var entries = ended.world().history().of(guid);
        if (entries.isEmpty()) {
            return List.of();
        }
        onFound.run();
        if (asJson) {
            return List.of(
                    JsonLines.text(json -> {
                        json.writeStartObject();
                        source.writeTo(json, ended);
                        json.writeStringProperty("guid", guid.toString());
                        HistoryJson.write(json.writeName("history"), entries);
                        json.writeEndObject();
                    }));
        }
        var lines = new ArrayList<>(HistoryText.lines(entries));
        lines.addFirst(
                guid
                        + " in "
                        + SafeText.escape(source.toString())
                        + ", as "
                        + ended.track().client()
                        + " saw it");
        return lines;
    }

    @Override
    public void print(List<String> lines) {
        var ending = asJson ? "\n" : System.lineSeparator();
        lines.forEach(line -> out.print(line + ending));
        out.flush();
    }

    @Override
    public void finish(CaptureReplay replay, @Nullable String error) {}
}
