package org.ispar.protocol.message.patch;

import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.ServerMessage;

/**
 * One record for the client's files. If compressed, the data is the record's full size in 32 bits
 * and then a zlib stream.
 */
@Opcode(value = 0xF7E2, ace = "DDD_DataMessage")
public record PatchData(
        DatFileTag file,
        int recordType,
        DataId id,
        int iteration,
        @U8 boolean compressed,
        int version,
        @Using(PatchData.Sized.class) Bytes data)
        implements ServerMessage {
    /** Bytes after a size that counts itself. */
    static final class Sized {
        private Sized() {}

        static Bytes read(WireReader in) {
            return in.bytes(in.i32() - Integer.BYTES);
        }

        static void write(WireWriter out, Bytes data) {
            out.i32(data.length() + Integer.BYTES).bytes(data);
        }
    }
}
