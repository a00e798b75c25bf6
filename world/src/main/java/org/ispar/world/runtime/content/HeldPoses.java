package org.ispar.world.runtime.content;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.terms.MotionCommand;
import org.ispar.dat.Dats;
import org.ispar.dat.pose.Animator;
import org.jspecify.annotations.Nullable;

/**
 * The poses in which a motion table holds a thing with collision meshes. A door's placement may be
 * ajar, and only its table shuts it.
 */
final class HeldPoses {
    /** {@code NONE} stands for the table's default, and for any motion that is not listed. */
    private static final List<MotionCommand> HELD =
            List.of(MotionCommand.NONE, MotionCommand.ON, MotionCommand.OFF);

    private record Key(DataId setup, DataId motionTable) {}

    private final Dats dats;

    private final Cache<Key, Map<MotionCommand, List<Frame>>> poses =
            Caffeine.newBuilder()
                    .maximumSize(DatContent.MAX_MODELS)
                    .executor(Runnable::run)
                    .build();

    HeldPoses(Dats dats) {
        this.dats = dats;
    }

    /**
     * Null if no table moves the model's collision meshes. The first call for a model may wait for
     * the disk.
     */
    @Nullable List<Frame> of(Model model, MotionCommand motion) {
        if (model.motionTable().isNone() || !hasCollisionMesh(model)) {
            return null;
        }
        var held = poses.get(new Key(model.setup().id(), model.motionTable()), _ -> read(model));
        return held.get(HELD.contains(motion) ? motion : MotionCommand.NONE);
    }

    private Map<MotionCommand, List<Frame>> read(Model model) {
        var held = new HashMap<MotionCommand, List<Frame>>();
        var animator = new Animator(dats, model.setup(), model.motionTable());
        for (var motion : HELD) {
            animator.play(animator.activity().stance(), motion, 1);
            animator.settle();
            held.put(
                    motion,
                    IntStream.range(0, model.setup().parts().size())
                            .mapToObj(animator::part)
                            .toList());
        }
        return Map.copyOf(held);
    }

    private static boolean hasCollisionMesh(Model model) {
        return model.appearance().parts().stream()
                .anyMatch(part -> part.mesh() != null && part.mesh().physics() != null);
    }
}
