package org.ispar.window.panels.map;

import java.util.List;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The journey that a click on the map has ordered. */
final class Travel {
    private record Trip(MapPoint end, ObjectGuid object, Action<?> action) {}

    private final PanelActions actions;
    private @Nullable Trip trip;

    Travel(PanelActions actions) {
        this.actions = actions;
    }

    void overLand(MapPoint point, String name) {
        start(name, point, ObjectGuid.NONE, bot -> bot.goTo(point.coordinates()));
    }

    void toFloor(Position spot) {
        var name = "the marked spot";
        start(
                name,
                MapPoint.of(spot),
                ObjectGuid.NONE,
                bot -> bot instanceof LiveBot live ? live.goTo(spot, name) : bot.goTo(spot));
    }

    /** It is also selected, so that one key uses it. */
    void toThing(ClientObject thing, MapPoint point) {
        actions.select(thing.guid());
        start(ObjectLabel.of(thing), point, thing.guid(), bot -> bot.goTo(thing));
    }

    /** Null unless the character is on its way. */
    @Nullable MapPoint destination(WorldSnapshot world) {
        return trip == null || trip.action().isDone()
                ? null
                : world.position(trip.object()).map(MapPoint::of).orElse(trip.end());
    }

    /** The corners of what is left of the way, from the player on; none until it is planned. */
    List<Position> routeFrom(Position here) {
        return trip != null
                        && !trip.action().isDone()
                        && actions.bot().orElse(null) instanceof LiveBot live
                ? live.routeFrom(here)
                : List.of();
    }

    private void start(String name, MapPoint end, ObjectGuid object, Function<Bot, Action<?>> go) {
        actions.takeControl();
        // Not a pursuit, or Escape would close the map and let the character run on.
        actions.order(
                Orders.Kind.DEED,
                "Going to " + name,
                bot -> {
                    var action = go.apply(bot);
                    trip = new Trip(end, object, action);
                    return action;
                },
                _ -> {});
    }
}
