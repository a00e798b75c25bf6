package org.ispar.dat.record.texture;

import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.jspecify.annotations.Nullable;

/**
 * An image as it is stored. Rows run from the top, unpadded. A JPEG may give its size as 0 by 0.
 */
@Wire
@Opcode(0x06000000)
public record RenderSurface(
        DataId id,
        int category,
        int width,
        int height,
        PixelFormat format,
        @Count(Prefix.U32) Bytes data,
        @If("isIndexed") @Nullable DataId defaultPalette)
        implements DatRecord {
    static boolean isIndexed(PixelFormat format) {
        return format.equals(PixelFormat.P8) || format.equals(PixelFormat.INDEX16);
    }
}
