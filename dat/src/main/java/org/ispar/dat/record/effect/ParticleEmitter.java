package org.ispar.dat.record.effect;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * A source of particles.
 *
 * @param trigger {@link #BY_TIME} or {@link #BY_DISTANCE}
 * @param birthInterval seconds, or metres, between particles
 * @param totalParticles with {@code totalSeconds}, when it ends; 0 is never
 * @param followsParent whether particles move with the object after their birth
 */
@Wire(builder = true)
@Opcode(0x32000000)
public record ParticleEmitter(
        DataId id,
        int reserved,
        int trigger,
        ParticleMotion motion,
        DataId gfxObj,
        DataId hardwareGfxObj,
        double birthInterval,
        int maxParticles,
        int initialParticles,
        int totalParticles,
        double totalSeconds,
        double lifespan,
        double lifespanSpread,
        Spread offset,
        Spread a,
        Spread b,
        Spread c,
        Change scale,
        Change translucency,
        boolean followsParent)
        implements DatRecord {
    public static final int BY_TIME = 1;
    public static final int BY_DISTANCE = 2;

    /** A vector, and the bounds of the random factor that each particle draws. */
    @Wire
    public record Spread(Vector3 vector, float min, float max) {}

    /** A value at birth and at death, each off by up to {@code spread}. */
    @Wire
    public record Change(float start, float end, float spread) {}
}
