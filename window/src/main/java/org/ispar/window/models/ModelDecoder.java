package org.ispar.window.models;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.Table;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Alterations;
import org.ispar.dat.appearance.Appearance;
import org.ispar.dat.appearance.Appearances;
import org.ispar.dat.appearance.Models;
import org.ispar.dat.image.Skin;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.animation.Animation;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.dat.rooms.Room;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.window.draw.Blend;
import org.ispar.window.draw.Facing;
import org.ispar.window.gpu.Mipmaps;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.content.Model;

/**
 * Decodes models and rooms. What is missing or damaged is left out, or drawn grey. It is for a
 * worker thread.
 */
public final class ModelDecoder {
    /**
     * Of decoded meshes, and again of images: a town's worth, so that a crowd decodes each part
     * once.
     */
    private static final long CACHE_BYTES = 24L << 20;

    private static final Vector3 UNSCALED = new Vector3(1, 1, 1);
    private static final Setup NO_SETUP =
            Model.placeholder(
                            new Look(
                                    DataId.NONE,
                                    ModelData.PLAIN,
                                    1,
                                    0,
                                    DataId.NONE,
                                    DataId.NONE,
                                    DataId.NONE,
                                    null,
                                    0))
                    .setup();
    private static final MeshTriangles NO_SHAPE =
            MeshTriangles.of(
                    DataId.NONE,
                    new VertexArray(new Table<Integer, Vertex>(0, List.of())),
                    List.of());

    private static final Skin INVISIBLE =
            Skin.of(new Surface(SurfaceFlags.TRANSLUCENT, null, null, 0, 1, 0, 1));

    private final Dats dats;
    private final Appearances appearances;
    private final Models models;
    private final Textures textures;
    private final Cache<Object, MeshTriangles> shapes =
            Caffeine.newBuilder()
                    .executor(Runnable::run)
                    .maximumWeight(CACHE_BYTES)
                    .<Object, MeshTriangles>weigher((_, shape) -> shape.bytes() + 64)
                    .build();
    private final Cache<Skin, Mipmaps> images =
            Caffeine.newBuilder()
                    .executor(Runnable::run)
                    .maximumWeight(CACHE_BYTES)
                    .<Skin, Mipmaps>weigher((_, image) -> image.bytes() + 64)
                    .build();

    public ModelDecoder(Dats dats) {
        this.dats = dats;
        this.appearances = new Appearances(dats);
        this.models = new Models(dats);
        this.textures = new Textures(dats);
    }

    static DecodedModel nothing() {
        return new DecodedModel(NO_SETUP, List.of(), 0);
    }

    /** A Setup or a lone GfxObj, as it is stored. */
    public DecodedModel of(DataId model) {
        var appearance = Dats.unlessDamaged(() -> appearances.of(model, Alterations.NONE));
        return appearance == null ? nothing() : of(appearance, Alterations.NONE);
    }

    /** The alterations are those that made the appearance: its finer meshes wear them too. */
    public DecodedModel of(Appearance appearance, Alterations alterations) {
        return new DecodedModel(
                appearance.setup(),
                IntStream.range(0, appearance.parts().size())
                        .mapToObj(index -> part(appearance.parts().get(index), index, alterations))
                        .toList(),
                animationMetres(appearance.setup()));
    }

    /** A room's walls, in its own space. */
    public DecodedModel of(Room room) {
        var cell = room.cell();
        var shape =
                shapes.get(
                        List.of(cell.environment(), cell.cellStruct()),
                        key -> MeshTriangles.of(key, room.shape()));
        return of(
                shape,
                cell.surfaces().stream().map(appearances::skin).map(ModelDecoder::inRoom).toList());
    }

    /** One shape, with a skin for each of its surfaces. */
    public DecodedModel of(MeshTriangles shape, List<Skin> skins) {
        var level =
                new DecodedModel.Level(
                        shape, materials(shape, skins), Facing.UNSTATED, Float.POSITIVE_INFINITY);
        return new DecodedModel(
                NO_SETUP, List.of(new DecodedModel.Part(List.of(level), UNSCALED)), 0);
    }

    /** Retail draws no plain colour of a room. */
    private static Skin inRoom(Skin skin) {
        return skin.texture().isNone() && !skin.equals(Skin.MISSING) ? INVISIBLE : skin;
    }

    private DecodedModel.Part part(Appearance.Part part, int index, Alterations alterations) {
        var named = part.mesh();
        if (named == null) {
            return new DecodedModel.Part(List.of(), UNSCALED);
        }
        var levels = new ArrayList<DecodedModel.Level>();
        for (var level : DetailLevel.of(named.id(), models.levelsOf(named))) {
            var mesh = Objects.requireNonNullElse(models.mesh(level.mesh()), named);
            var shape =
                    level.mesh().isNone()
                            ? NO_SHAPE
                            : shapes.get(mesh.id(), _ -> MeshTriangles.of(mesh));
            var skins =
                    mesh.id().equals(named.id())
                            ? part.skins()
                            : appearances.skins(named, mesh, index, alterations);
            levels.add(
                    new DecodedModel.Level(
                            shape, materials(shape, skins), level.facing(), level.untilMetres()));
        }
        return new DecodedModel.Part(levels, part.scale());
    }

    /** A bird rests at its origin, and its animation holds it metres away. */
    private float animationMetres(Setup setup) {
        var id = setup.defaults().animation();
        var animation =
                id.isNone() ? null : Dats.unlessDamaged(() -> dats.find(Animation.class, id));
        return animation == null
                ? 0
                : (float)
                        animation.frames().stream()
                                .flatMap(frame -> frame.parts().stream())
                                .mapToDouble(part -> part.origin().length())
                                .max()
                                .orElse(0);
    }

    private Map<Integer, DecodedModel.Material> materials(MeshTriangles shape, List<Skin> skins) {
        var materials = new TreeMap<Integer, DecodedModel.Material>();
        for (int surface : shape.sections().keySet()) {
            var skin = surface >= 0 && surface < skins.size() ? skins.get(surface) : Skin.MISSING;
            if (Blend.opacity(skin.surface()) > 0) {
                materials.put(
                        surface, new DecodedModel.Material(skin, images.get(skin, this::decode)));
            }
        }
        return materials;
    }

    private Mipmaps decode(Skin skin) {
        var pixels = Dats.unlessDamaged(() -> textures.skin(skin));
        return new Mipmaps(
                pixels == null
                        ? textures.skin(Skin.MISSING)
                        : Blend.withUsedAlpha(skin.surface(), pixels));
    }
}
