package org.ispar.practice.truth;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Stock;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.WorldDefinition;
import org.jspecify.annotations.Nullable;

/** Every object that exists, by guid and by landblock. It tells nobody of a change. */
public final class ObjectRegistry {
    private static final int FIRST_PLAYER = 0x5000_0001;
    private static final int FIXED = 0x7000_0000;
    private static final int FIRST_DYNAMIC = 0x8000_0000;

    private final WorldDefinition definition;
    private final Map<ObjectGuid, Thing> things = new LinkedHashMap<>();
    private final Map<LandblockId, Set<Thing>> standing = new HashMap<>();
    private final Map<LandblockId, Set<ServerPlayer>> players = new HashMap<>();
    private final Map<LandblockId, Integer> fixedCounts = new HashMap<>();
    private int nextPlayer = FIRST_PLAYER;
    private int nextDynamic = FIRST_DYNAMIC;

    public ObjectRegistry(WorldDefinition definition) {
        this.definition = definition;
    }

    public WorldDefinition definition() {
        return definition;
    }

    public @Nullable Thing find(ObjectGuid guid) {
        return things.get(guid);
    }

    public boolean exists(Thing thing) {
        return things.containsKey(thing.guid());
    }

    public Collection<Thing> all() {
        return Collections.unmodifiableCollection(things.values());
    }

    /** A new object that is nowhere yet, with what its template says that it holds. */
    public Thing create(Template template) {
        return create(template, freshGuid());
    }

    public Thing create(Template template, int stackSize) {
        var thing = create(template);
        thing.setStackSize(stackSize);
        return thing;
    }

    public Thing create(Stock stock) {
        return create(definition.template(stock.template()), stock.count());
    }

    /** A new object whose guid says that it is a fixed part of a landblock. */
    public Thing createFixed(Template template, LandblockId landblock) {
        int number = fixedCounts.merge(landblock, 1, Integer::sum) - 1;
        return create(template, new ObjectGuid(FIXED | landblock.cell(0).value() >>> 4 | number));
    }

    public ServerPlayer createPlayer(String name, CharacterStats stats, Position lifestone) {
        var player =
                new ServerPlayer(
                        new ObjectGuid(nextPlayer++),
                        StockTemplates.player(name),
                        stats,
                        lifestone);
        things.put(player.guid(), player);
        return player;
    }

    /** An object for a shop's list, which is no part of the world. */
    public Thing sample(ContentId template) {
        return new Thing(freshGuid(), definition.template(template));
    }

    /** Ends an object, with all that it holds. */
    public void destroy(Thing thing) {
        takeOutOfWorld(thing);
        thing.detach();
        thing.withAllItHolds().forEach(gone -> things.remove(gone.guid()));
    }

    /** Puts an object in the world, or moves it there. */
    public void putInWorld(Thing thing, Position position) {
        var landblock = position.cell().landblock();
        if (!thing.isInWorld() || !thing.position().cell().landblock().equals(landblock)) {
            takeOutOfWorld(thing);
            thing.detach();
            standing.computeIfAbsent(landblock, _ -> new LinkedHashSet<>()).add(thing);
            if (thing instanceof ServerPlayer player) {
                players.computeIfAbsent(landblock, _ -> new LinkedHashSet<>()).add(player);
            }
        }
        thing.setPosition(position);
    }

    /** Takes an object out of the world, if it is there. */
    public void takeOutOfWorld(Thing thing) {
        if (thing.isInWorld()) {
            var landblock = thing.position().cell().landblock();
            unlist(standing, landblock, thing);
            unlist(players, landblock, thing);
            thing.setPosition(null);
        }
    }

    /** What stands in the 3 × 3 landblocks around a place. */
    public List<Thing> thingsAround(Position position) {
        return around(standing, position.cell().landblock());
    }

    public List<ServerPlayer> playersAround(Position position) {
        return around(players, position.cell().landblock());
    }

    private ObjectGuid freshGuid() {
        return new ObjectGuid(nextDynamic++);
    }

    private Thing create(Template template, ObjectGuid guid) {
        var thing =
                template.kind().isCreature() ? new Npc(guid, template) : new Thing(guid, template);
        things.put(guid, thing);
        if (template.kind() == Kind.PACK || template.kind() == Kind.CHEST) {
            template.contents().forEach(stock -> thing.append(create(stock)));
        }
        return thing;
    }

    private static void unlist(
            Map<LandblockId, ? extends Set<? extends Thing>> index,
            LandblockId landblock,
            Thing thing) {
        var here = index.get(landblock);
        if (here != null && here.remove(thing) && here.isEmpty()) {
            index.remove(landblock);
        }
    }

    private static <T> List<T> around(Map<LandblockId, Set<T>> index, LandblockId middle) {
        var found = new ArrayList<T>();
        for (int x = Math.max(0, middle.x() - 1);
                x <= Math.min(LandblockId.LAST, middle.x() + 1);
                x++) {
            for (int y = Math.max(0, middle.y() - 1);
                    y <= Math.min(LandblockId.LAST, middle.y() + 1);
                    y++) {
                found.addAll(index.getOrDefault(new LandblockId(x, y), Set.of()));
            }
        }
        return found;
    }
}
