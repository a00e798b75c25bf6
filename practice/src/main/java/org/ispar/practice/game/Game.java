package org.ispar.practice.game;

import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Vital;
import org.ispar.practice.character.Newcomers;
import org.ispar.practice.character.Settings;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.Bodies;
import org.ispar.practice.describe.Characters;
import org.ispar.practice.describe.Weenies;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Villages;
import org.ispar.practice.social.Chat;
import org.ispar.practice.social.Friends;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.travel.Reports;
import org.ispar.practice.travel.Teleports;
import org.ispar.practice.truth.Client;
import org.ispar.practice.truth.Player;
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

    public Game(Scene scene) {
        this.scene = scene;
        villages = new Villages(scene);
        newcomers = new Newcomers(scene, villages);
        var approaches = scene.add(new Approaches(scene));
        teleports = scene.add(new Teleports(scene, villages));
        scene.add(new Reports(scene, approaches, teleports));
        chat = scene.add(new Chat(scene, _ -> false));
        friends = scene.add(new Friends(scene));
        scene.add(new Settings());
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
        scene.strikeOff(player);
        scene.realm().destroy(player);
    }
}
