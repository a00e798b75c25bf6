package org.ispar.dat.record.texture;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The shades of one dye. */
@Wire
@Opcode(0x0F000000)
public record PaletteSet(DataId id, List<DataId> palettes) implements DatRecord {
    private static final double JUST_SHORT = 0.000001;

    /** The palette for a shade from 0 to 1; none if the set is empty. */
    public DataId pick(double shade) {
        if (palettes.isEmpty()) {
            return DataId.NONE;
        }
        return palettes.get(
                Math.clamp(
                        (long) ((palettes.size() - JUST_SHORT) * shade), 0, palettes.size() - 1));
    }
}
