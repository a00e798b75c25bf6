package org.ispar.protocol.message.patch;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.ServerMessage;

/** Announces the records that the client lacks. */
@Opcode(value = 0xF7E7, ace = "DDD_BeginDDD")
public record BeginPatch(@U32 long bytesExpected, List<Revision> revisions)
        implements ServerMessage {
    /** What one iteration of one file adds and removes. */
    @Wire
    public record Revision(
            DatFileTag file, int iteration, List<DataId> download, List<DataId> purge) {}
}
