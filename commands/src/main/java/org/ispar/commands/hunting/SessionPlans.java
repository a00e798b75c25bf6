package org.ispar.commands.hunting;

import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.CommandException;
import org.ispar.macro.hunt.HuntPlan;

/** What a kind of session means for a plan. */
public final class SessionPlans {
    private SessionPlans() {}

    /** In the practice world it has the example profile and route. */
    public static HuntPlan first(ConnectOptions options) {
        return options.server().isEmpty() ? HuntPlan.practice() : HuntPlan.here();
    }

    /** Throws {@link CommandException} if such a session could not carry it out. */
    public static void requirePossible(HuntPlan plan, ConnectOptions options) {
        if (plan.route().isPresent() && options.server().isPresent() && options.dats().isEmpty()) {
            throw new CommandException(
                    "Walking a route needs the game's DAT files. Name their folder with --dats.");
        }
    }
}
