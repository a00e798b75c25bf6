package org.ispar.window.animation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.effect.ParticleEmitter;
import org.ispar.dat.record.effect.ParticleMotion;
import org.ispar.dat.record.effect.PhysicsScript;
import org.ispar.fixtures.TestData;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.models.GpuModels;
import org.ispar.window.sound.Speaker;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Scripts and particles on a model without meshes, which needs no GL. */
@Timeout(30)
class ModelEffectsTest {
    private static final Dats DATS = Dats.open(TestData.dat(""));
    private static final DataId FIGURE = new DataId(0x02000101);

    private final BackgroundLoader loader = new BackgroundLoader();
    private final AnimationContext context =
            new AnimationContext(
                    DATS,
                    new GpuModels(new GlCounters(), loader, DATS),
                    Speaker.SILENT,
                    new SplittableRandom(1));
    private final AnimatedModel animated = BareModels.of(context, loader, FIGURE);
    private final ModelEffects effects = new ModelEffects(context, animated);

    @AfterEach
    void close() {
        loader.close();
    }

    @Test
    void aPlayerHiddenAndShownInOneFrameEndsVisible() {
        play(0, new Hook.Transparent(0, 1, 1, 0));
        play(0, new Hook.Transparent(0, 1, 0, 0.75f));

        advance(1);

        assertThat(Objects.requireNonNull(effects.partEffectsOf(0)).translucency.value()).isZero();
    }

    @Test
    void aStepWaitsForItsTimeWhileScriptsRoundItEnd() {
        play(0, new Hook.Scale(0, 2, 0));
        play(1, new Hook.Scale(0, 4, 0));
        play(0, new Hook.Scale(0, 3, 0));

        advance(0.5f);
        assertThat(effects.growth.value()).isEqualTo(3);
        advance(0.5f);
        assertThat(effects.growth.value()).isEqualTo(4);
    }

    @Test
    void aScaleHookReplacesTheObjectsScale() {
        animated.scale = 2;
        play(0, new Hook.Scale(0, 3, 1));

        advance(0.5f);
        assertThat(animated.scale * effects.growth.value()).isEqualTo(2.5f);
        advance(1);
        assertThat(animated.scale * effects.growth.value()).isEqualTo(3);
    }

    @Test
    void anEmitterBearsAtItsRateUpToItsMost() {
        var emitter = new Emitter(context, fountain(), -1, Frame.IDENTITY, 0);

        assertThat(
                        List.of(
                                livingAfter(emitter, 0),
                                livingAfter(emitter, 0.5f),
                                livingAfter(emitter, 1)))
                .containsExactly(1, 3, 5);
    }

    @Test
    void aStoppedEmitterEndsWithItsLastParticle() {
        var emitter = new Emitter(context, fountain(), -1, Frame.IDENTITY, 0);
        emitter.advance(0);

        emitter.stop();

        assertThat(livingAfter(emitter, 1)).isEqualTo(1);
        assertThat(emitter.advance(0.5f)).isTrue();
        assertThat(emitter.advance(0.5f)).isFalse();
    }

    @Test
    void aParticleFliesAlongItsEmittersAxisAndFades() {
        var source = new Matrix4x3f().translation(0, 0, 5).rotateZ((float) Math.PI / 2);
        var particle = new Particle();
        particle.begin(fountain(), source, context.random());

        particle.advance(1);

        var place = new Matrix4x3f();
        particle.place(source, place, new Vector3f());
        assertThat(place.getTranslation(new Vector3f()).distance(0, 3, 5)).isLessThan(1e-4f);
        assertThat(particle.opacity()).isEqualTo(0.5f);
    }

    private static int livingAfter(Emitter emitter, float seconds) {
        emitter.advance(seconds);
        return emitter.living();
    }

    /** One at once and four a second, five at most; each flies along x at 3 m/s for 2 s. */
    private static ParticleEmitter fountain() {
        var none = new ParticleEmitter.Spread(Vector3.ZERO, 0, 0);
        return new ParticleEmitter(
                DataId.NONE,
                0,
                ParticleEmitter.BY_TIME,
                ParticleMotion.LOCAL_VELOCITY,
                DataId.NONE,
                DataId.NONE,
                0.25,
                5,
                1,
                0,
                0,
                2,
                0,
                none,
                new ParticleEmitter.Spread(new Vector3(1, 0, 0), 3, 3),
                none,
                none,
                new ParticleEmitter.Change(1, 1, 0),
                new ParticleEmitter.Change(0, 1, 0),
                false);
    }

    private void play(double startSeconds, Hook hook) {
        effects.play(
                new PhysicsScript(DataId.NONE, List.of(new PhysicsScript.Step(startSeconds, hook))),
                0);
    }

    private void advance(float seconds) {
        effects.advance(seconds, new Quaternionf());
    }
}
