package org.ispar.macro.hunt;

import java.time.Duration;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.core.identity.SpellId;
import org.ispar.world.events.PlayerTeleported;

/** A recall spell, which ends on arrival. The cast itself ends some seconds before the teleport. */
final class Recalling {
    private static final Duration LONGEST_RECALL = Duration.ofSeconds(30);

    private Recalling() {}

    static Action<PlayerTeleported> cast(Bot bot, SpellId spell) {
        return bot.action(() -> {
            var arrival = bot.expect(PlayerTeleported.class, _ -> true, LONGEST_RECALL);
            bot.cast(spell).await();
            return arrival.await();
        });
    }
}
