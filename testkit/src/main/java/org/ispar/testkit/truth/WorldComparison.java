package org.ispar.testkit.truth;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.ispar.world.model.World;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Toolbar;
import org.ispar.world.runtime.LiveEntities;

/** Each way in which a client's world differs from what the server says that it should be. */
public final class WorldComparison {
    private static final float STILL_METRES = 0.01f;

    /** Something that walks is between two reports, which come about once a second. */
    private static final float WALKING_METRES = 8;

    private final WorldSnapshot world;
    private final List<String> differences = new ArrayList<>();

    private WorldComparison(WorldSnapshot world) {
        this.world = world;
    }

    /** For the thread that steps the server. */
    public static List<String> of(WorldSnapshot world, WorldControl control) {
        if (!world.isInWorld()) {
            return List.of("the client has no character in the world");
        }
        var comparison = new WorldComparison(world);
        var player = world.player().guid();
        control.knownTo(player)
                .forEach(truth -> comparison.compare(truth, truth.guid().equals(player)));
        comparison.compareShortcuts(control.shortcuts(player));
        // A held thing may remain until it is pruned. A thing in sight must be gone once the server
        // has removed it.
        world.within(
                        Double.MAX_VALUE,
                        thing ->
                                control.object(thing.guid())
                                        .flatMap(TrueObject::position)
                                        .isEmpty())
                .forEach(ghost ->
                        comparison.differences.add(
                                ghost.name()
                                        + " "
                                        + ghost.guid()
                                        + " is not in the server's world"));
        return List.copyOf(comparison.differences);
    }

    /**
     * The objects that a client still has, though the server no longer sends it their updates. Half
     * a minute after the last change there should be none.
     */
    public static List<String> strays(WorldSnapshot world, WorldControl control) {
        var known =
                control.knownTo(world.player().guid()).stream()
                        .map(TrueObject::guid)
                        .collect(Collectors.toSet());
        return world.objects(thing -> !known.contains(thing.guid())).stream()
                .map(stray -> stray.name() + " " + stray.guid() + " is not forgotten")
                .toList();
    }

    /**
     * Each thing that a client takes for other content than the server made it from. For the thread
     * that steps both.
     */
    public static List<String> ofContent(World client, WorldControl control) {
        var comparison = new WorldComparison(client.snapshot());
        var player = client.snapshot().player().guid();
        if (!player.isNone()) {
            control.knownTo(player).stream()
                    .filter(truth -> control.isAuthored(truth.template()))
                    .forEach(truth -> comparison.compareContent(truth, client.entities()));
        }
        return List.copyOf(comparison.differences);
    }

    private void compareContent(TrueObject truth, LiveEntities entities) {
        world.entities()
                .entity(truth.guid())
                .ifPresent(entity ->
                        check(
                                truth.name() + " " + truth.guid(),
                                "content",
                                entities.contentOf(entity.id()),
                                Optional.of(truth.template())));
    }

    private void compare(TrueObject truth, boolean isPlayer) {
        var label = truth.name() + " " + truth.guid();
        var found = world.object(truth.guid());
        if (found.isEmpty()) {
            differences.add(label + " is missing");
            return;
        }
        var object = found.get();
        check(label, "name", object.name(), truth.name());
        check(label, "class", object.weenieClass(), truth.classId());
        check(label, "type", object.type(), truth.itemType());
        check(label, "icon", object.icon(), truth.icon());
        check(label, "stack size", object.stackSize(), truth.stackSize());
        check(label, "container", object.container(), truth.container());
        check(label, "wielder", object.wielder(), truth.wielder());
        check(label, "location", object.equippedAt(), truth.equippedAt());
        // A server never tells the new value or burden of something whose contents change.
        if (object.itemCapacity() == 0 && truth.maxHealth() == 0) {
            check(label, "value", object.value(), truth.value());
            // Nor does SetStackSize carry the new burden.
            if (truth.maxStackSize() == 1) {
                check(label, "burden", object.burden(), truth.burden());
            }
        }
        if (world.isCarried(truth.guid())
                || isPlayer
                || world.player().openContainer().equals(Optional.of(truth.guid()))) {
            check(label, "items", guids(world.contents(truth.guid()).items()), truth.items());
            check(label, "packs", guids(world.contents(truth.guid()).packs()), truth.packs());
        }
        if (isPlayer) {
            check(
                    label,
                    "equipment",
                    Set.copyOf(guids(world.equipment())),
                    Set.copyOf(truth.equipment()));
            check(label, "health", world.player().health().current(), truth.health());
        }
        check(
                label,
                "parent",
                world.entities().entity(truth.guid()).flatMap(Entity::parent),
                truth.parent());
        comparePlace(label, truth);
    }

    private void comparePlace(String label, TrueObject truth) {
        Optional<Position> here = world.position(truth.guid());
        if (here.isEmpty() || truth.position().isEmpty()) {
            check(label, "position", here, truth.position());
        } else if (here.get().distanceTo(truth.position().get())
                > (truth.maxHealth() > 0 ? WALKING_METRES : STILL_METRES)) {
            check(label, "position", here.get(), truth.position().get());
        }
    }

    private void compareShortcuts(Map<Integer, ObjectGuid> truth) {
        var shortcuts = new TreeMap<Integer, ObjectGuid>();
        for (int slot = 0; slot < Toolbar.SLOTS; slot++) {
            int key = slot;
            world.player().toolbar().shortcut(slot).ifPresent(guid -> shortcuts.put(key, guid));
        }
        check("the toolbar", "shortcuts", shortcuts, truth);
    }

    private void check(String label, String field, Object actual, Object truth) {
        if (!actual.equals(truth)) {
            differences.add(
                    label + " has " + field + " " + actual + ", but on the server " + truth);
        }
    }

    private static List<ObjectGuid> guids(List<ClientObject> objects) {
        return objects.stream().map(ClientObject::guid).toList();
    }
}
