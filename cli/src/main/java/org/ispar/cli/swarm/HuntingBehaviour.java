package org.ispar.cli.swarm;

import java.time.temporal.ChronoUnit;
import org.ispar.client.Ispar;
import org.ispar.commands.hunting.RouteCommands;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.Hunter;

/** Each bot hunts, as {@code ispar hunt} does. */
record HuntingBehaviour(HuntPlan plan) implements Behaviour {
    @Override
    public void play(int number) {
        try (var bot = Ispar.connect()) {
            var report =
                    new Hunter(bot, plan.withCommands(RouteCommands.on(bot)), _ -> {})
                            .run(ChronoUnit.FOREVER.getDuration());
            // The swarm ends a hunt by closing its connection.
            if (report.hasFailed() && bot.isConnected()) {
                throw new IllegalStateException("the hunt has stopped: " + report.why());
            }
        }
    }

    @Override
    public String describe(Exception failure) {
        return String.valueOf(failure.getMessage());
    }
}
