package org.ispar.dat.verify;

import java.util.function.BiConsumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.FieldSink;
import org.ispar.core.wire.IgnoringFieldSink;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.Records;

/** Finds the data ids among a record's fields, so that a new layout needs no code here. */
final class References extends IgnoringFieldSink {
    private final BiConsumer<String, DataId> found;
    private String field = "";

    private References(BiConsumer<String, DataId> found) {
        this.found = found;
    }

    /** Gives each id other than none, with the name of the field that holds it. */
    static void forEach(DatRecord record, BiConsumer<String, DataId> found) {
        Records.describe(new References(found), record);
    }

    @Override
    public FieldSink name(String name) {
        field = name;
        return this;
    }

    @Override
    public void identity(Object value) {
        if (value instanceof DataId id && !id.isNone()) {
            found.accept(field, id);
        }
    }
}
