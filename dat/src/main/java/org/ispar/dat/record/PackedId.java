package org.ispar.dat.record;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/**
 * An id as its offset from the first of its kind: 14 bits in one word, or 30 in two. A message
 * would fit 15 bits in one word; the files never do.
 */
public final class PackedId {
    private static final int SHORT_LIMIT = 1 << 14;
    private static final int LONG_FORM = 0x8000;

    private PackedId() {}

    private static void write(WireWriter out, DataId id, RecordType type) {
        int offset = id.isNone() ? 0 : id.value() - type.firstId();
        if (offset >>> 24 != 0) {
            throw new IllegalArgumentException(id + " is not the id of a " + type);
        }
        if (offset >= SHORT_LIMIT) {
            out.u16(LONG_FORM | offset >>> 16);
        }
        out.u16(offset & 0xFFFF);
    }

    /** The encoding of a GfxObj's id. */
    public static final class OfGfxObj {
        private OfGfxObj() {}

        public static DataId read(WireReader in) {
            return in.packedId(RecordType.GFX_OBJ.firstId());
        }

        public static void write(WireWriter out, DataId id) {
            PackedId.write(out, id, RecordType.GFX_OBJ);
        }
    }

    /** The encoding of a Palette's id. */
    public static final class OfPalette {
        private OfPalette() {}

        public static DataId read(WireReader in) {
            return in.packedId(RecordType.PALETTE.firstId());
        }

        public static void write(WireWriter out, DataId id) {
            PackedId.write(out, id, RecordType.PALETTE);
        }
    }

    /** The encoding of a Texture's id. */
    public static final class OfTexture {
        private OfTexture() {}

        public static DataId read(WireReader in) {
            return in.packedId(RecordType.SURFACE_TEXTURE.firstId());
        }

        public static void write(WireWriter out, DataId id) {
            PackedId.write(out, id, RecordType.SURFACE_TEXTURE);
        }
    }
}
