package org.ispar.client.bot;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Task;
import org.ispar.client.movement.ObjectUser;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.world.objects.ClientObject;

/** A use with no checks and no approach, for the doors and portals on a way. */
final class PlainUse implements ObjectUser {
    /** The server may first lead the character to it, and gives that up after 15 s. */
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    @Override
    public CompletableFuture<?> use(Task task, ObjectGuid object) {
        task.send(new Use(object));
        var name = task.world().object(object).map(ClientObject::name).orElse(object.toString());
        return task.expect("using " + name, TIMEOUT, news -> news instanceof UseDone ? true : null);
    }
}
