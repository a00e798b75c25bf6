package org.ispar.client.movement;

import java.util.ArrayList;
import java.util.List;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.Route;
import org.ispar.core.space.Position;
import org.ispar.world.collision.Flat;

/** The route that the character follows, for a map to draw. Any thread may read it. */
final class RouteAhead {
    private volatile List<Position> corners = List.of();

    void set(Position start, Route route, Goal goal) {
        var all = new ArrayList<>(List.of(start));
        all.addAll(route.corners());
        if (route.homesIn()) {
            all.add(goal.place());
        }
        corners = List.copyOf(all);
    }

    void clear() {
        corners = List.of();
    }

    /** A place, and the corners after the stretch that is nearest to it; empty with no route. */
    List<Position> from(Position here) {
        var all = corners;
        int next = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 1; i < all.size(); i++) {
            float metres = distance(here, all.get(i - 1), all.get(i));
            if (metres <= least) {
                least = metres;
                next = i;
            }
        }
        if (next == 0) {
            return List.of();
        }
        var ahead = new ArrayList<>(List.of(here));
        ahead.addAll(all.subList(next, all.size()));
        return ahead;
    }

    /** Heights count only indoors: there floors lie over each other, and outdoors hills rise. */
    private static float distance(Position here, Position from, Position to) {
        var way = from.offsetTo(to);
        var offset = from.offsetTo(here);
        var flat = Flat.of(way);
        float square = flat.dot(flat);
        float share = square == 0 ? 0 : Math.clamp(offset.dot(flat) / square, 0f, 1f);
        var miss = offset.minus(way.times(share));
        return from.cell().isIndoors() && to.cell().isIndoors() ? miss.length() : Flat.length(miss);
    }
}
