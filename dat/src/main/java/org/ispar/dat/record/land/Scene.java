package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The trees, rocks and bushes that may grow around one vertex of the ground. */
@Wire
@Opcode(0x12000000)
public record Scene(DataId id, List<Item> items) implements DatRecord {
    /**
     * One thing that may appear.
     *
     * @param model a GfxObj or a Setup
     * @param minSlope with {@code maxSlope}, the range of the z of the ground's normal
     * @param align whether it faces uphill
     * @param weenie not 0 for what the server spawns instead
     */
    @Wire
    public record Item(
            DataId model,
            Frame base,
            float frequency,
            float displaceX,
            float displaceY,
            float minScale,
            float maxScale,
            float maxRotation,
            float minSlope,
            float maxSlope,
            int align,
            int orient,
            @U32 int weenie) {}
}
