package org.ispar.window.animation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.ispar.core.space.Frame;
import org.ispar.dat.record.effect.ParticleEmitter;
import org.ispar.window.draw.Facing;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.models.GpuModels;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A running source of particles. */
final class Emitter {
    /** Several times what the game's densest effects ask for. */
    private static final int MAX_PARTICLES = 512;

    private static final double SHORTEST_INTERVAL = 0.005;

    /** Which part it is on, or -1; and the name by which hooks stop it, or 0. */
    final int part;

    final int handle;
    final Frame offset;

    /** Its owner sets this before each step. */
    final Matrix4x3f place = new Matrix4x3f();

    private final ParticleEmitter kind;
    private final GpuModels.Order mesh;
    private final SplittableRandom random;

    /** The living come first. */
    private final List<Particle> particles = new ArrayList<>();

    private final Vector3f lastPlace = new Vector3f();
    private final Matrix4x3f towardsViewer = new Matrix4x3f();
    private final Vector3f scratch = new Vector3f();
    private int living;
    private int born;
    private double age;
    private double owed;
    private boolean hasStarted;
    private boolean isStopped;

    Emitter(AnimationContext context, ParticleEmitter kind, int part, Frame offset, int handle) {
        this.kind = kind;
        this.part = part;
        this.offset = offset;
        this.handle = handle;
        this.random = context.random();
        this.mesh =
                context.gpuModels()
                        .order(
                                kind.hardwareGfxObj().isNone()
                                        ? kind.gfxObj()
                                        : kind.hardwareGfxObj());
    }

    int living() {
        return living;
    }

    void stop() {
        isStopped = true;
    }

    /** Whether it has more to show. */
    boolean advance(float seconds) {
        for (int i = living - 1; i >= 0; i--) {
            if (!particles.get(i).advance(seconds)) {
                Collections.swap(particles, i, --living);
            }
        }
        age += seconds;
        double progress =
                kind.trigger() == ParticleEmitter.BY_DISTANCE
                        ? place.getTranslation(scratch).distance(lastPlace)
                        : seconds;
        owed +=
                hasStarted
                        ? progress / Math.max(SHORTEST_INTERVAL, kind.birthInterval())
                        : kind.initialParticles();
        hasStarted = true;
        place.getTranslation(lastPlace);
        for (;
                owed >= 1 && !isStopped && living < Math.min(kind.maxParticles(), MAX_PARTICLES);
                owed--) {
            emit();
        }
        owed %= 1;
        isStopped |= kind.totalSeconds() > 0 && age >= kind.totalSeconds();
        return !isStopped || living > 0;
    }

    void submit(FrameContext frame, boolean isIndoors) {
        var gpuModel = mesh.gpuModel();
        if (gpuModel == null || gpuModel.parts().isEmpty()) {
            return;
        }
        var part = gpuModel.parts().get(0);
        var style = frame.style.reset();
        style.isIndoors = isIndoors;
        style.metres = frame.view.eye.distance(lastPlace);
        if (style.metres > part.particleMetres()) {
            return;
        }
        var sprite = part.closeUp();
        var facing = sprite.facing().ofParticle(sprite.flatNormal() != null);
        // Those that face the viewer are all turned alike, which is worth working out once.
        boolean areAlike = facing == Facing.VIEWER;
        if (areAlike) {
            frame.matrix.identity();
            frame.face(facing, sprite.flatNormal());
            towardsViewer.set(frame.matrix);
        }
        for (int i = 0; i < living; i++) {
            var particle = particles.get(i);
            var start = kind.followsParent() ? place : particle.birthplace;
            if (areAlike) {
                towardsViewer
                        .scale(particle.scale(), frame.matrix)
                        .setTranslation(particle.position(start, scratch));
            } else {
                particle.place(start, frame.matrix, scratch);
                frame.face(facing, sprite.flatNormal());
            }
            style.opacity = particle.opacity();
            sprite.submit(frame);
        }
    }

    void release() {
        mesh.release();
    }

    private void emit() {
        if (living == particles.size()) {
            particles.add(new Particle());
        }
        particles.get(living++).begin(kind, place, random);
        born++;
        isStopped |= kind.totalParticles() > 0 && born >= kind.totalParticles();
    }
}
