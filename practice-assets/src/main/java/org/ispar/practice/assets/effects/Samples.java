package org.ispar.practice.assets.effects;

import java.util.Arrays;
import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.WireWriter;
import org.ispar.dat.record.effect.Wave;
import org.ispar.practice.assets.catalogue.Noise;

/** A mono sound, from -1 to 1. Pitches are in hertz, and each sound fades in and out. */
final class Samples {
    private static final int RATE = 11_025;
    private static final int PCM = 1;
    private static final double LOUDEST = 0.8 * Short.MAX_VALUE;

    private final double[] values;

    private Samples(double[] values) {
        this.values = values;
    }

    /** A sine that glides from one pitch to another, struck at once and dying away. */
    static Samples tone(double from, double to, double seconds) {
        var values = new double[length(seconds)];
        double phase = 0;
        for (int i = 0; i < values.length; i++) {
            phase += Noise.mix(from, to, (double) i / values.length) / RATE;
            values[i] = StrictMath.sin(2 * Math.PI * phase);
        }
        return new Samples(values).shaped(0.02);
    }

    /** A voice: a softened, wavering sawtooth, as rough as a share from 0 to 1. */
    static Samples voice(double from, double to, double seconds, double roughness) {
        var values = new double[length(seconds)];
        double phase = 0;
        double level = 0;
        for (int i = 0; i < values.length; i++) {
            double waver = Noise.smooth(1, 45.0 * i / RATE, 0) - 0.5;
            double pitch =
                    Noise.mix(from, to, (double) i / values.length) * (1 + 0.5 * roughness * waver);
            phase += pitch / RATE;
            level += (2 * (phase % 1) - 1 - level) * Math.min(1, 14 * pitch / RATE);
            values[i] = level * (1 + 1.6 * roughness * waver);
        }
        return new Samples(values).shaped(0.15);
    }

    /** Noise whose brightness, from 0 to 1, glides; it is loudest at a share of its length. */
    static Samples rush(double from, double to, double seconds, double peak) {
        var values = new double[length(seconds)];
        double level = 0;
        for (int i = 0; i < values.length; i++) {
            double brightness = Noise.mix(from, to, (double) i / values.length);
            level += (2 * Noise.white(values.length, i, 0) - 1 - level) * brightness;
            values[i] = 0.6 * level / Math.sqrt(brightness);
        }
        return new Samples(values).shaped(peak);
    }

    /** Notes that start one after another, and ring on. */
    static Samples chime(double gapSeconds, double ringSeconds, double... pitches) {
        var notes = new Samples(new double[0]);
        for (int i = 0; i < pitches.length; i++) {
            notes = notes.with(tone(pitches[i], pitches[i], ringSeconds), i * gapSeconds);
        }
        return notes;
    }

    /** With another sound that starts so many seconds in. */
    Samples with(Samples other, double seconds) {
        int start = length(seconds);
        var mixed = Arrays.copyOf(values, Math.max(values.length, start + other.values.length));
        for (int i = 0; i < other.values.length; i++) {
            mixed[start + i] += other.values[i];
        }
        return new Samples(mixed);
    }

    /** As 16-bit PCM, every sound equally loud at its loudest. */
    Wave wave(DataId id) {
        double gain = LOUDEST / Arrays.stream(values).map(Math::abs).max().orElseThrow();
        var data = new WireWriter();
        for (double value : values) {
            data.i16((int) (value * gain));
        }
        var header =
                new WireWriter()
                        .u16(PCM)
                        .u16(1)
                        .i32(RATE)
                        .i32(RATE * Short.BYTES)
                        .u16(Short.BYTES)
                        .u16(Short.SIZE)
                        .u16(0);
        return new Wave(id, Bytes.copyOf(header.toArray()), Bytes.copyOf(data.toArray()));
    }

    private Samples shaped(double peak) {
        var shaped = new double[values.length];
        for (int i = 0; i < shaped.length; i++) {
            double t = (double) i / shaped.length;
            double level = t < peak ? t / peak : (1 - t) / (1 - peak);
            shaped[i] = values[i] * level * level;
        }
        return new Samples(shaped);
    }

    private static int length(double seconds) {
        return (int) (seconds * RATE);
    }
}
