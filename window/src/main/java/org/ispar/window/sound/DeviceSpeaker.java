package org.ispar.window.sound;

import com.badlogic.gdx.Audio;
import com.badlogic.gdx.audio.Sound;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.effect.SoundTable;
import org.ispar.dat.record.effect.Wave;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.models.BackgroundLoader;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Plays through the sound device, softer with distance and panned by the camera. */
public final class DeviceSpeaker implements Speaker {
    /** Decoded sounds that are kept; a fight uses a few dozen. */
    private static final int MAX_SOUNDS = 128;

    /**
     * A sound is at its full volume within this, and then falls with the square of the distance.
     */
    private static final float FULL_METRES = 6;

    private static final float INAUDIBLE = 0.01f;

    private final Audio audio;
    private final Dats dats;
    private final BackgroundLoader loader;
    private final Viewpoint view;
    private final SplittableRandom random = new SplittableRandom();

    /** Least lately used first; empty while it is being decoded, or if it can't be. */
    private final LinkedHashMap<DataId, Optional<Sound>> sounds =
            new LinkedHashMap<>(MAX_SOUNDS, 1, true);

    private float master = 1;

    public DeviceSpeaker(Audio audio, Dats dats, BackgroundLoader loader, Viewpoint view) {
        this.audio = audio;
        this.dats = dats;
        this.loader = loader;
        this.view = view;
    }

    /**
     * Where Linux has neither a card nor a sound server, merely trying prints a page of ALSA's
     * complaints.
     */
    public static boolean mayHaveDevice() {
        var runtime = Path.of(Objects.requireNonNullElse(System.getenv("XDG_RUNTIME_DIR"), "/run"));
        return !System.getProperty("os.name", "").startsWith("Linux")
                || System.getenv("ALSOFT_DRIVERS") != null
                || System.getenv("PULSE_SERVER") != null
                || Files.exists(Path.of("/dev/snd"))
                || Files.exists(runtime.resolve("pulse"))
                || Files.exists(runtime.resolve("pipewire-0"));
    }

    @Override
    public void play(DataId wave, float volume, @Nullable Vector3f place) {
        float gain = gain(volume, place);
        if (gain < INAUDIBLE) {
            return;
        }
        float pan = place == null ? 0 : panOf(place);
        var known = sounds.get(wave);
        if (known != null) {
            known.ifPresent(sound -> sound.play(gain, 1, pan));
            return;
        }
        sounds.put(wave, Optional.empty());
        if (sounds.size() > MAX_SOUNDS) {
            sounds.pollFirstEntry().getValue().ifPresent(Sound::dispose);
        }
        loader.<Sound>order(
                () -> decode(wave),
                sound -> {
                    if (sounds.replace(wave, Optional.empty(), Optional.of(sound))) {
                        sound.play(gain, 1, pan);
                    } else {
                        sound.dispose();
                    }
                });
    }

    @Override
    public void play(
            DataId table,
            org.ispar.core.terms.Sound sound,
            float volume,
            @Nullable Vector3f place) {
        if (table.isNone() || gain(volume, place) < INAUDIBLE) {
            return;
        }
        var found = Dats.unlessDamaged(() -> dats.find(SoundTable.class, table));
        var choices = found == null ? null : found.sounds().find(sound);
        if (choices != null && !choices.choices().isEmpty()) {
            var choice = choices.choices().get(random.nextInt(choices.choices().size()));
            if (random.nextFloat() < choice.probability()) {
                play(choice.wave(), volume * choice.volume(), place);
            }
        }
    }

    @Override
    public void setVolume(float volume) {
        master = volume;
    }

    @Override
    public void close() {
        sounds.values().forEach(sound -> sound.ifPresent(Sound::dispose));
        sounds.clear();
    }

    private @Nullable Sound decode(DataId id) {
        var wave = dats.find(Wave.class, id);
        return wave == null ? null : audio.newSound(new WaveFile(wave));
    }

    private float gain(float volume, @Nullable Vector3f place) {
        float nearness = place == null ? 1 : Math.min(1, FULL_METRES / view.focus.distance(place));
        return master * Math.min(1, volume) * nearness * nearness;
    }

    private float panOf(Vector3f place) {
        float right = (place.x - view.eye.x) * view.ahead.y - (place.y - view.eye.y) * view.ahead.x;
        return 0.8f * right / Math.max(1, view.eye.distance(place));
    }
}
