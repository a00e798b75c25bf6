package org.ispar.window.puppets;

import org.ispar.window.draw.Finish;
import org.ispar.window.figures.Figure;
import org.ispar.window.figures.Figures;
import org.jspecify.annotations.Nullable;

/**
 * What hooks have done to one part: its fading, glow and scrolling, and another mesh in its place.
 */
final class Makeup {
    final Ramp translucency = new Ramp(0);
    final Ramp luminosity = new Ramp(-1);
    final Ramp diffuse = new Ramp(-1);
    private Figures.@Nullable Order replacement;
    private float speedU;
    private float speedV;
    private float scrollU;
    private float scrollV;

    void scroll(float u, float v) {
        speedU = u;
        speedV = v;
    }

    void replace(Figures.@Nullable Order mesh) {
        if (replacement != null) {
            replacement.release();
        }
        replacement = mesh;
    }

    Figure.Part meshFor(Figure.Part own) {
        var figure = replacement == null ? null : replacement.figure();
        return figure == null || figure.parts().isEmpty() ? own : figure.parts().get(0);
    }

    void advance(float seconds) {
        translucency.advance(seconds);
        luminosity.advance(seconds);
        diffuse.advance(seconds);
        scrollU = (scrollU + speedU * seconds) % 1;
        scrollV = (scrollV + speedV * seconds) % 1;
    }

    void applyTo(Finish finish, float opacity) {
        finish.opacity = opacity * (1 - translucency.value());
        finish.luminosity = luminosity.value();
        finish.diffuse = diffuse.value();
        finish.scrollU = scrollU;
        finish.scrollV = scrollV;
    }
}
