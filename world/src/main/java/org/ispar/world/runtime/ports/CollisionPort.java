package org.ispar.world.runtime.ports;

import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.collision.ObjectShape;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/**
 * Decides which entities are solid, and in what pose. Its leases' shapes are published with the
 * entities.
 */
public record CollisionPort(PoseSource poses) implements EntityPort<CollisionLease> {
    /** Leaves each entity in its placement, as it must without the DATs. */
    public static final CollisionPort UNPOSED = new CollisionPort((_, _) -> null);

    /**
     * Gives the frames of a model's parts during a motion, or null if they stay in their placement.
     */
    @FunctionalInterface
    public interface PoseSource {
        @Nullable List<Frame> poseOf(Model model, MotionCommand motion);
    }

    @Override
    public CollisionLease acquire(EntityState entity) {
        var lease = new ShapeLease();
        lease.update(entity);
        return lease;
    }

    private @Nullable ObjectShape shapeOf(EntityState entity) {
        var model = entity.model();
        if (model == null
                || entity.state().hasAny(PhysicsState.ETHEREAL)
                || entity.state().hasAny(PhysicsState.MISSILE)) {
            return null;
        }
        float scale = entity.look().scale();
        var pose = poses.poseOf(model, entity.motion().command());
        return pose == null
                ? ObjectShape.placed(model.appearance(), entity.placement(), scale)
                : new ObjectShape(model.appearance(), pose, scale);
    }

    private final class ShapeLease implements CollisionLease {
        private @Nullable ObjectShape shape;

        @Override
        public @Nullable ObjectShape shape() {
            return shape;
        }

        @Override
        public void update(EntityState entity) {
            shape = shapeOf(entity);
        }

        @Override
        public void release() {
            shape = null;
        }
    }
}
