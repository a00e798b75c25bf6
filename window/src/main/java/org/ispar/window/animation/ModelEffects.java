package org.ispar.window.animation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.dat.Dats;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.effect.ParticleEmitter;
import org.ispar.dat.record.effect.PhysicsScript;
import org.ispar.window.draw.FrameContext;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One animated model's running scripts and emitters, and what each hook does. */
final class ModelEffects implements Consumer<Hook> {
    /**
     * Of scripts, and again of emitters, on one thing: a full set of enchantments at once starts
     * about this many.
     */
    private static final int MAX_RUNNING = 32;

    private static final PartEffects[] NO_PART_EFFECTS = {};

    private static final class Script {
        final List<PhysicsScript.Step> steps;
        double seconds;
        int next;

        Script(List<PhysicsScript.Step> steps, double delay) {
            this.steps = steps;
            this.seconds = -delay;
        }
    }

    final Ramp growth = new Ramp(1);
    final Vector3f spin = new Vector3f();
    boolean isHidden;
    boolean areLightsOff;

    private final AnimationContext context;
    private final AnimatedModel animated;
    private final List<Script> scripts = new ArrayList<>();
    private final List<Emitter> emitters = new ArrayList<>();
    private PartEffects[] partEffects = NO_PART_EFFECTS;

    ModelEffects(AnimationContext context, AnimatedModel animated) {
        this.context = context;
        this.animated = animated;
    }

    void play(DataId id, double delay) {
        var script =
                id.isNone()
                        ? null
                        : Dats.unlessDamaged(() -> context.dats().find(PhysicsScript.class, id));
        if (script != null) {
            play(script, delay);
        }
    }

    void play(PhysicsScript script, double delay) {
        if (scripts.size() < MAX_RUNNING) {
            scripts.add(new Script(script.steps(), delay));
        }
    }

    @Nullable PartEffects partEffectsOf(int part) {
        return part < partEffects.length ? partEffects[part] : null;
    }

    void advance(float seconds, Quaternionf scratch) {
        // Oldest first, so that the latest has the last word. One that is called here waits a
        // frame.
        for (int i = 0, due = scripts.size(); due > 0; due--) {
            var script = scripts.get(i);
            script.seconds += seconds;
            while (script.next < script.steps.size()
                    && script.steps.get(script.next).startSeconds() <= script.seconds) {
                accept(script.steps.get(script.next++).hook());
            }
            if (script.next == script.steps.size()) {
                scripts.remove(i);
            } else {
                i++;
            }
        }
        for (int i = emitters.size() - 1; i >= 0; i--) {
            var emitter = emitters.get(i);
            // A hook's frame moves the emitter, and doesn't turn it.
            var at = emitter.offset.origin();
            animated.frameOf(emitter.part, emitter.place, scratch)
                    .translate(at.x(), at.y(), at.z());
            if (!emitter.advance(seconds)) {
                emitters.remove(i).release();
            }
        }
        for (var part : partEffects) {
            part.advance(seconds);
        }
        growth.advance(seconds);
    }

    void submitParticles(FrameContext frame, boolean isIndoors) {
        for (int i = 0; i < emitters.size(); i++) {
            emitters.get(i).submit(frame, isIndoors);
        }
    }

    boolean hasParticles() {
        return !emitters.isEmpty();
    }

    void release() {
        emitters.forEach(Emitter::release);
        emitters.clear();
        for (var part : partEffects) {
            part.replace(null);
        }
    }

    @Override
    public void accept(Hook hook) {
        switch (hook) {
            case Hook.PlayWave wave -> animated.playWave(wave.wave(), 1);
            case Hook.PlayWaveTweaked wave when context.random().nextFloat() < wave.probability() ->
                    animated.playWave(wave.wave(), wave.volume());
            case Hook.PlaySound sound -> animated.play(sound.sound(), 1);
            case Hook.CreateParticles start -> {
                destroy(start.handle());
                emit(start.emitter(), start.part(), start.offset(), start.handle());
            }
            case Hook.CreateBlockingParticles start when find(start.handle()) == null ->
                    emit(start.emitter(), start.part(), start.offset(), start.handle());
            case Hook.DestroyParticles end -> destroy(end.handle());
            case Hook.StopParticles end ->
                    Optional.ofNullable(find(end.handle())).ifPresent(Emitter::stop);
            case Hook.CallScript call ->
                    play(call.script(), context.random().nextFloat() * call.pause());
            case Hook.DefaultScript _ -> play(animated.defaultScript(), 0);
            case Hook.NoDraw noDraw -> isHidden = noDraw.hidden();
            case Hook.SetLights lights -> areLightsOff = !lights.on();
            // The hook gives the whole scale, in place of the object's own.
            case Hook.Scale scale when animated.scale > 0 ->
                    growth.start(growth.value(), scale.end() / animated.scale, scale.seconds());
            case Hook.SetOmega omega ->
                    spin.set(omega.axis().x(), omega.axis().y(), omega.axis().z());
            case Hook.Attack _, Hook.AnimationDone _, Hook.Ethereal _, Hook.NoOp _ -> {}
            default -> changeParts(hook);
        }
    }

    private void changeParts(Hook hook) {
        switch (hook) {
            case Hook.Transparent to ->
                    onParts(
                            -1,
                            part -> part.translucency.start(to.start(), to.end(), to.seconds()));
            case Hook.TransparentPart to ->
                    onParts(
                            to.part(),
                            part -> part.translucency.start(to.start(), to.end(), to.seconds()));
            case Hook.Luminous to ->
                    onParts(-1, part -> part.luminosity.start(to.start(), to.end(), to.seconds()));
            case Hook.LuminousPart to ->
                    onParts(
                            to.part(),
                            part -> part.luminosity.start(to.start(), to.end(), to.seconds()));
            case Hook.Diffuse to ->
                    onParts(-1, part -> part.diffuse.start(to.start(), to.end(), to.seconds()));
            case Hook.DiffusePart to ->
                    onParts(
                            to.part(),
                            part -> part.diffuse.start(to.start(), to.end(), to.seconds()));
            case Hook.TextureVelocity to ->
                    onParts(-1, part -> part.scroll(to.speedU(), to.speedV()));
            case Hook.TextureVelocityPart to ->
                    onParts(to.part(), part -> part.scroll(to.speedU(), to.speedV()));
            case Hook.ReplacePart to ->
                    onParts(
                            to.part(),
                            part -> part.replace(context.gpuModels().order(to.gfxObj())));
            default -> {}
        }
    }

    private void onParts(int which, Consumer<PartEffects> change) {
        if (partEffects.length == 0) {
            partEffects = new PartEffects[animated.partCount()];
            Arrays.setAll(partEffects, _ -> new PartEffects());
        }
        for (int part = 0; part < partEffects.length; part++) {
            if (which == -1 || which == part) {
                change.accept(partEffects[part]);
            }
        }
    }

    private void emit(DataId id, int part, Frame offset, int handle) {
        var kind =
                emitters.size() >= MAX_RUNNING
                        ? null
                        : Dats.unlessDamaged(() -> context.dats().find(ParticleEmitter.class, id));
        if (kind != null) {
            emitters.add(new Emitter(context, kind, part, offset, handle));
        }
    }

    private void destroy(int handle) {
        var emitter = find(handle);
        if (emitter != null) {
            emitters.remove(emitter);
            emitter.release();
        }
    }

    private @Nullable Emitter find(int handle) {
        return handle == 0
                ? null
                : emitters.stream()
                        .filter(emitter -> emitter.handle == handle)
                        .findFirst()
                        .orElse(null);
    }
}
