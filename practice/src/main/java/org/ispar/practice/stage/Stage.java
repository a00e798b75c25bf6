package org.ispar.practice.stage;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PlayScript;
import org.ispar.practice.content.Spot;
import org.ispar.practice.content.Template;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.game.Game;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.player.Shortcut;

/**
 * Reads and changes a server's world. Only the thread that steps the server may use it. Clients are
 * told of each change as ACE would tell them. A wrong argument gives an {@link
 * IllegalArgumentException}.
 */
public final class Stage {
    private final Game game;
    private final Scene scene;
    private final Runnable sendNews;

    /** Made by the server, which {@code sendNews} asks to send what a change has produced. */
    public Stage(Game game, Runnable sendNews) {
        this.game = game;
        this.scene = game.scene();
        this.sendNews = sendNews;
    }

    public Optional<TrueObject> object(ObjectGuid guid) {
        return Optional.ofNullable(scene.realm().find(guid)).map(TrueObject::of);
    }

    /** Every object, in the order of their making. */
    public List<TrueObject> objects() {
        return scene.realm().all().stream().map(TrueObject::of).toList();
    }

    /** A character by its name in any case, online or not. */
    public Optional<ObjectGuid> character(String name) {
        return Optional.ofNullable(scene.character(name)).map(Thing::guid);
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
        return known.stream().map(TrueObject::of).toList();
    }

    /** The toolbar of a character, by slot. */
    public Map<Integer, ObjectGuid> shortcuts(ObjectGuid guid) {
        return character(guid).preferences().shortcuts().stream()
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
                        .spawn(new Spot(template(template).id(), possible(position), roam), false);
        Announce.effect(thing, PlayScript.CREATE);
        sendNews.run();
        return thing.guid();
    }

    /** Moves a player at once, through portal space. */
    public void teleport(ObjectGuid guid, Position position) {
        game.teleports().teleport(player(guid), possible(position));
        sendNews.run();
    }

    /** Overrules a player's own idea of where it is. */
    public void forcePosition(ObjectGuid guid, Position position) {
        game.teleports().force(player(guid), possible(position));
        sendNews.run();
    }

    private Template template(String name) {
        var definition = scene.realm().definition();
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

    private Player character(ObjectGuid guid) {
        if (scene.realm().find(guid) instanceof Player player) {
            return player;
        }
        throw new IllegalArgumentException(guid + " is not a character");
    }

    private Player player(ObjectGuid guid) {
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
