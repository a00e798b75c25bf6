package org.ispar.practice.assets.archive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ParentLocation;
import org.ispar.core.terms.Placement;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.geometry.Cylinder;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.geometry.Sphere;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.rig.AnimationDraft;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.shape.Mesh;

/** Builds a Setup. Nothing collides with it until it is given a shape for that. */
public final class SetupDraft {
    // Retail's human steps as high and as low.
    private static final float STEP_UP = 0.6f;
    private static final float STEP_DOWN = 1.5f;
    private static final float LIGHT_INTENSITY = 100;

    private final RecordSet records;
    private final Rig rig;
    private final Map<Placement, List<Frame>> placements = new HashMap<>();
    private final Map<ParentLocation, Setup.Mount> holds = new HashMap<>();
    private final Map<Integer, Mesh> solids = new HashMap<>();
    private final List<Cylinder> cylinders = new ArrayList<>();
    private final List<Sphere> spheres = new ArrayList<>();
    private final List<Setup.Light> lights = new ArrayList<>();
    private DataId animation = DataId.NONE;
    private DataId script = DataId.NONE;

    public SetupDraft(RecordSet records, Rig rig, Pose still) {
        this.records = records;
        this.rig = rig;
        placements.put(Placement.DEFAULT, rig.frames(still));
    }

    /** A model of one part. */
    public SetupDraft(RecordSet records, Mesh mesh) {
        this(records, Rig.fixed(new Rig.Bone(Rig.ROOT, Vector3.ZERO, mesh)), Pose.REST);
    }

    /** Where its one part is in a placement. */
    public SetupDraft placed(Placement placement, Frame frame) {
        placements.put(placement, List.of(frame));
        return this;
    }

    public SetupDraft holding(ParentLocation location, int part, Frame frame) {
        holds.put(location, new Setup.Mount(part, frame));
        return this;
    }

    /** Things collide with these faces of a part. */
    public SetupDraft solid(int part, Mesh faces) {
        solids.put(part, faces);
        return this;
    }

    public SetupDraft cylinder(double radius, double height) {
        cylinders.add(new Cylinder(Vector3.ZERO, (float) radius, (float) height));
        return this;
    }

    /** A sphere for moving about with, whose middle is at a height. */
    public SetupDraft sphere(float radius, float z) {
        spheres.add(new Sphere(new Vector3(0, 0, z), radius));
        return this;
    }

    public SetupDraft light(Vector3 place, int rgb, float reach) {
        lights.add(
                new Setup.Light(
                        new Frame(place, Quaternion.IDENTITY),
                        Colours.OPAQUE | rgb,
                        LIGHT_INTENSITY,
                        reach,
                        0));
        return this;
    }

    /** It plays this for ever. */
    public SetupDraft looping(AnimationDraft draft) {
        animation = MotionTableDraft.animation(records, rig, draft);
        return this;
    }

    /** It plays this when it appears. */
    public SetupDraft playing(DataId physicsScript) {
        script = physicsScript;
        return this;
    }

    /** Adds it as scenery, as large as it looks. */
    public DataId add() {
        var bounds = standing().bounds();
        var defaults = new Setup.Defaults(animation, script, DataId.NONE, DataId.NONE, DataId.NONE);
        return add(
                records.fresh(IdRange.SETUP),
                Math.max(bounds.size().x(), bounds.size().y()) / 2,
                bounds.high().z(),
                defaults);
    }

    /** Adds it under a {@link PracticeModel}'s id, with that model's size and tables. */
    public void add(PracticeModel look) {
        add(
                look.setup(),
                look.radius(),
                look.height(),
                new Setup.Defaults(
                        animation,
                        script,
                        look.motionTable(),
                        look.soundTable(),
                        PracticeModel.SCRIPT_TABLE));
    }

    private DataId add(DataId id, float radius, float height, Setup.Defaults defaults) {
        var parts = new ArrayList<DataId>();
        for (var bone : rig.bones()) {
            var geometry =
                    new MeshRecords(
                            bone.mesh(), solids.getOrDefault(parts.size(), Mesh.EMPTY), Mesh.EMPTY);
            parts.add(records.add(IdRange.GFX_OBJ, geometry::gfxObj));
        }
        var poses = new HashMap<Placement, AnimationFrame>();
        placements.forEach(
                (placement, frames) -> poses.put(placement, new AnimationFrame(frames, List.of())));
        var around = MeshRecords.sphereAround(standing().faces());
        var body =
                new Setup.Body(
                        cylinders, spheres, height, radius, STEP_UP, STEP_DOWN, around, around);
        int flags = Setup.HAS_PARENTS | (solids.isEmpty() ? 0 : Setup.HAS_PHYSICS_TREES);
        var parents = rig.bones().stream().map(Rig.Bone::parent).toList();
        return records.add(
                id,
                _ ->
                        new Setup(
                                id,
                                flags,
                                parts,
                                parents,
                                List.of(),
                                HashTables.sorted(holds, ParentLocation::value),
                                HashTables.empty(),
                                HashTables.sorted(poses, Placement::value),
                                body,
                                HashTables.numbered(lights),
                                defaults));
    }

    private Mesh standing() {
        return rig.assembled(placements.getOrDefault(Placement.DEFAULT, List.of()));
    }
}
