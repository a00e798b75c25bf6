package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rules of entities, said as plainly as can be and with none of the product's code: no indexes,
 * no deadlines, and everything judged again after each message.
 */
final class NaiveWorld {
    static final int NONE = -1;
    static final int PLAYER = 0;

    /** The landblock column of each place; they all lie in one row. */
    static final List<Integer> COLUMNS = List.of(10, 10, 11, 12, 13, 40);

    private static final long SECOND = 1_000_000_000L;

    /**
     * A message. {@code instance} is that of {@code other} for a PARENT, and of {@code who}
     * otherwise.
     */
    record News(
            SimulationStep.Kind kind,
            int who,
            int other,
            int instance,
            int stamp,
            int second,
            int choice) {}

    private record Waiting(News news, int forGuid, long since) {}

    static final class Body {
        int incarnation;
        int instance;
        int position;
        int teleport;
        int movement;
        int control;
        int state;
        int vector;
        int appearance;
        int clothes;
        int bits;
        int place = NONE;
        int parent = NONE;
        long unheldSince = NONE;
    }

    final Map<Integer, Body> bodies = new HashMap<>();
    final Set<Integer> kept = new HashSet<>();
    final Map<Integer, Integer> wielders = new HashMap<>();
    private final List<Waiting> waiting = new ArrayList<>();
    private int incarnations;
    private long now;

    static boolean newer(int a, int b) {
        int ahead = (a - b) & 0xFFFF;
        return ahead == 0x8000 ? a < b : ahead != 0 && ahead < 0x8000;
    }

    int waitingCount() {
        return waiting.size();
    }

    /** Where the player was last said to be, while it has no body. */
    private int rumouredPlace = NONE;

    void hear(News news) {
        if (news.kind() == SimulationStep.Kind.POSITION
                && news.who() == PLAYER
                && !bodies.containsKey(PLAYER)) {
            rumouredPlace = news.choice();
        }
        switch (news.kind()) {
            case CREATE, CREATE_HELD, CREATE_NOWHERE, RECREATE -> create(news);
            default -> {
                int absent = update(news);
                if (absent != NONE) {
                    waiting.add(new Waiting(news, absent, now));
                }
            }
        }
        judge();
    }

    void timeIs(long nanos) {
        now = Math.max(now, nanos);
        waiting.removeIf(one -> now - one.since() >= 25 * SECOND);
        for (var guid : List.copyOf(bodies.keySet())) {
            long since = bodies.get(guid).unheldSince;
            if (since != NONE && now - since >= 27 * SECOND) {
                remove(guid);
            }
        }
        judge();
    }

    void reset() {
        bodies.clear();
        waiting.clear();
        rumouredPlace = NONE;
    }

    /** The place of a body, or of whatever holds it in the end. */
    int rootPlace(int guid) {
        var body = bodies.get(guid);
        return body == null ? NONE : body.parent == NONE ? body.place : rootPlace(body.parent);
    }

    void judge() {
        var held = new HashSet<Integer>();
        for (int round = 0; round < SimulationStep.GUIDS; round++) {
            bodies.forEach((guid, body) -> {
                if (guid == PLAYER
                        || kept.contains(guid)
                        || inSight(body)
                        || held.contains(body.parent)
                        || held.contains(wielders.get(guid))) {
                    held.add(guid);
                }
            });
        }
        bodies.forEach((guid, body) ->
                body.unheldSince =
                        held.contains(guid)
                                ? NONE
                                : body.unheldSince == NONE ? now : body.unheldSince);
    }

    private boolean inSight(Body body) {
        var player = bodies.get(PLAYER);
        int from = player == null ? rumouredPlace : player.place;
        if (from == NONE) {
            return true;
        }
        return body.place != NONE && Math.abs(COLUMNS.get(body.place) - COLUMNS.get(from)) <= 1;
    }

    private void create(News news) {
        var old = bodies.get(news.who());
        int parent = news.kind() == SimulationStep.Kind.CREATE_HELD ? news.other() : NONE;
        int place =
                parent != NONE || news.kind() == SimulationStep.Kind.CREATE_NOWHERE
                        ? NONE
                        : news.choice();
        if (old == null
                || news.kind() == SimulationStep.Kind.RECREATE
                || newer(news.instance(), old.instance)) {
            if (old != null && old.instance != news.instance()) {
                remove(news.who());
            }
            var body = new Body();
            body.incarnation = ++incarnations;
            body.instance = news.instance();
            body.position = news.stamp();
            body.state = news.stamp();
            body.appearance = news.stamp();
            body.teleport = news.second();
            body.bits = news.choice();
            body.clothes = news.choice();
            body.place = place;
            bodies.put(news.who(), body);
            body.parent = wouldLoop(news.who(), parent) ? NONE : parent;
            replay(news.who());
        } else if (old.instance == news.instance()) {
            dress(old, news);
            move(news.who(), place, parent, news);
            restate(old, news);
            old.vector = newer(0, old.vector) ? 0 : old.vector;
            old.unheldSince = NONE;
        }
    }

    private void replay(int guid) {
        for (var one : List.copyOf(waiting)) {
            int index = indexOf(one);
            if (one.forGuid() == guid && index != NONE) {
                judge();
                // It keeps its turn, and a delete that it follows doesn't sweep it away.
                waiting.set(index, new Waiting(one.news(), NONE, one.since()));
            }
        }
        for (var one : waiting.stream().filter(each -> each.forGuid() == NONE).toList()) {
            int absent = update(one.news());
            if (absent == NONE) {
                waiting.remove(indexOf(one));
            } else {
                waiting.set(indexOf(one), new Waiting(one.news(), absent, one.since()));
            }
            judge();
        }
    }

    private int indexOf(Waiting one) {
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i) == one) {
                return i;
            }
        }
        return NONE;
    }

    /** Applies or drops a message, or else names the guid that it must wait for. */
    private int update(News news) {
        int gate = news.kind() == SimulationStep.Kind.PARENT ? news.other() : news.who();
        if (news.kind() == SimulationStep.Kind.DELETE
                && (gate == PLAYER || !bodies.containsKey(gate))) {
            waiting.removeIf(one -> gate != PLAYER && one.forGuid() == gate);
            return NONE;
        }
        if (!bodies.containsKey(gate) || newer(news.instance(), bodies.get(gate).instance)) {
            return gate;
        }
        if (bodies.get(gate).instance != news.instance()) {
            return NONE;
        }
        if (!bodies.containsKey(news.who())) {
            return news.who();
        }
        apply(bodies.get(news.who()), news);
        return NONE;
    }

    private void apply(Body body, News news) {
        switch (news.kind()) {
            case POSITION -> move(news.who(), news.choice(), NONE, news);
            case PARENT -> move(news.who(), NONE, news.other(), news);
            case PICKUP -> move(news.who(), NONE, NONE, news);
            case STATE -> restate(body, news);
            case APPEARANCE -> dress(body, news);
            case VECTOR ->
                    body.vector = newer(news.stamp(), body.vector) ? news.stamp() : body.vector;
            case MOVEMENT -> {
                if (newer(news.stamp(), body.movement)) {
                    body.movement = news.stamp();
                    body.control =
                            newer(body.control, news.second()) ? body.control : news.second();
                }
            }
            case DELETE -> remove(news.who());
            default -> throw new AssertionError(news);
        }
    }

    private void move(int guid, int place, int parent, News news) {
        var body = bodies.get(guid);
        boolean refused =
                place == NONE ? wouldLoop(guid, parent) : newer(body.teleport, news.second());
        if (newer(news.stamp(), body.position) && !refused) {
            body.position = news.stamp();
            body.teleport = place == NONE ? body.teleport : news.second();
            body.place = place;
            body.parent = parent;
        }
    }

    private static void dress(Body body, News news) {
        if (newer(news.stamp(), body.appearance)) {
            body.appearance = news.stamp();
            body.clothes = news.choice();
        }
    }

    private static void restate(Body body, News news) {
        if (newer(news.stamp(), body.state)) {
            body.state = news.stamp();
            body.bits = news.choice();
        }
    }

    private boolean wouldLoop(int child, int parent) {
        return parent == child
                || (bodies.containsKey(parent) && wouldLoop(child, bodies.get(parent).parent));
    }

    private void remove(int guid) {
        bodies.remove(guid);
        bodies.values().forEach(body -> body.parent = body.parent == guid ? NONE : body.parent);
    }
}
