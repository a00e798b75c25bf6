package org.ispar.practice.control;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PlayScript;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SpawnPoint;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.game.Game;
import org.ispar.practice.items.ItemTransfers;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.player.Shortcut;

/**
 * Reads and changes a server's world. Only the thread that steps the server may use it. Clients are
 * told of each change as ACE would tell them. A wrong argument gives an {@link
 * IllegalArgumentException}.
 */
public final class WorldControl {
    private final Game game;
    private final GameWorld world;
    private final Runnable flush;

    /** Made by the server, which {@code flush} asks to send what a change has produced. */
    public WorldControl(Game game, Runnable flush) {
        this.game = game;
        this.world = game.world();
        this.flush = flush;
    }

    public Optional<TrueObject> object(ObjectGuid guid) {
        return Optional.ofNullable(world.registry().find(guid)).map(TrueObject::of);
    }

    /** Every object, in the order of their making. */
    public List<TrueObject> objects() {
        return world.registry().all().stream().map(TrueObject::of).toList();
    }

    /** A character by its name in any case, online or not. */
    public Optional<ObjectGuid> character(String name) {
        return Optional.ofNullable(world.character(name)).map(Thing::guid);
    }

    /**
     * What a player's client must have: the player with its possessions, what it knows of in the
     * world with what those hold in their hands, the open container's contents, and the open trade.
     * The client may still have other things that wait to be pruned.
     */
    public List<TrueObject> knownTo(ObjectGuid guid) {
        var player = player(guid);
        var known = new LinkedHashSet<>(player.withAllItHolds().toList());
        for (var thing : player.known()) {
            known.add(thing);
            if (thing instanceof Creature creature) {
                known.addAll(creature.inHand());
            }
        }
        Optional.ofNullable(player.viewing())
                .ifPresent(container -> container.contents().forEach(known::add));
        Optional.ofNullable(player.partner()).ifPresent(partner -> known.addAll(partner.offered()));
        return known.stream().map(TrueObject::of).toList();
    }

    /**
     * Whether a template is in the world file. Those of players, corpses and the like are built in.
     */
    public boolean isAuthored(ContentId template) {
        return world.registry().definition().templates().containsKey(template);
    }

    /** The toolbar of a character, by slot. */
    public Map<Integer, ObjectGuid> shortcuts(ObjectGuid guid) {
        return character(guid).savedOptions().shortcuts().stream()
                .collect(Collectors.toUnmodifiableMap(Shortcut::slot, Shortcut::guid));
    }

    /**
     * Puts a new object in the world, by its template's name or content id. A creature stays there
     * and doesn't respawn.
     */
    public ObjectGuid place(String template, Position position) {
        return place(template, position, 0);
    }

    /** The same, for a creature that may stray some metres. */
    public ObjectGuid place(String template, Position position, float roam) {
        var thing =
                game.villages()
                        .spawn(
                                new SpawnPoint(template(template).id(), possible(position), roam),
                                false);
        Announce.effect(thing, PlayScript.CREATE);
        flush.run();
        return thing.guid();
    }

    /** Puts a new stack in a player's pack, by its template's name or content id. */
    public ObjectGuid give(ObjectGuid guid, String name, int count) {
        var player = player(guid);
        var template = template(name);
        if (!template.kind().isItem()
                || count < 1
                || count > template.get(Trait.MAX_STACK)
                || !ItemTransfers.haveRoom(player, List.of(template.kind()))) {
            throw new IllegalArgumentException(
                    player.name() + " can't carry a stack of " + count + " " + template.name());
        }
        var item = world.registry().create(template, count);
        game.transfers().receive(player, item);
        ItemTransfers.announceCoins(player);
        flush.run();
        return item.guid();
    }

    /** Ends an object, wherever it is. A creature that is removed doesn't respawn. */
    public void remove(ObjectGuid guid) {
        var thing = world.registry().find(guid);
        if (thing == null || thing instanceof ServerPlayer || thing.kind() == Kind.PROJECTILE) {
            throw new IllegalArgumentException(guid + " is no object that can be removed");
        }
        game.remove(thing);
        flush.run();
    }

    /** Sets the health of a creature in the world, as far as its maximum. At 0 it dies. */
    public void setHealth(ObjectGuid guid, int points) {
        if (!(world.registry().find(guid) instanceof Creature creature)
                || !creature.isInWorld()
                || points < 0) {
            throw new IllegalArgumentException(
                    guid + " is no creature whose health can be " + points);
        }
        game.setHealth(creature, points);
        flush.run();
    }

    /** Moves a player at once, through portal space. */
    public void teleport(ObjectGuid guid, Position position) {
        game.teleports().teleport(player(guid), possible(position));
        flush.run();
    }

    /** Overrules a player's own idea of where it is. */
    public void forcePosition(ObjectGuid guid, Position position) {
        game.teleports().force(player(guid), possible(position));
        flush.run();
    }

    private Template template(String name) {
        var definition = world.registry().definition();
        return definition
                .named(name)
                .orElseThrow(() ->
                        new IllegalArgumentException(
                                "there is no template '"
                                        + name
                                        + "': choose from "
                                        + definition.templates().values().stream()
                                                .map(Template::name)
                                                .collect(Collectors.joining(", "))));
    }

    private ServerPlayer character(ObjectGuid guid) {
        if (world.registry().find(guid) instanceof ServerPlayer player) {
            return player;
        }
        throw new IllegalArgumentException(guid + " is not a character");
    }

    private ServerPlayer player(ObjectGuid guid) {
        var player = character(guid);
        if (!player.isOnline()) {
            throw new IllegalArgumentException(player + " is not in the world");
        }
        return player;
    }

    private static Position possible(Position position) {
        if (!position.isPossible()) {
            throw new IllegalArgumentException("nothing can stand at " + position);
        }
        return position;
    }
}
