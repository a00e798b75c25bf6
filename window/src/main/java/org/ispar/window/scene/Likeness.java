package org.ispar.window.scene;

import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Alterations;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;

/** All that a figure is drawn from. */
public record Likeness(Dats dats, DataId setup, Alterations alterations, DataId motionTable) {
    /** The player, in what it wears; empty until its model is known. */
    public static Optional<Likeness> of(Dats dats, WorldSnapshot world) {
        var entities = (EntityView) world.entities();
        return Optional.ofNullable(entities.state(entities.player()))
                .map(EntityState::model)
                .map(model ->
                        new Likeness(
                                dats,
                                model.look().setup(),
                                model.look().alterations(),
                                model.motionTable()));
    }
}
