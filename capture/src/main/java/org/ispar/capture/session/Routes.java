package org.ispar.capture.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.Flow;
import org.ispar.capture.network.UdpAddress;
import org.ispar.protocol.packet.Packet;
import org.jspecify.annotations.Nullable;

/** Which link of which session a datagram belongs to. */
final class Routes {
    record Route(TrackedSession session, ObservedConnection link, Direction direction) {}

    private final Map<Flow, Route> byFlow = new HashMap<>();
    private final Map<UdpAddress, List<Route>> byClient = new HashMap<>();

    private final Map<ObservedConnection, Route> predecessors = new HashMap<>();

    @Nullable Route find(Flow flow) {
        var route = byFlow.get(flow);
        if (route == null) {
            route = claim(flow.source(), flow.destination(), Direction.FROM_CLIENT);
            route =
                    route != null
                            ? route
                            : claim(flow.destination(), flow.source(), Direction.FROM_SERVER);
            if (route != null) {
                byFlow.put(flow.copy(), route);
            }
        }
        return route;
    }

    /** The session that last opened a connection from a client's socket. */
    @Nullable TrackedSession latestAt(UdpAddress client) {
        var routes = byClient.get(client);
        return routes == null ? null : routes.getLast().session();
    }

    void add(TrackedSession session, ObservedConnection link) {
        byClient.computeIfAbsent(link.client(), _ -> new ArrayList<>())
                .add(new Route(session, link, Direction.FROM_CLIENT));
    }

    void remove(ObservedConnection link) {
        predecessors.remove(link);
        byClient.computeIfPresent(
                link.client(),
                (_, routes) -> {
                    routes.removeIf(route -> route.link().equals(link));
                    return routes.isEmpty() ? null : routes;
                });
        var first = link.server();
        for (var port :
                List.of(first, new UdpAddress(first.high(), first.low(), first.port() + 1))) {
            for (var flow :
                    List.of(Flow.between(link.client(), port), Flow.between(port, link.client()))) {
                byFlow.computeIfPresent(
                        flow, (_, route) -> route.link().equals(link) ? null : route);
            }
        }
    }

    /** The connection of one route has taken the ports of another's. */
    void noteSuccession(Route old, ObservedConnection link) {
        predecessors.put(link, old);
    }

    /** The route of the connection before this one, if the packet is a straggler of that. */
    Route ownerOf(Route route, Packet packet, long nanos) {
        var old = predecessors.get(route.link());
        return old != null
                        && old.link().hasStraggler(route.link(), route.direction(), packet, nanos)
                ? new Route(old.session(), old.link(), route.direction())
                : route;
    }

    private @Nullable Route claim(UdpAddress client, UdpAddress server, Direction direction) {
        for (var route : byClient.getOrDefault(client, List.of()).reversed()) {
            if (route.session().claims(route.link(), server)) {
                return new Route(route.session(), route.link(), direction);
            }
        }
        return null;
    }
}
