package org.ispar.cli.replay;

import org.ispar.capture.replay.SessionReplay;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * Where a capture is.
 *
 * @param entry its name inside an archive, if it is in one
 */
public record CaptureLocation(String file, @Nullable String entry) {
    void writeTo(JsonGenerator json) {
        json.writeStringProperty("file", file);
        if (entry != null) {
            json.writeStringProperty("entry", entry);
        }
    }

    /** With the session of a line that is about only one. */
    void writeTo(JsonGenerator json, SessionReplay session) {
        writeTo(json);
        json.writeNumberProperty("session", session.track().index());
        json.writeStringProperty("client", session.track().client().toString());
    }

    @Override
    public String toString() {
        var name = file.equals(InputFinder.STANDARD_INPUT) ? "standard input" : file;
        return entry == null ? name : name + " (" + entry + ")";
    }
}
