package org.ispar.cli.swarm;

import java.io.UncheckedIOException;
import java.time.temporal.ChronoUnit;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Ispar;
import org.ispar.commands.hunting.RouteCommands;
import org.ispar.commands.hunting.SessionPlans;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.HuntSettings;
import org.ispar.macro.hunt.Hunter;

/** Each bot hunts, as {@code ispar hunt} does. */
record HuntingBehaviour(HuntPlan plan) implements Behaviour {
    /**
     * The example route is in the first village, and most bots live in copies of that, elsewhere.
     */
    static HuntPlan usualPlan(ConnectOptions options) {
        try {
            return SessionPlans.first(options)
                    .withoutRoute()
                    .withSettings(HuntSettings.parse("swarm", "schema = 1\ncombat.range = 60"));
        } catch (MacroFileException e) {
            throw new UncheckedIOException(e);
        }
    }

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
