package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.route.MapPlace;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** A character in the practice world, and what its hunts have said. */
final class Hunts implements AutoCloseable {
    final PracticeWorld world = PracticeWorld.start();
    final Bot bot = world.connect(ConnectOptions.practice().withReconnection());
    final List<String> notices = new ArrayList<>();
    final Set<String> steps = new LinkedHashSet<>();

    static HuntSettings settings(String toml) {
        try {
            return HuntSettings.parse("test.toml", "schema = 1\n" + toml);
        } catch (MacroFileException e) {
            throw new AssertionError(e);
        }
    }

    /** It neither buffs nor fights, so that only the route shows. */
    static HuntPlan walking(NavRoute.Kind kind, Waypoint... waypoints) {
        return HuntPlan.here()
                .withRoute(NavRoute.of(kind, List.of(waypoints)))
                .withSettings(settings("buffs.enabled = false\ncombat.enabled = false"));
    }

    Hunter hunter(HuntPlan plan) {
        var hunter = new Hunter(bot, plan, notices::add);
        hunter.onStep(report -> steps.add(report.doing()));
        return hunter;
    }

    HuntReport run(HuntPlan plan, int seconds) {
        return hunter(plan).run(Duration.ofSeconds(seconds));
    }

    MapPlace here() {
        return MapPlace.of(position());
    }

    Position position() {
        return bot.world().position(bot.self().guid()).orElseThrow();
    }

    MapPlace away(float east, float north) {
        return MapPlace.of(position().movedBy(new Vector3(east, north, 0)));
    }

    ClientObject thing(String name) {
        return bot.world().objects(Filters.namedExactly(name)).getFirst();
    }

    MapPlace placeOf(String name) {
        return MapPlace.of(bot.world().position(thing(name).guid()).orElseThrow());
    }

    Stream<ClientObject> belongings() {
        return Stream.concat(bot.world().equipment().stream(), bot.world().inventory().stream());
    }

    int count(String name) {
        return belongings()
                .filter(Filters.namedExactly(name))
                .mapToInt(ClientObject::stackSize)
                .sum();
    }

    /** So that only the monsters that a test places are fought. */
    void clearTheField() {
        bot.world().objects(Filters.monster()).forEach(monster -> world.remove(monster.guid()));
    }

    @Override
    public void close() {
        world.close();
    }
}
