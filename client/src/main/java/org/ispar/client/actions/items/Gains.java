package org.ispar.client.actions.items;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.actions.asking.Actor;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.world.objects.ClientObject;

/** The things that the server puts in the character's packs in answer to a request. */
public final class Gains {
    /** More than all packs hold. */
    private static final int MAX_NOTED = 1024;

    private final Actor actor;
    private final Set<ObjectGuid> guids = new LinkedHashSet<>();

    public Gains(Actor actor) {
        this.actor = actor;
    }

    public void hear(Object news) {
        if (news instanceof PutInContainer put
                && guids.size() < MAX_NOTED
                && (put.container().equals(actor.guid())
                        || actor.world().isCarried(put.container()))) {
            guids.add(put.item());
        }
    }

    public CompletableFuture<List<ClientObject>> described() {
        return actor.described(List.copyOf(guids));
    }
}
