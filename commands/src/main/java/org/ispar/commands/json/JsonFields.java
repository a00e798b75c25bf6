package org.ispar.commands.json;

import org.ispar.core.wire.FieldSink;
import tools.jackson.core.JsonGenerator;

/** Writes the fields of a message or DAT record as JSON. */
public final class JsonFields implements FieldSink {
    private final JsonGenerator json;

    public JsonFields(JsonGenerator json) {
        this.json = json;
    }

    @Override
    public void beginGroup() {
        json.writeStartObject();
    }

    @Override
    public void endGroup() {
        json.writeEndObject();
    }

    @Override
    public void beginList() {
        json.writeStartArray();
    }

    @Override
    public void endList() {
        json.writeEndArray();
    }

    @Override
    public FieldSink name(String name) {
        json.writeName(name);
        return this;
    }

    @Override
    public void integer(long value) {
        json.writeNumber(value);
    }

    @Override
    public void single(float value) {
        json.writeNumber(value);
    }

    @Override
    public void real(double value) {
        json.writeNumber(value);
    }

    @Override
    public void truth(boolean value) {
        json.writeBoolean(value);
    }

    @Override
    public void text(String value) {
        json.writeString(value);
    }
}
