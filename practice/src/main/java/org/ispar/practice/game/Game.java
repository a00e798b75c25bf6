package org.ispar.practice.game;

import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Vital;
import org.ispar.practice.character.Advancement;
import org.ispar.practice.character.Newcomers;
import org.ispar.practice.character.Settings;
import org.ispar.practice.combat.Attacks;
import org.ispar.practice.combat.Deaths;
import org.ispar.practice.combat.Enchantments;
import org.ispar.practice.combat.Health;
import org.ispar.practice.combat.Monsters;
import org.ispar.practice.combat.Projectiles;
import org.ispar.practice.combat.Spells;
import org.ispar.practice.combat.Stances;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.Bodies;
import org.ispar.practice.describe.Characters;
import org.ispar.practice.describe.Weenies;
import org.ispar.practice.items.Appraisals;
import org.ispar.practice.items.Belongings;
import org.ispar.practice.items.Books;
import org.ispar.practice.items.Containers;
import org.ispar.practice.items.Gifts;
import org.ispar.practice.items.Handling;
import org.ispar.practice.items.Moves;
import org.ispar.practice.items.Shops;
import org.ispar.practice.items.Stacks;
import org.ispar.practice.items.Tools;
import org.ispar.practice.items.Uses;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Villages;
import org.ispar.practice.social.Allegiances;
import org.ispar.practice.social.Chat;
import org.ispar.practice.social.Confirmations;
import org.ispar.practice.social.Fellowships;
import org.ispar.practice.social.Friends;
import org.ispar.practice.social.Trades;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.travel.Reports;
import org.ispar.practice.travel.Teleports;
import org.ispar.practice.truth.Client;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.chat.TalkInRoom;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.object.RequestModel;
import org.ispar.protocol.message.social.TitleList;

/** All the rules over one scene, and a character's coming and going. */
public final class Game {
    private final Scene scene;
    private final Villages villages;
    private final Teleports teleports;
    private final Newcomers newcomers;
    private final Friends friends;
    private final Chat chat;
    private final Belongings belongings;
    private final Containers containers;
    private final Allegiances allegiances;
    private final Health health;
    private final Deaths deaths;

    public Game(Scene scene) {
        this.scene = scene;
        villages = new Villages(scene);
        newcomers = new Newcomers(scene, villages);
        var approaches = scene.add(new Approaches(scene));
        teleports = scene.add(new Teleports(scene, villages));
        scene.add(new Reports(scene, approaches, teleports));
        var stances = new Stances(scene);
        belongings = new Belongings(scene, stances);
        health = scene.add(new Health(scene));
        containers = scene.add(new Containers(scene));
        var confirmations = scene.add(new Confirmations(scene));
        var fellowships = scene.add(new Fellowships(scene, confirmations));
        allegiances = scene.add(new Allegiances(scene, approaches, confirmations));
        // Commands see speech before chat does, and trades see a change of stance before it is
        // made.
        scene.add(new Commands(scene, teleports, belongings, health));
        chat = scene.add(new Chat(scene, allegiances::isMember));
        scene.add(new Trades(scene, approaches, belongings));
        scene.add(stances);
        friends = scene.add(new Friends(scene));
        scene.add(new Settings());
        addItems(approaches);
        var enchantments = new Enchantments(scene);
        var advancement = scene.add(new Advancement(fellowships::sharers));
        deaths =
                scene.add(
                        new Deaths(
                                scene,
                                villages,
                                containers,
                                teleports,
                                enchantments,
                                stances,
                                advancement));
        var monsters = scene.add(new Monsters(scene, health, deaths));
        var projectiles = new Projectiles(scene);
        scene.add(new Attacks(scene, approaches, belongings, health, monsters, projectiles));
        scene.add(new Spells(scene, health, monsters, projectiles, enchantments, teleports));
    }

    private void addItems(Approaches approaches) {
        var handling = new Handling(scene, approaches);
        var shops = scene.add(new Shops(scene, belongings));
        scene.add(new Moves(scene, belongings, handling));
        scene.add(new Stacks(scene, belongings, handling));
        scene.add(new Gifts(scene, belongings, approaches));
        scene.add(new Uses(scene, belongings, approaches, containers, teleports, shops));
        scene.add(new Tools(scene, belongings, approaches, health));
        scene.add(new Books(scene));
        scene.add(new Appraisals(scene, shops));
    }

    public Belongings belongings() {
        return belongings;
    }

    /** Sets a creature's health. At 0 it dies, by nobody's hand. */
    public void setHealth(Creature creature, int points) {
        if (creature.isAlive()) {
            health.change(creature, points - creature.current(Vital.HEALTH));
            if (creature instanceof Player player && !player.isAlive()) {
                deaths.ofPlayer(player, player);
            } else if (creature instanceof Npc npc && !npc.isAlive()) {
                deaths.ofMonster(npc, null);
            }
        }
    }

    /** Ends an object that isn't a character, and tells whoever knew of it. */
    public void remove(Thing thing) {
        var root = thing.root();
        var viewer = root instanceof Player owner ? owner : root.viewer();
        if (thing.isInWorld()) {
            containers.destroy(thing);
        } else if (viewer != null) {
            belongings.consume(viewer, thing, thing.stackSize());
        } else {
            scene.realm().destroy(thing);
        }
    }

    public Scene scene() {
        return scene;
    }

    public Villages villages() {
        return villages;
    }

    public Teleports teleports() {
        return teleports;
    }

    public Newcomers newcomers() {
        return newcomers;
    }

    public void enter(Player player, Client client) {
        player.connect(client);
        player.tell(Characters.describe(player, scene.schedule().nowNanos()));
        player.tell(new TitleList(1, 1, List.of(1)));
        friends.list(player);
        player.packs()
                .forEach(
                        pack -> player.tell(new ViewContents(pack.guid(), Weenies.contents(pack))));
        scene.tellSubjects(subject -> subject.entered(player));
        player.hear(
                "Welcome to Ispar's practice world. Type @help for the server's commands.",
                ChatType.BROADCAST);
        player.send(new PlayerCreate(player.guid()));
        scene.realm().stand(player, player.lastSeen());
        player.withAllItHolds().forEach(thing -> player.send(Bodies.create(thing)));
        scene.sight().open(player);
        scene.sight().place(player, player.lastSeen());
        scene.tellSubjects(subject -> subject.moved(player));
    }

    public void handle(Player player, ClientMessage message) {
        switch (message) {
            case ActionMessage envelope -> scene.handle(player, envelope.action());
            case TalkInRoom talk ->
                    Optional.ofNullable(talk.request())
                            .ifPresent(request -> chat.talkInRoom(player, request));
            case RequestModel(var guid) ->
                    Optional.ofNullable(scene.accessible(player, guid)).ifPresent(Announce::model);
            default -> {}
        }
    }

    public void prepareToLeave(Player player) {
        scene.tellSubjects(subject -> subject.interrupted(player));
        scene.tellSubjects(subject -> subject.leaving(player));
        Announce.state(player);
        Announce.action(player, MotionCommand.LOG_OUT);
    }

    /** A character that leaves while dead comes back alive, at its lifestone. */
    public void leave(Player player) {
        player.disconnect(player.isAlive() ? player.position() : player.lifestone());
        scene.sight().close(player);
        player.change(Vital.HEALTH, player.isAlive() ? 0 : 1);
        player.setMode(CombatMode.PEACE);
        player.setArrowNocked(false);
    }

    /** Ends a deleted character, and frees its name. */
    public void erase(Player player) {
        allegiances.release(player);
        scene.strikeOff(player);
        scene.realm().destroy(player);
    }
}
