package org.ispar.window.animation;

import org.ispar.window.draw.InstanceStyle;
import org.ispar.window.models.GpuModel;
import org.ispar.window.models.GpuModels;
import org.jspecify.annotations.Nullable;

/**
 * What hooks have done to one part: its fading, glow and scrolling, and another mesh in its place.
 */
final class PartEffects {
    final Ramp translucency = new Ramp(0);
    final Ramp luminosity = new Ramp(0);
    final Ramp diffuse = new Ramp(1);
    private GpuModels.@Nullable Order replacement;
    private float speedU;
    private float speedV;
    private float scrollU;
    private float scrollV;

    void scroll(float u, float v) {
        speedU = u;
        speedV = v;
    }

    void replace(GpuModels.@Nullable Order mesh) {
        if (replacement != null) {
            replacement.release();
        }
        replacement = mesh;
    }

    GpuModel.Part meshFor(GpuModel.Part own) {
        var gpuModel = replacement == null ? null : replacement.gpuModel();
        return gpuModel == null || gpuModel.parts().isEmpty() ? own : gpuModel.parts().get(0);
    }

    void advance(float seconds) {
        translucency.advance(seconds);
        luminosity.advance(seconds);
        diffuse.advance(seconds);
        scrollU = (scrollU + speedU * seconds) % 1;
        scrollV = (scrollV + speedV * seconds) % 1;
    }

    void applyTo(InstanceStyle style, float opacity) {
        style.opacity = opacity * (1 - translucency.value());
        style.luminosity = luminosity.value();
        style.diffuse = diffuse.value();
        style.scrollU = scrollU;
        style.scrollV = scrollV;
    }
}
