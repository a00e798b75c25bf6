package org.ispar.dat.record;

import org.ispar.core.wire.FieldSink;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** Turns any record into its bytes or its named fields, and bytes into a record. */
public final class Records {
    private Records() {}

    /**
     * Reads one record, and leaves the reader after it.
     *
     * @throws WireException if the bytes don't fit the layout, or Ispar has no layout for the type
     */
    public static DatRecord read(RecordType type, WireReader in) {
        var record = type.hasLayout() ? DatRecordCatalogue.read(type.firstId(), in) : null;
        if (record == null) {
            throw in.malformed("Ispar has no layout for a record of type " + type);
        }
        return record;
    }

    /** The bytes that a DAT file holds for a record. */
    public static byte[] encode(DatRecord record) {
        var out = new WireWriter();
        DatRecordCatalogue.write(out, record);
        return out.toArray();
    }

    /** Lists every field of a record. */
    public static void describe(FieldSink sink, DatRecord record) {
        DatRecordCatalogue.describe(sink, record);
    }
}
