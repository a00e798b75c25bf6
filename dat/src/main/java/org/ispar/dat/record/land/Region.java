package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Sound;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.jspecify.annotations.Nullable;

/** The rules of the whole landscape: its heights, calendar, sky, sounds, scenery and textures. */
@Wire(builder = true)
@Opcode(0x13000000)
public record Region(
        DataId id,
        int number,
        int version,
        String name,
        Land land,
        GameCalendar calendar,
        @U32 int flags,
        @IfSet(0x10) @Nullable Sky sky,
        @IfSet(0x1) @Nullable List<Ambience> ambiences,
        @IfSet(0x2) @Nullable List<SceneType> sceneTypes,
        List<TerrainType> terrainTypes,
        LandTextures textures,
        @IfSet(0x200) @Nullable Maps maps)
        implements DatRecord {
    public static final DataId ID = new DataId(0x13000000);

    /** The measures of the land, and the height that each height byte stands for. */
    @Wire
    public record Land(
            int blocksLong,
            int blocksWide,
            float cellSize,
            int cellsPerSide,
            int verticesPerCell,
            float maxObjectHeight,
            float skyHeight,
            float roadWidth,
            @Count(fixed = 256) List<Float> heights) {}

    /** The sounds of one kind of landscape. */
    @Wire
    public record Ambience(DataId soundTable, List<AmbientSound> sounds) {}

    /** A sound that comes every so many seconds, or goes on and on if its chance is 0. */
    @Wire
    public record AmbientSound(
            Sound sound, float volume, float chance, float minSeconds, float maxSeconds) {
        public boolean isContinuous() {
            return chance == 0;
        }
    }

    /**
     * One kind of landscape: the index of its ambience or -1, and the Scenes that a vertex picks
     * from.
     */
    @Wire
    public record SceneType(int ambience, List<DataId> scenes) {}

    /**
     * One kind of ground: its ARGB colour on a map, and a scene type for each value of the scenery
     * bits.
     */
    @Wire
    public record TerrainType(String name, @U32 int color, List<Integer> sceneTypes) {}

    /** The world map's images, and the markers of the game's own tests. */
    @Wire
    public record Maps(
            int version,
            DataId gameMap,
            DataId autotestMap,
            int autotestMapSize,
            DataId clearCell,
            DataId clearMonster) {}
}
