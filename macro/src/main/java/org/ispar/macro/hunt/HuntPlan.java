package org.ispar.macro.hunt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.macro.loot.LootProfile;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Hunter} is to do. It is immutable: each {@code with} method gives a changed copy.
 */
public final class HuntPlan {
    private final @Nullable LootProfile loot;
    private final @Nullable NavRoute route;
    private final HuntSettings settings;
    private final @Nullable CommandRunner commands;

    private HuntPlan(
            @Nullable LootProfile loot,
            @Nullable NavRoute route,
            HuntSettings settings,
            @Nullable CommandRunner commands) {
        this.loot = loot;
        this.route = route;
        this.settings = settings;
        this.commands = commands;
    }

    /** Hunts round the place where it starts, and loots nothing. */
    public static HuntPlan here() {
        return new HuntPlan(null, null, HuntSettings.defaults(), null);
    }

    /** Hunts the practice world, with the profile and the route that Ispar ships. */
    public static HuntPlan practice() {
        return here().withLoot(LootProfile.example()).withRoute(NavRoute.example());
    }

    /** Loots by a profile. */
    public HuntPlan withLoot(LootProfile profile) {
        return new HuntPlan(profile, route, settings, commands);
    }

    /** Loots nothing. */
    public HuntPlan withoutLoot() {
        return new HuntPlan(null, route, settings, commands);
    }

    /** Follows a route. */
    public HuntPlan withRoute(NavRoute way) {
        return new HuntPlan(loot, way, settings, commands);
    }

    /** Stays round the place where it starts. */
    public HuntPlan withoutRoute() {
        return new HuntPlan(loot, null, settings, commands);
    }

    /** Goes by other settings. */
    public HuntPlan withSettings(HuntSettings chosen) {
        return new HuntPlan(loot, route, chosen, commands);
    }

    /** Lets the route's chat steps run more commands. */
    public HuntPlan withCommands(CommandRunner runner) {
        return new HuntPlan(loot, route, settings, runner);
    }

    /** Its loot profile. */
    public Optional<LootProfile> loot() {
        return Optional.ofNullable(loot);
    }

    /** Its route. */
    public Optional<NavRoute> route() {
        return Optional.ofNullable(route);
    }

    /** What in the profile and the route will be passed over, in words. */
    public List<String> warnings() {
        var warnings = new ArrayList<String>(loot == null ? List.of() : loot.warnings());
        var waypoints = route == null ? List.<Waypoint>of() : route.waypoints();
        if (route != null && route.kind() != NavRoute.Kind.FOLLOW && waypoints.isEmpty()) {
            warnings.add("the route has no waypoints, so the hunter stays where it starts");
        }
        for (int i = 0; i < waypoints.size(); i++) {
            if (waypoints.get(i) instanceof Waypoint.ChatLine chat
                    && ChatSteps.parse(chat.text(), commands).isEmpty()) {
                warnings.add(
                        "waypoint "
                                + (i + 1)
                                + " will be passed over, unspoken: "
                                + ChatSteps.describe(chat.text())
                                + " is no command that a route can run");
            }
        }
        return warnings;
    }

    HuntSettings settings() {
        return settings;
    }

    @Nullable CommandRunner commands() {
        return commands;
    }
}
