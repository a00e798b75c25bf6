package org.ispar.window.sound;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.ispar.dat.record.land.Region;
import org.jspecify.annotations.Nullable;

/** The sounds of the landscape that the player stands in, each at its own intervals. */
public final class Ambience {
    /** However often the DATs ask for a sound. */
    private static final float SHORTEST_SECONDS = 1;

    private final Speaker speaker;
    private final SplittableRandom random = new SplittableRandom();
    private Region.@Nullable Ambience playing;
    private float[] secondsLeft = new float[0];

    public Ambience(Speaker speaker) {
        this.speaker = speaker;
    }

    /** Null is silence, as indoors. */
    public void advance(float seconds, Region.@Nullable Ambience ambience) {
        if (ambience == null) {
            return;
        }
        if (!ambience.equals(playing)) {
            playing = ambience;
            secondsLeft = Arrays.copyOf(secondsLeft, ambience.sounds().size());
        }
        for (int i = 0; i < secondsLeft.length; i++) {
            secondsLeft[i] -= seconds;
            if (secondsLeft[i] <= 0) {
                var sound = ambience.sounds().get(i);
                float spread = sound.isContinuous() ? 0 : sound.maxSeconds() - sound.minSeconds();
                secondsLeft[i] =
                        Math.max(
                                SHORTEST_SECONDS, sound.minSeconds() + random.nextFloat() * spread);
                if (sound.isContinuous() || random.nextFloat() < sound.chance()) {
                    speaker.play(ambience.soundTable(), sound.sound(), sound.volume(), null);
                }
            }
        }
    }
}
