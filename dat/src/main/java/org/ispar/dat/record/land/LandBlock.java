package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * The ground of one landblock: 9 by 9 vertices, each at {@link #index}.
 *
 * @param hasInfo whether there is a LandBlockInfo too
 * @param terrain for each vertex, a word as {@link #word} makes it
 * @param heights for each vertex, an index into the Region's heights
 */
@Wire
@Opcode(0xFFFF)
public record LandBlock(
        CellId id,
        boolean hasInfo,
        @Count(fixed = LandBlock.VERTICES) List<@U16 Integer> terrain,
        @Aligned @Count(fixed = LandBlock.VERTICES) List<@U8 Integer> heights)
        implements DatRecord {
    /** The low 16 bits of its id. */
    public static final int CELL = 0xFFFF;

    public static final int VERTICES_PER_SIDE = 9;
    public static final int VERTICES = VERTICES_PER_SIDE * VERTICES_PER_SIDE;

    private static final int FIRST_WATER = 16;
    private static final int LAST_WATER = 20;

    /** Where the vertex in a column and row, each 0 to 8, is in the lists. */
    public static int index(int x, int y) {
        return x * VERTICES_PER_SIDE + y;
    }

    /** A vertex's terrain word, from its road (0 to 3), type and scenery (0 to 31). */
    public static int word(int road, int type, int scenery) {
        return road | type << 2 | scenery << 11;
    }

    /** 0 where a vertex has no road. */
    public int road(int x, int y) {
        return terrain.get(index(x, y)) & 3;
    }

    /** Which of the Region's terrain types a vertex has. */
    public int type(int x, int y) {
        return terrain.get(index(x, y)) >> 2 & 0x1F;
    }

    /** Which of its type's kinds of scenery a vertex has. */
    public int scenery(int x, int y) {
        return terrain.get(index(x, y)) >> 11;
    }

    public boolean isWater(int x, int y) {
        return type(x, y) >= FIRST_WATER && type(x, y) <= LAST_WATER;
    }
}
