package org.ispar.commands.hunting;

import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.HuntSettings;
import org.ispar.macro.loot.LootProfile;
import org.ispar.macro.route.NavRoute;

/** The files that a plan is made of. */
public enum PlanFile {
    LOOT,
    ROUTE,
    SETTINGS;

    /**
     * Reads one, and gives the change that it makes. Throws {@link CommandException} with the
     * cause.
     */
    public UnaryOperator<HuntPlan> read(Path file) {
        return switch (this) {
            case LOOT -> change(MacroFiles.read(file, LootProfile::read), HuntPlan::withLoot);
            case ROUTE -> change(MacroFiles.read(file, NavRoute::read), HuntPlan::withRoute);
            case SETTINGS ->
                    change(MacroFiles.read(file, HuntSettings::read), HuntPlan::withSettings);
        };
    }

    HuntPlan removeFrom(HuntPlan plan) {
        return switch (this) {
            case LOOT -> plan.withoutLoot();
            case ROUTE -> plan.withoutRoute();
            case SETTINGS -> plan.withSettings(HuntSettings.defaults());
        };
    }

    private static <T> UnaryOperator<HuntPlan> change(
            T read, BiFunction<HuntPlan, T, HuntPlan> with) {
        return plan -> with.apply(plan, read);
    }
}
