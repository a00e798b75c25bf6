package org.ispar.dat.record.texture;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.jspecify.annotations.Nullable;

/**
 * A material: a texture or one ARGB colour. It doesn't store its own id.
 *
 * @param palette stands in for the image's default palette, unless it is none
 * @param translucency 0 is opaque
 */
@Wire
@Opcode(0x08000000)
public record Surface(
        SurfaceFlags flags,
        @If("isTextured") @Nullable DataId texture,
        @If("isTextured") @Nullable DataId palette,
        @If("isPlain") @Nullable @U32 Integer color,
        float translucency,
        float luminosity,
        float diffuse)
        implements DatRecord {
    static boolean isTextured(SurfaceFlags flags) {
        return flags.has(SurfaceFlags.IMAGE) || flags.has(SurfaceFlags.CLIP_MAP);
    }

    static boolean isPlain(SurfaceFlags flags) {
        return !isTextured(flags);
    }
}
