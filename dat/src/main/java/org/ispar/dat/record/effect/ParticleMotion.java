package org.ispar.dat.record.effect;

import org.ispar.core.value.Named;

/**
 * The path of a particle, made from its emitter's vectors a, b and c. In the names, L and G are the
 * local and the global space, and V, A and R are velocity, acceleration and rotation.
 */
public final class ParticleMotion extends Named {
    public static final ParticleMotion STILL = new ParticleMotion(1);
    public static final ParticleMotion LOCAL_VELOCITY = new ParticleMotion(2);
    public static final ParticleMotion PARABOLIC_LV_GA = new ParticleMotion(3);
    public static final ParticleMotion PARABOLIC_LV_GA_GR = new ParticleMotion(4);
    public static final ParticleMotion SWARM = new ParticleMotion(5);
    public static final ParticleMotion EXPLODE = new ParticleMotion(6);
    public static final ParticleMotion IMPLODE = new ParticleMotion(7);
    public static final ParticleMotion PARABOLIC_LV_LA = new ParticleMotion(8);
    public static final ParticleMotion PARABOLIC_LV_LA_LR = new ParticleMotion(9);
    public static final ParticleMotion PARABOLIC_GV_GA = new ParticleMotion(10);
    public static final ParticleMotion PARABOLIC_GV_GA_GR = new ParticleMotion(11);
    public static final ParticleMotion GLOBAL_VELOCITY = new ParticleMotion(12);

    private ParticleMotion(int value) {
        super(value);
    }

    /** The path with this number, named or not. */
    public static ParticleMotion of(int value) {
        return canonical(new ParticleMotion(value));
    }
}
