package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.INK;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.STONE;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.shape.Angles.cos;
import static org.ispar.practice.assets.shape.Angles.sin;
import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.hoop;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.prism;
import static org.ispar.practice.assets.shape.Solids.rod;

import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Sound;
import org.ispar.dat.record.animation.Hook;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.MotionTableDraft;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.Door;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.effects.Particles;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Portrait;
import org.ispar.practice.assets.rig.AnimationDraft;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.rig.Rig.Bone;
import org.ispar.practice.assets.shape.Mesh;

/** Adds the Setup and icon of what stands in the world or flies through it. */
public final class Fixtures {
    private static final int SWING_FRAMES = 18;

    private final RecordSet records;
    private final Particles particles;

    private Fixtures(RecordSet records, Particles particles) {
        this.records = records;
        this.particles = particles;
    }

    public static void addTo(RecordSet records, Particles particles) {
        var fixtures = new Fixtures(records, particles);
        fixtures.door();
        fixtures.chest();
        fixtures.lifestone();
        fixtures.portal();
        fixtures.plain(PracticeModel.SIGNPOST, Clutter.signpost());
        fixtures.plain(PracticeModel.BARREL, Clutter.barrel());
        fixtures.plain(PracticeModel.CRATE, Clutter.crate());
        fixtures.plain(PracticeModel.TRAINING_DUMMY, Clutter.dummy());
        fixtures.add(
                PracticeModel.CORPSE,
                new SetupDraft(records, Clutter.remains()).sphere(0.15f, 0.15f),
                Clutter.remains().pitched(-25));
        var fire =
                new SetupDraft(records, Clutter.campfire())
                        .cylinder(0.5, 0.5)
                        .light(point(0, 0, 0.8), Glow.FIRE.rgb(), 8);
        fixtures.add(
                PracticeModel.CAMPFIRE,
                fire.playing(
                        particles.script(
                                particles.flames(point(0, 0, 0.2), 1),
                                particles.smoke(point(0, 0, 1)))),
                Clutter.campfire());
        fixtures.bolt(PracticeModel.FLAME_BOLT, Glow.FIRE);
        fixtures.bolt(PracticeModel.FROST_BOLT, Glow.FROST);
        fixtures.bolt(PracticeModel.LIGHTNING_BOLT, Glow.VIOLET);
    }

    /**
     * Two leaves that swing backwards. Things pass through from when it starts to open until it is
     * shut.
     */
    private void door() {
        double width = Door.WIDTH / 2;
        double hinge = width - 0.07;
        var planks =
                Mesh.times(
                        4,
                        i ->
                                block(i % 2 == 0 ? WOOD.dark() : WOOD, width / 4, 0.08, Door.HEIGHT)
                                        .at(width * (i + 0.5) / 4, 0, 0));
        var straps =
                Mesh.times(
                        2,
                        i -> box(IRON, 0.85 * width, 0.11, 0.1).at(0.43 * width, 0, 0.5 + 1.6 * i));
        var leaf =
                Mesh.of(
                                planks,
                                straps,
                                box(TIMBER, 0.03, 0.09, Door.HEIGHT)
                                        .at(width - 0.015, 0, Door.HEIGHT / 2),
                                hoop(GOLD, 6, 0.07, 0.03).scaled(1, 5, 1).at(width - 0.17, 0, 1.15))
                        .at(hinge - width, 0, 0);
        var solid = block(WOOD, width, 0.1, Door.HEIGHT).at(hinge - width / 2, 0, 0);
        var rig =
                Rig.fixed(
                        new Bone(Rig.ROOT, point(-hinge, 0, 0), leaf),
                        new Bone(Rig.ROOT, point(hinge, 0, 0), leaf.mirrored()));
        var swing =
                opening(Pose.REST.with(0, 0, 0, -88).with(1, 0, 0, 88))
                        .cue(1, new Hook.Ethereal(Hook.FORWARDS, true))
                        .cue(1, new Hook.Ethereal(Hook.BACKWARDS, false));
        mechanism(
                PracticeModel.DOOR,
                new SetupDraft(records, rig, Pose.REST).solid(0, solid).solid(1, solid.mirrored()),
                rig,
                swing);
    }

    private void chest() {
        var body =
                Mesh.of(
                        block(WOOD, 1, 0.62, 0.46),
                        block(INK, 0.88, 0.5, 0.01).at(0, 0, 0.458),
                        lump(GOLD, 1, 0.22).scaled(1.6, 0.9, 0.45).at(0, 0, 0.46),
                        block(IRON, 0.1, 0.65, 0.455).at(0.36, 0, 0).paired());
        double[] arch = {0, 0, 0.62, 0, 0.58, 0.16, 0.42, 0.26, 0.2, 0.26, 0.04, 0.16};
        var lid =
                Mesh.of(
                        prism(WOOD.dark(), 1, arch).yawed(90),
                        prism(IRON, 0.1, arch)
                                .yawed(90)
                                .scaled(1, 1.05, 1.07)
                                .at(0.36, -0.015, 0.002)
                                .paired(),
                        box(GOLD, 0.14, 0.04, 0.18).at(0, 0.63, -0.01));
        var rig =
                Rig.fixed(
                        new Bone(Rig.ROOT, Vector3.ZERO, body),
                        new Bone(0, point(0, -0.31, 0.46), lid));
        mechanism(
                PracticeModel.CHEST,
                new SetupDraft(records, rig, Pose.REST).cylinder(0.5, PracticeModel.CHEST.height()),
                rig,
                opening(Pose.REST.with(1, 100, 0, 0)));
    }

    private void lifestone() {
        var claws =
                lathe(STONE.dark(), 4, 0.2, 0, 0.15, 0.65, 0, 1.05)
                        .rolled(12)
                        .at(0.5, 0, 0.25)
                        .around(3);
        var base =
                Mesh.of(
                        lathe(STONE, 6, 0.92, 0, 0.84, 0.18, 0.7, 0.18, 0.62, 0.36),
                        claws,
                        lathe(Glow.BLUE, 6, 0.36, 0.36, 0.34, 0.38));
        var crystal =
                glinting(
                        lathe(Glow.BLUE, 6, 0, -0.85, 0.42, -0.1, 0.34, 0.45, 0, 0.95), Glow.FROST);
        var rig =
                Rig.fixed(
                        new Bone(Rig.ROOT, Vector3.ZERO, base),
                        new Bone(0, point(0, 0, 1.6), crystal));
        var model =
                new SetupDraft(records, rig, Pose.REST)
                        .cylinder(0.8, PracticeModel.LIFESTONE.height())
                        .light(point(0, 0, 1.6), Glow.BLUE.rgb(), 8);
        model.looping(AnimationDraft.loop(150, a -> Pose.REST.with(1, 3 * sin(a), 0, a)))
                .playing(particles.script(particles.aura(Glow.FROST, 0.8f)));
        add(PracticeModel.LIFESTONE, model, rig.posed(Pose.REST));
    }

    private void portal() {
        var veil =
                Mesh.of(ball(Glow.VEIL, 1.15).scaled(1, 0.015, 1), hoop(Glow.VIOLET, 14, 1.2, 0.1));
        var arm =
                Mesh.times(
                        10,
                        i ->
                                rod(
                                        i < 5 ? Glow.WHITE : Glow.FROST,
                                        4,
                                        spiral(i),
                                        spiral(i + 1),
                                        0.13 - 0.011 * i,
                                        0.119 - 0.011 * i));
        var shards =
                Mesh.times(
                        7,
                        i ->
                                lathe(Glow.VIOLET, 4, 0, 1.3, 0.07, 1.38, 0, 1.52)
                                        .rolled(360.0 * i / 7));
        var middle = point(0, 0, 1.55);
        var rig =
                Rig.fixed(
                        new Bone(Rig.ROOT, middle, veil),
                        new Bone(Rig.ROOT, middle, Mesh.times(3, i -> arm.rolled(120 * i))),
                        new Bone(Rig.ROOT, middle, shards));
        var model =
                new SetupDraft(records, rig, Pose.REST)
                        .cylinder(0.7, PracticeModel.PORTAL.height())
                        .light(middle, Glow.VIOLET.rgb(), 8);
        model.looping(
                        AnimationDraft.loop(
                                180, a -> Pose.REST.with(1, 0, -2 * a, 0).with(2, 0, a, 0)))
                .playing(particles.script(particles.aura(Glow.VIOLET, 1.1f)));
        add(PracticeModel.PORTAL, model, rig.posed(Pose.REST));
    }

    private static Vector3 spiral(int step) {
        return point(0.11 * step * sin(24 * step), 0, 0.11 * step * cos(24 * step));
    }

    private void bolt(PracticeModel look, Glow glow) {
        var mesh =
                glinting(lathe(glow, 6, 0, -0.6, 0.17, 0, 0.13, 0.13, 0, 0.2), Glow.WHITE)
                        .pitched(-90);
        var model =
                new SetupDraft(records, mesh)
                        .sphere(look.radius(), 0)
                        .light(Vector3.ZERO, glow.rgb(), 6)
                        .playing(particles.script(particles.trail(glow)));
        add(look, model, mesh.yawed(90).rolled(45));
    }

    /** What shines has no shading, so some facets get another colour to show its shape. */
    private static Mesh glinting(Mesh mesh, Glow glint) {
        var faces = mesh.faces();
        return Mesh.times(
                faces.size(),
                i -> {
                    var facet = new Mesh(faces.subList(i, i + 1));
                    return (i + i / 6) % 3 == 0 ? facet.painted(glint) : facet;
                });
    }

    private static AnimationDraft opening(Pose open) {
        return AnimationDraft.from(Pose.REST)
                .to(open, SWING_FRAMES)
                .cue(1, new Hook.PlaySound(Hook.FORWARDS, Sound.OPEN))
                .cue(SWING_FRAMES / 2, new Hook.PlaySound(Hook.BACKWARDS, Sound.CLOSE));
    }

    private void mechanism(PracticeModel look, SetupDraft model, Rig rig, AnimationDraft opening) {
        var motions = new MotionTableDraft(records, rig);
        motions.opening(opening);
        motions.add(look.motionTable());
        add(look, model, rig.posed(Pose.REST));
    }

    private void plain(PracticeModel look, Mesh mesh) {
        add(look, new SetupDraft(records, mesh).cylinder(look.radius(), look.height()), mesh);
    }

    private void add(PracticeModel look, SetupDraft model, Mesh iconMesh) {
        model.add(look);
        Images.WITH_ALPHA.image(records, look.icon(), Portrait.of(iconMesh.yawed(162).pitched(16)));
    }
}
