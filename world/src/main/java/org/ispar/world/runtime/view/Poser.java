package org.ispar.world.runtime.view;

import org.ispar.core.space.Frame;

/** Tells where an entity's parts are. A window answers from the animations that it plays. */
@FunctionalInterface
public interface Poser {
    /** Every entity in its still pose. */
    Poser STILL =
            (entity, part) -> {
                var pose =
                        entity.model() == null
                                ? null
                                : entity.model().setup().placement(entity.placement());
                return pose == null || part >= pose.parts().size()
                        ? Frame.IDENTITY
                        : pose.parts().get(part);
            };

    /** One part's frame in its entity's own space, unscaled. */
    Frame part(EntityState entity, int part);
}
