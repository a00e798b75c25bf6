package org.ispar.dat.record.interior;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The shapes of some rooms, by the number that an EnvCell gives. */
@Wire
@Opcode(0x0D000000)
public record Environment(
        DataId id, Table<Integer, @Using(Environment.Padded.class) CellStruct> cells)
        implements DatRecord {
    /** Padding follows each shape, whether or not it ends in a drawing tree. */
    static final class Padded {
        private Padded() {}

        static CellStruct read(WireReader in) {
            var shape = CellStructCodec.read(in);
            in.align();
            return shape;
        }

        static void write(WireWriter out, CellStruct shape) {
            CellStructCodec.write(out, shape);
            out.align();
        }
    }
}
