package org.ispar.dat.appearance;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Table;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.geometry.DegradeList;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.geometry.SetupBuilder;
import org.ispar.dat.record.geometry.Sphere;
import org.jspecify.annotations.Nullable;

/**
 * Treats a lone GfxObj as a Setup of one part, since scenery, buildings and furniture may be
 * either.
 */
public final class Models {
    private static final Sphere POINT = new Sphere(Vector3.ZERO, 0);

    private final Dats dats;

    public Models(Dats dats) {
        this.dats = dats;
    }

    /**
     * The Setup with this id, or one made of the GfxObj with this id; null if there is neither.
     *
     * @throws DatException if the record is damaged
     */
    public @Nullable Setup setup(DataId model) {
        return switch (dats.find(DatRecord.class, model)) {
            case Setup setup -> setup;
            case GfxObj mesh -> around(mesh);
            case null, default -> null;
        };
    }

    /**
     * Whether things collide with the meshes of its parts, and not with its cylinders or spheres.
     */
    public boolean hasPhysicsTrees(Setup setup) {
        return setup.parts().stream()
                .map(this::mesh)
                .anyMatch(mesh -> mesh != null && mesh.physics() != null);
    }

    /** A mesh, unless it is missing or damaged. */
    public @Nullable GfxObj mesh(DataId id) {
        return Dats.unlessDamaged(() -> dats.find(GfxObj.class, id));
    }

    /** A mesh's levels of detail, nearest first; none if it has no list that can be read. */
    public List<DegradeList.Level> levelsOf(GfxObj mesh) {
        var id = mesh.degradeList();
        var list = id == null ? null : Dats.unlessDamaged(() -> dats.find(DegradeList.class, id));
        return list == null ? List.of() : list.levels();
    }

    /** What stands for a mesh from nearby: its first level of detail, which may be another mesh. */
    public GfxObj closeUp(GfxObj mesh) {
        var levels = levelsOf(mesh);
        return levels.isEmpty()
                ? mesh
                : Objects.requireNonNullElse(mesh(levels.getFirst().gfxObj()), mesh);
    }

    private static Setup around(GfxObj mesh) {
        var seen = mesh.drawing() == null ? null : mesh.drawing().tree().bounds();
        var bounds =
                mesh.physics() != null
                        ? mesh.physics().tree().bounds()
                        : Objects.requireNonNullElse(seen, POINT);
        return new SetupBuilder()
                .id(mesh.id())
                .flags(mesh.physics() == null ? 0 : Setup.HAS_PHYSICS_TREES)
                .parts(List.of(mesh.id()))
                .placements(
                        Table.of(
                                0,
                                Map.of(
                                        Placement.DEFAULT,
                                        new AnimationFrame(List.of(Frame.IDENTITY), List.of()))))
                .body(
                        new Setup.Body(
                                List.of(),
                                List.of(),
                                0,
                                0,
                                0,
                                0,
                                bounds,
                                Objects.requireNonNullElse(seen, bounds)))
                .defaults(Setup.Defaults.NONE)
                .build();
    }
}
