package org.ispar.dat.record.texture;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * One picture in several sizes, largest first. The first may be only in the high-resolution file.
 */
@Wire
@Opcode(0x05000000)
public record SurfaceTexture(DataId id, int category, @U8 int textureType, List<DataId> images)
        implements DatRecord {
    private static final int FLAT = 2;

    public SurfaceTexture(DataId id, List<DataId> images) {
        this(id, 0, FLAT, images);
    }
}
