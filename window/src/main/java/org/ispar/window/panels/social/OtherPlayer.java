package org.ispar.window.panels.social;

import java.util.Optional;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Whom a panel's buttons act on. */
final class OtherPlayer {
    private OtherPlayer() {}

    static Optional<ClientObject> selected(WorldSnapshot world) {
        return world.selection()
                .filter(Filters.player())
                .filter(player -> !player.guid().equals(world.player().guid()));
    }
}
