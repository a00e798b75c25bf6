package org.ispar.commands.find;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Appraising all that a character carries, so that a search knows it. */
public final class Cataloguing {
    private Cataloguing() {}

    /** What has not been appraised in this session. */
    public static List<ClientObject> lacking(WorldSnapshot world) {
        return Stream.concat(world.equipment().stream(), world.inventory().stream())
                .filter(Filters.appraised().negate())
                .toList();
    }

    /** One thing at a time, to spare the server. It gives how many were appraised. */
    public static Action<Integer> start(Bot bot) {
        return bot.action(() -> {
            int appraised = 0;
            for (var thing : lacking(bot.world())) {
                if (bot.world().isCarried(thing.guid()) && bot.appraise(thing).succeeds()) {
                    appraised++;
                }
            }
            return appraised;
        });
    }
}
