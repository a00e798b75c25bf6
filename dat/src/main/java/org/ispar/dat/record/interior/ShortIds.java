package org.ispar.dat.record.interior;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** Ids of which an EnvCell stores only the low 16 bits. */
final class ShortIds {
    private ShortIds() {}

    static final class OfSurface {
        private static final int BASE = 0x08000000;

        private OfSurface() {}

        static DataId read(WireReader in) {
            return new DataId(BASE + in.u16());
        }

        static void write(WireWriter out, DataId id) {
            out.u16(id.value() - BASE);
        }
    }

    static final class OfEnvironment {
        private static final int BASE = 0x0D000000;

        private OfEnvironment() {}

        static DataId read(WireReader in) {
            return new DataId(BASE + in.u16());
        }

        static void write(WireWriter out, DataId id) {
            out.u16(id.value() - BASE);
        }
    }
}
