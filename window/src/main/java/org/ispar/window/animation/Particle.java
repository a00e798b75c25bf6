package org.ispar.window.animation;

import java.util.Map;
import java.util.SplittableRandom;
import org.ispar.dat.record.effect.ParticleEmitter;
import org.ispar.dat.record.effect.ParticleMotion;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * One particle. Its place is a function of its age and of three vectors drawn at its birth. It is
 * used again when it dies.
 */
final class Particle {
    private static final float LEAST_SCALE = 0.1f;
    private static final float MOST_SCALE = 10;

    /** The formulas that the game's kinds of motion come down to. */
    private enum Path {
        STILL,
        STRAIGHT,
        PARABOLA,
        SPINNING_PARABOLA,
        SWARM,
        EXPLODE,
        IMPLODE;

        private static final Map<ParticleMotion, Path> BY_MOTION =
                Map.of(
                        ParticleMotion.STILL,
                        STILL,
                        ParticleMotion.LOCAL_VELOCITY,
                        STRAIGHT,
                        ParticleMotion.GLOBAL_VELOCITY,
                        STRAIGHT,
                        ParticleMotion.PARABOLIC_LV_GA_GR,
                        SPINNING_PARABOLA,
                        ParticleMotion.PARABOLIC_LV_LA_LR,
                        SPINNING_PARABOLA,
                        ParticleMotion.PARABOLIC_GV_GA_GR,
                        SPINNING_PARABOLA,
                        ParticleMotion.SWARM,
                        SWARM,
                        ParticleMotion.EXPLODE,
                        EXPLODE,
                        ParticleMotion.IMPLODE,
                        IMPLODE);
    }

    /** Where the emitter was at its birth. */
    final Matrix4x3f birthplace = new Matrix4x3f();

    private final Vector3f offset = new Vector3f();
    private final Vector3f a = new Vector3f();
    private final Vector3f b = new Vector3f();
    private final Vector3f c = new Vector3f();
    private Path path = Path.STILL;
    private float age;
    private float lifespan;
    private float startScale;
    private float endScale;
    private float startTranslucency;
    private float endTranslucency;

    void begin(ParticleEmitter kind, Matrix4x3f emitter, SplittableRandom random) {
        birthplace.set(emitter);
        path = Path.BY_MOTION.getOrDefault(kind.motion(), Path.PARABOLA);
        age = 0;
        lifespan = (float) (kind.lifespan() + signed(random) * kind.lifespanSpread());
        startScale =
                Math.clamp(
                        kind.scale().start() + signed(random) * kind.scale().spread(),
                        LEAST_SCALE,
                        MOST_SCALE);
        endScale =
                Math.clamp(
                        kind.scale().end() + signed(random) * kind.scale().spread(),
                        LEAST_SCALE,
                        MOST_SCALE);
        var translucency = kind.translucency();
        startTranslucency =
                Math.clamp(translucency.start() + signed(random) * translucency.spread(), 0f, 1f);
        endTranslucency =
                Math.clamp(translucency.end() + signed(random) * translucency.spread(), 0f, 1f);
        // The offset is in any direction that is square to its vector.
        var axis = kind.offset().vector();
        a.set(axis.x(), axis.y(), axis.z());
        offset.set(signed(random), signed(random), signed(random));
        emitter.transformDirection(
                resized(offset.fma(-offset.dot(a), a), factor(kind.offset(), random)));
        draw(kind.a(), random, a);
        draw(kind.b(), random, b);
        draw(kind.c(), random, c);
        orient(kind.motion(), emitter, random);
    }

    /** Whether it still lives. */
    boolean advance(float seconds) {
        age += seconds;
        return age < lifespan;
    }

    float opacity() {
        return 1 - startTranslucency - (endTranslucency - startTranslucency) * progress();
    }

    float scale() {
        return startScale + (endScale - startScale) * progress();
    }

    /** Sets a matrix to where it is now, given where its path starts. */
    void place(Matrix4x3f start, Matrix4x3f target, Vector3f scratch) {
        target.set(start).setTranslation(position(start, scratch));
        if (path == Path.SPINNING_PARABOLA) {
            target.rotateXYZ(c.x * age, c.y * age, c.z * age);
        }
        target.scale(scale());
    }

    Vector3f position(Matrix4x3f start, Vector3f target) {
        start.getTranslation(target).add(offset);
        return switch (path) {
            case STILL -> target;
            case STRAIGHT -> target.fma(age, a);
            case PARABOLA, SPINNING_PARABOLA -> target.fma(age, a).fma(age * age / 2, b);
            case SWARM ->
                    target.fma(age, a)
                            .add(
                                    (float) Math.cos(b.x * age) * c.x,
                                    (float) Math.sin(b.y * age) * c.y,
                                    (float) Math.cos(b.z * age) * c.z);
            case EXPLODE -> target.fma(age * a.x, c).fma(age * age, b).add(0, 0, age * a.z);
            case IMPLODE -> target.fma((float) Math.cos(a.x * age), c).fma(age * age, b);
        };
    }

    private float progress() {
        return lifespan > 0 ? age / lifespan : 1;
    }

    private void orient(ParticleMotion motion, Matrix4x3f emitter, SplittableRandom random) {
        if (motion.equals(ParticleMotion.EXPLODE)) {
            resized(c.mul(signed(random), signed(random), signed(random)), 1);
        } else if (motion.equals(ParticleMotion.IMPLODE)) {
            c.set(offset.mul(c));
        } else if (motion.equals(ParticleMotion.PARABOLIC_LV_LA)
                || motion.equals(ParticleMotion.PARABOLIC_LV_LA_LR)) {
            emitter.transformDirection(a);
            emitter.transformDirection(b);
        } else if (!motion.equals(ParticleMotion.GLOBAL_VELOCITY)
                && !motion.equals(ParticleMotion.PARABOLIC_GV_GA)
                && !motion.equals(ParticleMotion.PARABOLIC_GV_GA_GR)) {
            emitter.transformDirection(a);
        }
    }

    private static Vector3f resized(Vector3f vector, float length) {
        return vector.lengthSquared() > 0 ? vector.normalize(length) : vector;
    }

    private static void draw(
            ParticleEmitter.Spread spread, SplittableRandom random, Vector3f target) {
        target.set(spread.vector().x(), spread.vector().y(), spread.vector().z())
                .mul(factor(spread, random));
    }

    private static float factor(ParticleEmitter.Spread spread, SplittableRandom random) {
        return spread.min() + random.nextFloat() * (spread.max() - spread.min());
    }

    private static float signed(SplittableRandom random) {
        return 2 * random.nextFloat() - 1;
    }
}
