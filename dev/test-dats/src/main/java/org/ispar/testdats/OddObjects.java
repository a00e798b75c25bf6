package org.ispar.testdats;

import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.Placement;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Table;
import org.ispar.dat.record.animation.Animation;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.animation.Clip;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.animation.MotionData;
import org.ispar.dat.record.animation.MotionTable;
import org.ispar.dat.record.effect.ParticleEmitter;
import org.ispar.dat.record.effect.ParticleMotion;
import org.ispar.dat.record.effect.PhysicsScript;
import org.ispar.dat.record.effect.Wave;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.geometry.SetupBuilder;
import org.ispar.dat.record.geometry.Sphere;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.shape.Solids;

/** Models with ids of their own, which a test may create as a server would. */
public final class OddObjects {
    /** Two panels of colour 8: the left on {@link #RED_PALETTE}, and the right on a blue one. */
    public static final DataId COSTUME = new DataId(0x0200F001);

    public static final DataId RED_PALETTE = new DataId(0x0400F001);
    public static final DataId GREEN_PALETTE = new DataId(0x0400F002);

    /** Two red leaves, 1.7 m wide each. Its placement is ajar, and its motion table shuts it. */
    public static final DataId DOUBLE_DOOR = new DataId(0x0200F002);

    /** It spins by retail's -0.0268 radians a step. */
    public static final DataId BIRD = new DataId(0x0200F003);

    /** Its hum has probability 1, priority 0 and volume 0.05, and comes again every 2.7 s. */
    public static final DataId PORTAL = new DataId(0x0200F004);

    /** Ten silent MP3 frames. */
    public static final DataId HUM = new DataId(0x0A00F001);

    private static final DataId BLUE_PALETTE = new DataId(0x0400F003);
    private static final DataId DOOR_MOTIONS = new DataId(0x0900F001);

    private final RecordSet records;
    private final Stamped red;

    private OddObjects(RecordSet records) {
        this.records = records;
        red = Stamped.glowing(records, 0xFF0000, 0);
    }

    static void addTo(RecordSet records) {
        var objects = new OddObjects(records);
        objects.addCostume();
        objects.addDoor();
        objects.addBird();
        objects.addPortal();
    }

    /** An emitter that keeps so many sprites rising, for 2 s each. */
    static DataId emitter(RecordSet records, DataId sprite, int particles) {
        var none = new ParticleEmitter.Spread(Vector3.ZERO, 0, 0);
        var up = new Vector3(0, 0, 1);
        return records.add(
                IdRange.PARTICLE_EMITTER,
                id ->
                        new ParticleEmitter(
                                id,
                                0,
                                ParticleEmitter.BY_TIME,
                                ParticleMotion.PARABOLIC_LV_GA,
                                sprite,
                                sprite,
                                1.0 / particles,
                                particles,
                                particles,
                                0,
                                0,
                                2,
                                1,
                                new ParticleEmitter.Spread(up, 0, 0.6f),
                                new ParticleEmitter.Spread(up, 0.3f, 1),
                                none,
                                none,
                                new ParticleEmitter.Change(1, 0.5f, 0),
                                new ParticleEmitter.Change(0, 0.8f, 0),
                                false));
    }

    static PhysicsScript.Step emit(DataId emitter, double height) {
        return new PhysicsScript.Step(
                0, new Hook.CreateParticles(0, emitter, -1, Drafts.frame(0, 0, height, 0), 0));
    }

    private void addCostume() {
        Map.of(RED_PALETTE, 0xFFFF0000, GREEN_PALETTE, 0xFF00FF00, BLUE_PALETTE, 0xFF0000FF)
                .forEach((palette, argb) ->
                        records.add(
                                palette, id -> new Palette(id, Collections.nCopies(2048, argb))));
        var parts =
                Stream.of(RED_PALETTE, BLUE_PALETTE)
                        .map(palette ->
                                Drafts.add(
                                        records,
                                        Stamped.textured(
                                                        records,
                                                        SurfaceFlags.IMAGE.value(),
                                                        OddImages.indexed(records, palette),
                                                        1)
                                                .panel(1, 3)))
                        .toList();
        add(
                COSTUME,
                parts,
                List.of(Drafts.frame(-0.5, 0, 0, 0), Drafts.frame(0.5, 0, 0, 0)),
                Setup.Defaults.NONE);
    }

    private void addDoor() {
        var leaf = Drafts.add(records, Solids.box(red, 1.7, 0.1, 2.74));
        var shut =
                new AnimationFrame(
                        List.of(Drafts.frame(-0.85, 0, 1.37, 0), Drafts.frame(0.85, 0, 1.37, 0)),
                        List.of());
        var animation =
                records.add(IdRange.ANIMATION, id -> new Animation(id, List.of(), List.of(shut)));
        var off = new MotionData(0, List.of(new Clip(animation, 0, 0, 0)), null, null);
        records.add(
                DOOR_MOTIONS,
                id ->
                        new MotionTable(
                                id,
                                MotionStance.NON_COMBAT,
                                Table.of(0, Map.of(MotionStance.NON_COMBAT, MotionCommand.OFF)),
                                Table.of(
                                        0,
                                        Map.of(
                                                MotionTable.key(
                                                        MotionStance.NON_COMBAT, MotionCommand.OFF),
                                                off)),
                                HashTables.empty(),
                                HashTables.empty()));
        add(
                DOUBLE_DOOR,
                List.of(leaf, leaf),
                List.of(Drafts.frame(-0.88, -0.44, 1.37, 30), Drafts.frame(0.88, -0.44, 1.37, 150)),
                new Setup.Defaults(
                        DataId.NONE, DataId.NONE, DOOR_MOTIONS, DataId.NONE, DataId.NONE));
    }

    private void addBird() {
        var spin = new Hook.SetOmega(0, new Vector3(0, 0, -0.0268f));
        var frames =
                IntStream.range(0, 12)
                        .mapToObj(i ->
                                new AnimationFrame(
                                        List.of(Drafts.frame(12.2, 0, 2 + 0.02 * (i % 6), 0)),
                                        i == 0 ? List.of(spin) : List.of()))
                        .toList();
        var animation = records.add(IdRange.ANIMATION, id -> new Animation(id, List.of(), frames));
        add(
                BIRD,
                List.of(
                        Drafts.add(
                                records, Solids.faceted(red, 0.5, -0.7, 0.1, 0, -0.2, 0.7, 0.1))),
                List.of(Frame.IDENTITY),
                new Setup.Defaults(animation, DataId.NONE, DataId.NONE, DataId.NONE, DataId.NONE));
    }

    private void addPortal() {
        records.add(HUM, OddObjects::silentMp3);
        var hum =
                records.add(
                        IdRange.PHYSICS_SCRIPT,
                        id ->
                                new PhysicsScript(
                                        id,
                                        List.of(
                                                new PhysicsScript.Step(
                                                        0,
                                                        new Hook.PlayWaveTweaked(
                                                                0, HUM, 1, 0, 0.05f)),
                                                new PhysicsScript.Step(
                                                        2.7, new Hook.CallScript(0, id, 0)))));
        var sparks = emitter(records, Drafts.add(records, red.panel(0.3, 0.3)), 30);
        var script =
                records.add(
                        IdRange.PHYSICS_SCRIPT,
                        id ->
                                new PhysicsScript(
                                        id,
                                        List.of(
                                                emit(sparks, 0.4),
                                                emit(sparks, 1.2),
                                                new PhysicsScript.Step(
                                                        0, new Hook.CallScript(0, hum, 0)))));
        var unseen =
                Drafts.withLevels(
                        records, red.panel(0.1, 0.1), new Drafts.Level(red.panel(0.1, 0.1), 1, 0));
        add(
                PORTAL,
                List.of(unseen),
                List.of(Frame.IDENTITY),
                new Setup.Defaults(DataId.NONE, script, DataId.NONE, DataId.NONE, DataId.NONE));
    }

    private void add(
            DataId id, List<DataId> parts, List<Frame> placement, Setup.Defaults defaults) {
        var ball = new Sphere(new Vector3(0, 0, 1.3f), 1.3f);
        records.add(
                id,
                _ ->
                        new SetupBuilder()
                                .id(id)
                                .parts(parts)
                                .placements(
                                        Table.of(
                                                0,
                                                Map.of(
                                                        Placement.DEFAULT,
                                                        new AnimationFrame(placement, List.of()))))
                                .body(
                                        new Setup.Body(
                                                List.of(), List.of(), 2.6f, 1, 0, 0, ball, ball))
                                .defaults(defaults)
                                .build());
    }

    /** MPEG-1 layer 3, mono, at 32 kHz and 32 kbit/s, where a frame is 144 bytes. */
    private static Wave silentMp3(DataId id) {
        var frame = "fffb18c0" + "00".repeat(140);
        var header = "55000100007d0000a00f0000010000000c00" + "010002000000900001000000";
        return new Wave(
                id,
                Bytes.copyOf(HexFormat.of().parseHex(header)),
                Bytes.copyOf(HexFormat.of().parseHex(frame.repeat(10))));
    }
}
