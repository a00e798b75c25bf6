package org.ispar.practice.assets.effects;

import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.effect.ParticleEmitter;
import org.ispar.dat.record.effect.ParticleEmitter.Change;
import org.ispar.dat.record.effect.ParticleEmitter.Spread;
import org.ispar.dat.record.effect.ParticleMotion;
import org.ispar.dat.record.effect.PhysicsScript;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.paint.Glow;

/**
 * Emitters of small solid particles, which look right from every side with no turning to the
 * viewer.
 */
public final class Particles {
    private static final Spread STILL = new Spread(Vector3.ZERO, 0, 0);
    private static final Vector3 UP = new Vector3(0, 0, 1);

    /**
     * Seconds between births, how many are born at once and in all (0 for no end), and seconds of
     * life.
     */
    private record Births(double interval, int initial, int total, double lifespan) {}

    private final RecordSet records;
    private final Map<Glow, DataId> motes = new EnumMap<>(Glow.class);

    public Particles(RecordSet records) {
        this.records = records;
    }

    /** Adds a script whose hooks all fire at once. */
    public DataId script(Hook... hooks) {
        return records.add(
                IdRange.PHYSICS_SCRIPT,
                id ->
                        new PhysicsScript(
                                id,
                                Arrays.stream(hooks)
                                        .map(hook -> new PhysicsScript.Step(0, hook))
                                        .toList()));
    }

    /** A fire that never ends; size 1 is a camp fire's. */
    public Hook flames(Vector3 place, float size) {
        return drifting(
                Glow.FIRE,
                place,
                new Births(0.07, 3, 0, 0.65),
                0.22f * size,
                1.2f * size,
                new Change(2.6f * size, 0.3f, 0));
    }

    public Hook smoke(Vector3 place) {
        return drifting(
                Glow.SMOKE, place, new Births(0.6, 1, 0, 4.5), 0.15f, 0.8f, new Change(2, 8, 0));
    }

    /** Particles that rise for ever around something. */
    public Hook aura(Glow glow, float radius) {
        return drifting(
                glow,
                point(0, 0, 0.3),
                new Births(0.16, 4, 0, 2.6),
                radius,
                0.9f,
                new Change(0.7f, 0.2f, 0));
    }

    /** Particles left behind by something in flight. */
    public Hook trail(Glow glow) {
        return drifting(
                glow,
                Vector3.ZERO,
                new Births(0.02, 1, 0, 0.45),
                0.1f,
                0.2f,
                new Change(1.6f, 0.2f, 0));
    }

    /** A short shower around a creature, rising from its feet or falling from above its head. */
    Hook shower(Glow glow, boolean rising) {
        return drifting(
                glow,
                point(0, 0, rising ? 0.1 : 2.1),
                new Births(0.025, 6, 36, 1.1),
                0.6f,
                rising ? 1.8f : -1.8f,
                new Change(0.9f, 0.3f, 0));
    }

    /** Particles thrown in all directions from a height. */
    Hook burst(Glow glow, double height, int count, float speed) {
        var fall = new Spread(point(0, 0, -2), 1, 1);
        var everyWay = new Spread(point(1, 1, 1), 1, 1);
        var emitter =
                records.add(
                        IdRange.PARTICLE_EMITTER,
                        id ->
                                new ParticleEmitter(
                                        id,
                                        0,
                                        ParticleEmitter.BY_TIME,
                                        ParticleMotion.EXPLODE,
                                        mote(glow),
                                        mote(glow),
                                        0.01,
                                        count,
                                        count,
                                        count,
                                        0,
                                        0.55,
                                        0.15,
                                        STILL,
                                        new Spread(point(speed, 0, 0), 0.5f, 1),
                                        fall,
                                        everyWay,
                                        new Change(0.35f * speed, 0.15f, 0),
                                        new Change(0, 0.8f, 0),
                                        false));
        return start(emitter, point(0, 0, height));
    }

    private Hook drifting(
            Glow glow, Vector3 place, Births births, float radius, float rise, Change scale) {
        int most = births.initial + (int) Math.ceil(1.2 * births.lifespan / births.interval);
        var mote = mote(glow);
        var emitter =
                records.add(
                        IdRange.PARTICLE_EMITTER,
                        id ->
                                new ParticleEmitter(
                                        id,
                                        0,
                                        ParticleEmitter.BY_TIME,
                                        ParticleMotion.GLOBAL_VELOCITY,
                                        mote,
                                        mote,
                                        births.interval,
                                        most,
                                        births.initial,
                                        births.total,
                                        0,
                                        births.lifespan,
                                        0.2 * births.lifespan,
                                        new Spread(UP, 0.6f * radius, radius),
                                        new Spread(UP.times(rise), 0.7f, 1.1f),
                                        STILL,
                                        STILL,
                                        scale,
                                        new Change(0, 0.9f, 0),
                                        false));
        return start(emitter, place);
    }

    private static Hook start(DataId emitter, Vector3 place) {
        return new Hook.CreateParticles(
                Hook.BOTH_WAYS, emitter, -1, new Frame(place, Quaternion.IDENTITY), 0);
    }

    private DataId mote(Glow glow) {
        return motes.computeIfAbsent(
                glow,
                _ ->
                        records.add(
                                IdRange.GFX_OBJ,
                                new MeshRecords(
                                                glow == Glow.SMOKE
                                                        ? lump(glow, 1, 0.08)
                                                        : lathe(glow, 4, 0, -0.08, 0.06, 0, 0, 0.1))
                                        ::gfxObj));
    }
}
