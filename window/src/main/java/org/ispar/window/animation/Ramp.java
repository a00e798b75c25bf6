package org.ispar.window.animation;

/** A value that goes evenly from one number to another. */
final class Ramp {
    private float value;
    private float end;
    private float secondsLeft;

    Ramp(float value) {
        this.value = value;
        this.end = value;
    }

    float value() {
        return value;
    }

    void start(float from, float to, float seconds) {
        value = seconds > 0 ? from : to;
        end = to;
        secondsLeft = seconds;
    }

    void advance(float seconds) {
        if (secondsLeft > 0) {
            value += (end - value) * Math.min(1, seconds / secondsLeft);
            secondsLeft -= seconds;
        }
    }
}
