package org.ispar.commands.json;

import java.util.List;
import org.ispar.commands.text.Names;
import org.ispar.world.history.HistoryEntry;
import tools.jackson.core.JsonGenerator;

/** An object's history as JSON. */
public final class HistoryJson {
    private HistoryJson() {}

    /** Writes one array, oldest entry first, with times in seconds. */
    public static void write(JsonGenerator json, List<HistoryEntry> entries) {
        json.writeStartArray();
        for (var entry : entries) {
            json.writeStartObject();
            json.writeNumberProperty("time", entry.time().toMillis() / 1000.0);
            json.writeStringProperty("kind", Names.key(entry.kind()));
            entry.message().ifPresent(message -> json.writeStringProperty("message", message));
            json.writeNumberProperty("count", entry.count());
            json.writeStringProperty("text", entry.text());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
