package org.ispar.window.animation;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Sound;
import org.ispar.dat.pose.Animator;
import org.ispar.window.draw.DrawPass;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.PassClips;
import org.ispar.window.models.GpuModel;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One model at a place. Its owner sets the public fields, and then advances and submits it, once a
 * frame.
 */
public final class AnimatedModel {
    /** Retail turns a static by its spin once a step, and takes this many steps a second. */
    private static final float STATIC_STEPS_PER_SECOND = 30;

    /** Limbs and blades swing beyond the box of a model at rest. */
    private static final float SWING = 1.5f;

    /** How far particles are taken to stray from their source. */
    private static final float PARTICLE_METRES = 8;

    /** Where it is in the scene, without its scale. */
    public final Matrix4x3f place = new Matrix4x3f();

    public float scale = 1;
    public float opacity = 1;
    public float highlight;
    public boolean isIndoors;
    public boolean isLit = true;

    /** Whether the DATs put it there, and not the server. */
    public boolean isStatic;

    private final AnimationContext context;
    private final Vector3f centre = new Vector3f();
    private GpuModel gpuModel;
    private float[] pose;
    private DataId soundTable;
    private DataId defaultScript = DataId.NONE;
    private @Nullable Animator animator;
    private @Nullable ModelEffects effects;
    private @Nullable Quaternionf spun;
    private boolean isPosed;

    /** It starts its Setup's default script, and the default animation if there is one. */
    public AnimatedModel(AnimationContext context, GpuModel gpuModel) {
        this.context = context;
        this.gpuModel = gpuModel;
        this.pose = gpuModel.restingPose();
        var defaults = gpuModel.setup().defaults();
        this.soundTable = defaults.soundTable();
        if (!defaults.animation().isNone()) {
            var _ = animate(DataId.NONE);
        }
        if (!defaults.script().isNone()) {
            play(defaults.script());
        }
    }

    public GpuModel gpuModel() {
        return gpuModel;
    }

    /** Other meshes and skins on the same Setup. */
    public void setGpuModel(GpuModel changed) {
        gpuModel = changed;
    }

    /** Gives it the motions of a table, for the caller to play. */
    public Animator animate(DataId motionTable) {
        animator = new Animator(context.dats(), gpuModel.setup(), motionTable);
        pose = pose.clone();
        isPosed = false;
        return animator;
    }

    public void setTables(DataId sounds, DataId script) {
        soundTable = sounds;
        defaultScript = script;
    }

    public void play(DataId script) {
        effects().play(script, 0);
    }

    public void play(Sound sound, float volume) {
        context.speaker().play(soundTable, sound, volume, place.getTranslation(centre));
    }

    public void advance(float seconds, Quaternionf scratch) {
        if (animator != null) {
            animator.advance(seconds, effects());
            isPosed = false;
        }
        if (effects != null) {
            effects.advance(seconds, scratch);
            if (effects.spin.lengthSquared() > 0) {
                spun = spun == null ? new Quaternionf() : spun;
                spun.integrate(
                                isStatic ? STATIC_STEPS_PER_SECOND * seconds : seconds,
                                effects.spin.x,
                                effects.spin.y,
                                effects.spin.z)
                        .normalize();
            }
        }
    }

    /** Adds its lamps to the frame's light, which they may reach though it is not seen. */
    public void submitLamps(FrameContext frame) {
        if (!isLit || (effects != null && effects.areLightsOff)) {
            return;
        }
        var lights = gpuModel.setup().lights().entries();
        for (int i = 0; i < lights.size(); i++) {
            var light = lights.get(i).getValue();
            var at = light.frame().origin();
            place.transformPosition(frame.point.set(at.x(), at.y(), at.z()).mul(size()));
            frame.lighting.addLamp(frame.view, frame.point, light, isIndoors);
        }
    }

    /** Adds it to each pass in which it can be seen; true if any of it is in view. */
    public boolean submit(FrameContext frame, PassClips clips) {
        var view = frame.view;
        float radius = radius();
        centre(centre);
        boolean isSeen = view.sees(centre, radius);
        boolean castsShadow = !isIndoors && view.isInShadowRange(centre, radius);
        boolean showsParts =
                (isSeen || castsShadow) && opacity > 0 && (effects == null || !effects.isHidden);
        boolean showsParticles =
                effects != null
                        && effects.hasParticles()
                        && view.sees(centre, radius + PARTICLE_METRES);
        for (int i = 0; (showsParts || showsParticles) && i < DrawPass.OF_WORLD.size(); i++) {
            var pass = DrawPass.OF_WORLD.get(i);
            if (!clips.in(pass).isEmpty()) {
                frame.select(pass, clips.in(pass));
                if (showsParts) {
                    submitParts(frame, castsShadow);
                }
                if (showsParticles) {
                    effects().submitParticles(frame, isIndoors);
                }
            }
        }
        return isSeen && !clips.isEmpty();
    }

    /**
     * Sets a matrix to one part's frame in the scene, without scale; to its own for a part that it
     * lacks.
     */
    public Matrix4x3f frameOf(int part, Matrix4x3f target, Quaternionf scratch) {
        target.set(place);
        if (spun != null) {
            target.rotate(spun);
        }
        if (part < 0 || part >= partCount()) {
            return target;
        }
        if (!isPosed && animator != null) {
            animator.pose(pose, 0);
            isPosed = true;
        }
        return GpuModel.applyPart(target, pose, part, size(), scratch);
    }

    /** The same, with the scale of that part's mesh. */
    public Matrix4x3f meshFrameOf(int part, Matrix4x3f target, Quaternionf scratch) {
        var stretch = gpuModel.parts().get(part).scale();
        float size = size();
        return frameOf(part, target, scratch)
                .scale(stretch.x() * size, stretch.y() * size, stretch.z() * size);
    }

    /** The middle of a sphere that holds it. */
    public Vector3f centre(Vector3f target) {
        return roams()
                ? place.getTranslation(target)
                : place.transformPosition(target.set(gpuModel.centre()).mul(size()));
    }

    public float height() {
        return (gpuModel.centre().z + gpuModel.size().z / 2) * size();
    }

    public float radius() {
        return size()
                * (roams()
                        ? gpuModel.radius()
                                + Math.max(gpuModel.centre().length(), gpuModel.animationMetres())
                        : gpuModel.radius() * (animator == null ? 1 : SWING));
    }

    /** Frees what its effects hold. The model is its owner's. */
    public void release() {
        if (effects != null) {
            effects.release();
        }
    }

    int partCount() {
        return gpuModel.parts().size();
    }

    DataId defaultScript() {
        return defaultScript;
    }

    void playWave(DataId wave, float volume) {
        context.speaker().play(wave, volume, place.getTranslation(centre));
    }

    /** Whether its parts may be anywhere around its origin. */
    private boolean roams() {
        return spun != null || gpuModel.animationMetres() > gpuModel.radius();
    }

    private float size() {
        return effects == null ? scale : scale * effects.growth.value();
    }

    private ModelEffects effects() {
        if (effects == null) {
            effects = new ModelEffects(context, this);
        }
        return effects;
    }

    private void submitParts(FrameContext frame, boolean castsShadow) {
        var style = frame.style.reset();
        style.castsShadow = castsShadow;
        style.isIndoors = isIndoors;
        style.highlight = highlight;
        style.opacity = opacity;
        style.metres = frame.view.eye.distance(centre);
        for (int i = 0; i < partCount(); i++) {
            var part = gpuModel.parts().get(i);
            var partEffects = effects == null ? null : effects.partEffectsOf(i);
            if (partEffects != null) {
                partEffects.applyTo(style, opacity);
                part = partEffects.meshFor(part);
            }
            var level = part.levelAt(style.metres / size());
            if (level.isDrawn() && style.opacity > 0) {
                meshFrameOf(i, frame.matrix, frame.turn);
                frame.face(level.facing(), level.flatNormal());
                level.submit(frame);
            }
        }
    }
}
