package org.ispar.examples;

import org.ispar.client.Bot;
import org.ispar.world.Filters;
import org.ispar.world.events.VitalChanged;

/** A small part of a bot, as one's own project would have it. {@link MedicTest} tests it. */
final class Medic {
    private Medic() {}

    /** From now on, drinks a potion whenever health falls below half. */
    static void attend(Bot bot) {
        bot.on(
                VitalChanged.class,
                _ -> {
                    if (bot.world().player().health().fraction() < 0.5) {
                        bot.inventory().stream()
                                .filter(Filters.named("health potion"))
                                .findFirst()
                                .ifPresent(potion -> bot.use(potion).await());
                    }
                });
    }
}
