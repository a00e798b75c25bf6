package org.ispar.window.puppets;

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

/** One puppet's running scripts and emitters, and what each hook does. */
final class ModelEffects implements Consumer<Hook> {
    /**
     * Of scripts, and again of emitters, on one thing: a full set of enchantments at once starts
     * about this many.
     */
    private static final int MAX_RUNNING = 32;

    private static final PartEffects[] NO_MAKEUP = {};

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

    private final AnimationContext backstage;
    private final AnimatedModel puppet;
    private final List<Script> scripts = new ArrayList<>();
    private final List<Emitter> emitters = new ArrayList<>();
    private PartEffects[] makeup = NO_MAKEUP;

    ModelEffects(AnimationContext backstage, AnimatedModel puppet) {
        this.backstage = backstage;
        this.puppet = puppet;
    }

    void play(DataId id, double delay) {
        var script =
                id.isNone()
                        ? null
                        : Dats.unlessDamaged(() -> backstage.dats().find(PhysicsScript.class, id));
        if (script != null) {
            play(script, delay);
        }
    }

    void play(PhysicsScript script, double delay) {
        if (scripts.size() < MAX_RUNNING) {
            scripts.add(new Script(script.steps(), delay));
        }
    }

    @Nullable PartEffects makeupOf(int part) {
        return part < makeup.length ? makeup[part] : null;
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
            puppet.frameOf(emitter.part, emitter.place, scratch).translate(at.x(), at.y(), at.z());
            if (!emitter.advance(seconds)) {
                emitters.remove(i).release();
            }
        }
        for (var part : makeup) {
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
        for (var part : makeup) {
            part.replace(null);
        }
    }

    @Override
    public void accept(Hook hook) {
        switch (hook) {
            case Hook.PlayWave wave -> puppet.playWave(wave.wave(), 1);
            case Hook.PlayWaveTweaked wave
                    when backstage.random().nextFloat() < wave.probability() ->
                    puppet.playWave(wave.wave(), wave.volume());
            case Hook.PlaySound sound -> puppet.play(sound.sound(), 1);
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
                    play(call.script(), backstage.random().nextFloat() * call.pause());
            case Hook.DefaultScript _ -> play(puppet.defaultScript(), 0);
            case Hook.NoDraw noDraw -> isHidden = noDraw.hidden();
            case Hook.SetLights lights -> areLightsOff = !lights.on();
            // The hook gives the whole scale, in place of the object's own.
            case Hook.Scale scale when puppet.scale > 0 ->
                    growth.start(growth.value(), scale.end() / puppet.scale, scale.seconds());
            case Hook.SetOmega omega ->
                    spin.set(omega.axis().x(), omega.axis().y(), omega.axis().z());
            case Hook.Attack _, Hook.AnimationDone _, Hook.Ethereal _, Hook.NoOp _ -> {}
            default -> makeUp(hook);
        }
    }

    private void makeUp(Hook hook) {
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
                            part -> part.replace(backstage.figures().order(to.gfxObj())));
            default -> {}
        }
    }

    private void onParts(int which, Consumer<PartEffects> change) {
        if (makeup.length == 0) {
            makeup = new PartEffects[puppet.partCount()];
            Arrays.setAll(makeup, _ -> new PartEffects());
        }
        for (int part = 0; part < makeup.length; part++) {
            if (which == -1 || which == part) {
                change.accept(makeup[part]);
            }
        }
    }

    private void emit(DataId id, int part, Frame offset, int handle) {
        var kind =
                emitters.size() >= MAX_RUNNING
                        ? null
                        : Dats.unlessDamaged(
                                () -> backstage.dats().find(ParticleEmitter.class, id));
        if (kind != null) {
            emitters.add(new Emitter(backstage, kind, part, offset, handle));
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
