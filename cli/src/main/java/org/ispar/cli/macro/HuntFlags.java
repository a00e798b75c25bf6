package org.ispar.cli.macro;

import java.nio.file.Path;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.hunting.PlanFile;
import org.ispar.commands.hunting.RouteCommands;
import org.ispar.commands.hunting.SessionPlans;
import org.ispar.macro.hunt.HuntPlan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that say how to hunt, for {@code hunt} and {@code swarm}. */
public final class HuntFlags {
    @Option(
            names = "--loot",
            paramLabel = "FILE.utl",
            description = "A VTank loot profile. Without one, only the practice world is looted.")
    @Nullable Path loot;

    @Option(
            names = "--route",
            paramLabel = "FILE",
            description = "A VTank route: FILE.nav, FILE.af, or FILE.af#TAG for one of several.")
    @Nullable Path route;

    @Option(
            names = "--settings",
            paramLabel = "FILE.toml",
            description = "Thresholds, buffs, and rules for monsters.")
    @Nullable Path settings;

    public boolean isAnyGiven() {
        return loot != null || route != null || settings != null;
    }

    /** Reads the files, and warns of what will be passed over. */
    public HuntPlan toPlan(HuntPlan otherwise, ConnectOptions options, Streams streams) {
        var plan = otherwise;
        plan = loot == null ? plan : PlanFile.LOOT.read(loot).apply(plan);
        plan = route == null ? plan : PlanFile.ROUTE.read(route).apply(plan);
        plan = settings == null ? plan : PlanFile.SETTINGS.read(settings).apply(plan);
        plan.withCommands(RouteCommands.forChecking()).warnings().forEach(streams::warn);
        SessionPlans.requirePossible(plan, options);
        return plan;
    }
}
