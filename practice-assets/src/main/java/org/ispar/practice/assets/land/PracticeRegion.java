package org.ispar.practice.assets.land;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.terms.Sound;
import org.ispar.dat.record.land.LandTextures;
import org.ispar.dat.record.land.LandTextures.Mask;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.record.land.Region.AmbientSound;
import org.ispar.dat.record.land.Scene;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.effects.Sounds;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.paint.Picture;
import org.ispar.practice.assets.shape.Solids;

/** The Region: the measures of the land, its textures and masks, and what grows where. */
public final class PracticeRegion {
    private static final int TERRAIN_TYPES = 32;
    private static final int HAS_SOUNDS_SCENES_AND_SKY = 0x13;

    /** Retail's heights rise evenly up to this index, and faster above it. */
    private static final int LAST_EVEN_HEIGHT = 200;

    // The corners that a mask covers.
    private static final int NORTH_WEST = 8;
    private static final int WEST_SIDE = 9;
    private static final int NORTH_WEST_TO_SOUTH_EAST = 10;

    /** Half a road's painted width, as a share of a cell. Scenery keeps further off. */
    private static final double ROAD_EDGE = 0.14;

    private static final int BIRDS = 0;
    private static final int WIND = 1;

    private final RecordSet archive;
    private final List<Region.SceneType> sceneTypes = new ArrayList<>();

    private PracticeRegion(RecordSet archive) {
        this.archive = archive;
    }

    public static void addTo(RecordSet archive, Flora flora) {
        var countryside = new PracticeRegion(archive);
        var heights =
                IntStream.range(0, 256)
                        .mapToObj(i ->
                                Island.HEIGHT_STEP * i + 3.25f * Math.max(0, i - LAST_EVEN_HEIGHT))
                        .toList();
        var land =
                new Region.Land(
                        255, 255, CellId.OUTDOOR_SIZE, CellId.PER_SIDE, 1, 200, 1000, 5, heights);
        var air = Sounds.addAmbience(archive);
        var wind = new AmbientSound(Sound.AMBIENT_3, 0.5f, 0.5f, 8, 20);
        var ambiences =
                List.of(
                        new Region.Ambience(
                                air,
                                List.of(
                                        new AmbientSound(Sound.AMBIENT_1, 0.5f, 0.6f, 4, 12),
                                        new AmbientSound(Sound.AMBIENT_2, 0.5f, 0.5f, 6, 16),
                                        wind)),
                        new Region.Ambience(air, List.of(wind)));
        var types = countryside.terrainTypes(flora);
        var sky = PracticeSky.sky(archive);
        var textures = countryside.textures();
        archive.add(
                Region.ID,
                id ->
                        new Region(
                                id,
                                1,
                                3,
                                "Practice Isles",
                                land,
                                PracticeSky.calendar(),
                                HAS_SOUNDS_SCENES_AND_SKY,
                                sky,
                                ambiences,
                                countryside.sceneTypes,
                                types,
                                textures,
                                null));
    }

    private List<Region.TerrainType> terrainTypes(Flora flora) {
        int bare = sceneType(WIND, List.of());
        int flowers = scene(BIRDS, some(flora.flowers(), 3, 0.6), some(flora.grass(), 4, 0.7));
        var wild = new EnumMap<GroundType, Integer>(GroundType.class);
        wild.put(
                GroundType.FOREST,
                scene(
                        BIRDS,
                        some(flora.pine(), 4, 0.6),
                        some(flora.oak(), 2, 0.6),
                        some(flora.maple(), 1, 0.3),
                        some(flora.bush(), 2, 0.4)));
        wild.put(
                GroundType.GRASS,
                scene(
                        BIRDS,
                        some(flora.oak(), 2, 0.35),
                        some(flora.maple(), 1, 0.15),
                        some(flora.bush(), 2, 0.4),
                        some(flora.rock(), 1, 0.2),
                        some(flora.grass(), 2, 0.5)));
        wild.put(
                GroundType.MEADOW,
                scene(
                        BIRDS,
                        some(flora.flowers(), 4, 0.6),
                        some(flora.bush(), 1, 0.4),
                        some(flora.maple(), 1, 0.12)));
        wild.put(
                GroundType.ROCK,
                scene(WIND, some(flora.rock(), 3, 0.4), some(flora.pine(), 1, 0.35)));
        wild.put(
                GroundType.SCRUB,
                scene(
                        WIND,
                        some(flora.sandstone(), 2, 0.35),
                        some(flora.dryBush(), 3, 0.45),
                        some(flora.palm(), 2, 0.25)));
        return IntStream.range(0, TERRAIN_TYPES)
                .mapToObj(PracticeRegion::coverOf)
                .map(cover -> {
                    var scenes = new ArrayList<>(Collections.nCopies(TERRAIN_TYPES, bare));
                    scenes.set(PracticeLandblocks.FLOWERS, flowers);
                    scenes.set(PracticeLandblocks.WILD, wild.getOrDefault(cover, bare));
                    return new Region.TerrainType(
                            cover.title(), Colours.OPAQUE | cover.rgb(), scenes);
                })
                .toList();
    }

    /** Up to so many of a model around a vertex, each with a chance of being there. */
    private record SceneItem(DataId model, int count, double chance) {}

    private static SceneItem some(DataId model, int count, double chance) {
        return new SceneItem(model, count, chance);
    }

    /** The game's offsets only run one way from the base, so each item gets a base of its own. */
    private int scene(int ambience, SceneItem... stands) {
        var items = new ArrayList<Scene.Item>();
        for (var stand : stands) {
            for (int i = 0; i < stand.count; i++) {
                var base =
                        new Frame(
                                Solids.point(
                                        -11 + 16 * (0.618 * items.size() % 1),
                                        -11 + 16 * (0.27 * items.size() % 1),
                                        0),
                                Frame.IDENTITY.rotation());
                items.add(
                        new Scene.Item(
                                stand.model,
                                base,
                                (float) stand.chance,
                                6,
                                6,
                                0.8f,
                                1.4f,
                                360,
                                0.75f,
                                1,
                                0,
                                0,
                                0));
            }
        }
        return sceneType(ambience, List.of(archive.add(IdRange.SCENE, id -> new Scene(id, items))));
    }

    private int sceneType(int ambience, List<DataId> scenes) {
        sceneTypes.add(new Region.SceneType(ambience, scenes));
        return sceneTypes.size() - 1;
    }

    private LandTextures textures() {
        Map<GroundType, DataId> textures = new EnumMap<>(GroundType.class);
        for (var cover : GroundType.values()) {
            textures.put(cover, Images.GROUND.texture(archive, cover.picture()));
        }
        var plain = Images.GROUND.texture(archive, new Picture(8, (_, _) -> 0x808080));
        var covers =
                IntStream.rangeClosed(0, LandTextures.ROAD)
                        .mapToObj(type ->
                                new LandTextures.Cover(
                                        type,
                                        textures.getOrDefault(coverOf(type), plain),
                                        coverOf(type).tiling(),
                                        100,
                                        100,
                                        100,
                                        100,
                                        0,
                                        0,
                                        1,
                                        plain))
                        .toList();
        var corners =
                IntStream.range(0, 4)
                        .mapToObj(seed ->
                                mask(NORTH_WEST, seed, 0.5, (u, v) -> Math.sqrt(u * u + v * v)))
                        .toList();
        var roads =
                List.of(
                        mask(WEST_SIDE, 5, ROAD_EDGE, (u, _) -> u),
                        mask(NORTH_WEST_TO_SOUTH_EAST, 6, ROAD_EDGE, (u, v) -> Math.abs(u - v)),
                        mask(NORTH_WEST, 7, ROAD_EDGE, (u, v) -> u + v));
        return new LandTextures(
                0, 1024, corners, List.of(mask(WEST_SIDE, 4, 0.5, (u, _) -> u)), roads, covers);
    }

    /**
     * Shows the overlay up to a distance. The border wanders, but not at the edges, where
     * neighbours must meet.
     */
    private Mask mask(int corners, int seed, double border, DoubleBinaryOperator distance) {
        var picture =
                new Picture(
                        128,
                        (u, v) -> {
                            double inside =
                                    Noise.ease(
                                            0,
                                            0.15,
                                            Math.min(Math.min(u, 1 - u), Math.min(v, 1 - v)));
                            double wander =
                                    0.4
                                            * border
                                            * inside
                                            * (Noise.smooth(seed, 6 * u, 6 * v) - 0.5);
                            return (int)
                                    Math.round(
                                            255
                                                    * Noise.ease(
                                                            0.92 * border,
                                                            1.08 * border,
                                                            distance.applyAsDouble(u, v) + wander));
                        });
        return new Mask(corners, Images.GROUND_MASK.texture(archive, picture));
    }

    /** Types that no landblock uses look like grass. */
    private static GroundType coverOf(int type) {
        return Arrays.stream(GroundType.values())
                .filter(cover -> cover.type() == type)
                .findFirst()
                .orElse(GroundType.GRASS);
    }
}
