package org.ispar.window.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.ispar.core.identity.DataId;
import org.ispar.testdats.OddObjects;
import org.ispar.window.SharedOddDats;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hooks of retail's bird and portal, on models without meshes, which need no GL. */
@Timeout(60)
class RetailHooksTest implements Speaker {
    private final List<Float> hums = new ArrayList<>();
    private final BackgroundLoader loader = new BackgroundLoader();
    private final AnimationContext context =
            new AnimationContext(
                    SharedOddDats.DATS,
                    new GpuModels(new GlCounters(), loader, SharedOddDats.DATS),
                    this,
                    new SplittableRandom(1));

    @Override
    public void play(DataId wave, float volume, Vector3f place) {
        hums.add(volume);
    }

    @AfterEach
    void closeLoader() {
        loader.close();
    }

    @ParameterizedTest
    @CsvSource({"true, -0.804", "false, -0.0268"})
    void aStaticSpinsByItsOmegaThirtyTimesASecondAndAnEntityOnce(boolean isStatic, float radians) {
        var bird = bare(OddObjects.BIRD);
        bird.isStatic = isStatic;
        advance(bird, 1);
        float before = bearingOf(bird);

        advance(bird, 1);

        assertThat(bearingOf(bird) - before).isCloseTo(radians, within(0.002f));
    }

    @Test
    void aHumOfPriorityZeroPlaysEveryTime() {
        advance(bare(OddObjects.PORTAL), 10);

        assertThat(hums).containsExactly(0.05f, 0.05f, 0.05f, 0.05f);
    }

    private static float bearingOf(AnimatedModel bird) {
        var frame = bird.frameOf(0, new Matrix4x3f(), new Quaternionf());
        return (float) Math.atan2(frame.m31(), frame.m30());
    }

    private static void advance(AnimatedModel model, int seconds) {
        for (int frame = 0; frame < 60 * seconds; frame++) {
            model.advance(1 / 60f, new Quaternionf());
        }
    }

    private AnimatedModel bare(DataId setup) {
        return BareModels.of(context, loader, setup);
    }
}
