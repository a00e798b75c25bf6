package org.ispar.window.animation;

import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.models.DecodedModel;

/** Models without their meshes, which need no GL. */
final class BareModels {
    private BareModels() {}

    static AnimatedModel of(AnimationContext context, BackgroundLoader loader, DataId setup) {
        var order = context.gpuModels().order(setup, decoder -> withoutMeshes(decoder.of(setup)));
        while (!loader.isIdle()) {
            loader.deliver(0);
            Thread.onSpinWait();
        }
        return new AnimatedModel(context, Objects.requireNonNull(order.gpuModel()));
    }

    private static DecodedModel withoutMeshes(DecodedModel decoded) {
        return new DecodedModel(
                decoded.setup(),
                decoded.parts().stream()
                        .map(part -> new DecodedModel.Part(List.of(), part.scale()))
                        .toList(),
                decoded.animationMetres());
    }
}
