package org.ispar.cli.rpc;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.ispar.cli.io.Streams;
import org.ispar.client.Listener;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.news.News;
import org.ispar.commands.text.SafeText;
import org.ispar.world.Event;

/** The events that the program has subscribed to, as notifications. */
final class EventFeed implements Listener<Event> {
    private static final String ALL = "*";

    private final RpcOutput output;
    private final Streams streams;
    private final Map<String, Class<? extends Event>> kindsByName = News.kindsByName();
    private final Set<String> names = new TreeSet<>();
    private volatile List<Class<? extends Event>> kinds = List.of();

    EventFeed(RpcOutput output, Streams streams) {
        this.output = output;
        this.streams = streams;
    }

    /** Gives the names that are subscribed to now. If one is unknown, nothing changes. */
    synchronized List<String> change(List<String> given, boolean subscribes) {
        var known = new TreeSet<>(kindsByName.keySet());
        known.addAll(List.of(News.PLUGIN, News.HUNT));
        for (var name : given) {
            if (!known.contains(name) && !name.equals(ALL) && !name.equals(News.MISSED)) {
                throw new RpcError(
                        RpcError.INVALID_PARAMS,
                        "There is no event '%s'. The events are %s."
                                .formatted(
                                        SafeText.withoutPassword(name), String.join(", ", known)));
            }
        }
        if (!given.contains(ALL)) {
            known.retainAll(given);
        }
        if (subscribes) {
            names.addAll(known);
        } else {
            names.removeAll(known);
        }
        kinds =
                kindsByName.entrySet().stream()
                        .filter(kind -> names.contains(kind.getKey()))
                        .<Class<? extends Event>>map(Map.Entry::getValue)
                        .toList();
        return List.copyOf(names);
    }

    boolean wants(Event event) {
        return kinds.stream().anyMatch(kind -> kind.isInstance(event));
    }

    @Override
    public void on(Event event) {
        News.ofAny(event).ifPresent(this::send);
    }

    @Override
    public void onMissed(long count) {
        send(News.missed(count));
    }

    /** What a plugin or the hunter prints is for the user, unless the program has asked for it. */
    void printed(News news) {
        if (isSubscribed(news.name())) {
            send(news);
        } else {
            news.text().forEach(line -> streams.err().println(line.text()));
        }
    }

    private synchronized boolean isSubscribed(String name) {
        return names.contains(name);
    }

    /** It waits, so that a backlog stays in the listener's queue, which has a bound. */
    private void send(News news) {
        var message =
                JsonLines.utf8(json -> {
                    json.writeStartObject()
                            .writeStringProperty("jsonrpc", RpcRequest.VERSION)
                            .writeStringProperty("method", "event");
                    news.writeProperties(json.writeObjectPropertyStart("params"));
                    json.writeEndObject().writeEndObject();
                });
        output.send(() -> message).join();
    }
}
