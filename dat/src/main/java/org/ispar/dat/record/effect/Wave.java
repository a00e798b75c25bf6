package org.ispar.dat.record.effect;

import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * A sound's samples.
 *
 * @param header a WAVEFORMATEX, with no RIFF wrapper; its format 1 is PCM, and 0x55 is MP3
 */
@Wire
@Opcode(0x0A000000)
public record Wave(
        DataId id,
        int headerSize,
        int dataSize,
        @Count(by = "headerSize") Bytes header,
        @Count(by = "dataSize") Bytes data)
        implements DatRecord {
    public Wave(DataId id, Bytes header, Bytes data) {
        this(id, header.length(), data.length(), header, data);
    }
}
