package org.ispar.client.containers;

import org.ispar.client.action.SessionPart;
import org.ispar.client.action.TaskHost;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.inventory.StopViewingContents;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.world.WorldSnapshot;

/**
 * Closes a chest or corpse that the character has walked away from. ACE leaves that to the client,
 * and keeps all others out until then.
 */
public final class ContainerCloser implements SessionPart {
    /** Beyond a container's reach, allowing for the largest corpse. */
    private static final double AWAY_METRES = 6;

    private final TaskHost host;
    private ObjectGuid asked = ObjectGuid.NONE;

    public ContainerCloser(TaskHost host) {
        this.host = host;
    }

    /** The server repeats each position that the client reports, so no clock is needed. */
    @Override
    public void hear(ServerMessage message) {
        if (message instanceof UpdatePosition update
                && update.guid().equals(host.world().player().guid())) {
            moved(host.world());
        }
    }

    private void moved(WorldSnapshot world) {
        var open = world.player().openContainer().flatMap(world::object).orElse(null);
        if (open == null
                || world.distanceTo(open.guid()).orElse(0)
                        <= open.get(FloatProperty.USE_RADIUS).orElse(0) + AWAY_METRES) {
            asked = ObjectGuid.NONE;
        } else if (!open.guid().equals(asked)) {
            asked = open.guid();
            host.send(new StopViewingContents(asked));
        }
    }
}
