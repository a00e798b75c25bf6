package org.ispar.practice.game;

import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Vital;
import org.ispar.practice.character.ExperienceRules;
import org.ispar.practice.character.NewCharacters;
import org.ispar.practice.character.SavedOptionRules;
import org.ispar.practice.combat.Attacks;
import org.ispar.practice.combat.Deaths;
import org.ispar.practice.combat.Enchantments;
import org.ispar.practice.combat.Health;
import org.ispar.practice.combat.MonsterBehaviour;
import org.ispar.practice.combat.Projectiles;
import org.ispar.practice.combat.SpellRules;
import org.ispar.practice.combat.Stances;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.items.AppraisalRules;
import org.ispar.practice.items.BookRules;
import org.ispar.practice.items.ContainerRules;
import org.ispar.practice.items.GiveRules;
import org.ispar.practice.items.ItemTransfers;
import org.ispar.practice.items.MoveChecks;
import org.ispar.practice.items.MoveRules;
import org.ispar.practice.items.StackRules;
import org.ispar.practice.items.UseOnRules;
import org.ispar.practice.items.UseRules;
import org.ispar.practice.items.VendorRules;
import org.ispar.practice.scene.GameWorld;
import org.ispar.practice.scene.Villages;
import org.ispar.practice.social.AllegianceRules;
import org.ispar.practice.social.ChatRules;
import org.ispar.practice.social.ConfirmationRules;
import org.ispar.practice.social.FellowshipRules;
import org.ispar.practice.social.FriendRules;
import org.ispar.practice.social.TradeRules;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.travel.PositionReports;
import org.ispar.practice.travel.TeleportRules;
import org.ispar.practice.truth.Client;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.ServerPlayer;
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
    private final GameWorld scene;
    private final Villages villages;
    private final TeleportRules teleports;
    private final NewCharacters newcomers;
    private final FriendRules friends;
    private final ChatRules chat;
    private final ItemTransfers belongings;
    private final ContainerRules containers;
    private final AllegianceRules allegiances;
    private final Health health;
    private final Deaths deaths;

    public Game(GameWorld scene) {
        this.scene = scene;
        villages = new Villages(scene);
        newcomers = new NewCharacters(scene, villages);
        var approaches = scene.add(new Approaches(scene));
        teleports = scene.add(new TeleportRules(scene, villages));
        scene.add(new PositionReports(scene, approaches, teleports));
        var stances = new Stances(scene);
        belongings = new ItemTransfers(scene, stances);
        health = scene.add(new Health(scene));
        containers = scene.add(new ContainerRules(scene));
        var confirmations = scene.add(new ConfirmationRules(scene));
        var fellowships = scene.add(new FellowshipRules(scene, confirmations));
        allegiances = scene.add(new AllegianceRules(scene, approaches, confirmations));
        // Commands see speech before chat does, and trades see a change of stance before it is
        // made.
        scene.add(new ServerCommands(scene, teleports, belongings, health));
        chat = scene.add(new ChatRules(scene, allegiances::isMember));
        scene.add(new TradeRules(scene, approaches, belongings));
        scene.add(stances);
        friends = scene.add(new FriendRules(scene));
        scene.add(new SavedOptionRules());
        addItems(approaches);
        var enchantments = new Enchantments(scene);
        var advancement = scene.add(new ExperienceRules(fellowships::sharers));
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
        var monsters = scene.add(new MonsterBehaviour(scene, health, deaths));
        var projectiles = new Projectiles(scene);
        scene.add(new Attacks(scene, approaches, belongings, health, monsters, projectiles));
        scene.add(new SpellRules(scene, health, monsters, projectiles, enchantments, teleports));
    }

    private void addItems(Approaches approaches) {
        var handling = new MoveChecks(scene, approaches);
        var shops = scene.add(new VendorRules(scene, belongings));
        scene.add(new MoveRules(scene, belongings, handling));
        scene.add(new StackRules(scene, belongings, handling));
        scene.add(new GiveRules(scene, belongings, approaches));
        scene.add(new UseRules(scene, belongings, approaches, containers, teleports, shops));
        scene.add(new UseOnRules(scene, belongings, approaches, health));
        scene.add(new BookRules(scene));
        scene.add(new AppraisalRules(scene, shops));
    }

    public ItemTransfers belongings() {
        return belongings;
    }

    /** Sets a creature's health. At 0 it dies, by nobody's hand. */
    public void setHealth(Creature creature, int points) {
        if (creature.isAlive()) {
            health.change(creature, points - creature.current(Vital.HEALTH));
            if (creature instanceof ServerPlayer player && !player.isAlive()) {
                deaths.ofPlayer(player, player);
            } else if (creature instanceof Npc npc && !npc.isAlive()) {
                deaths.ofMonster(npc, null);
            }
        }
    }

    /** Ends an object that isn't a character, and tells whoever knew of it. */
    public void remove(Thing thing) {
        var root = thing.root();
        var viewer = root instanceof ServerPlayer owner ? owner : root.viewer();
        if (thing.isInWorld()) {
            containers.destroy(thing);
        } else if (viewer != null) {
            belongings.consume(viewer, thing, thing.stackSize());
        } else {
            scene.realm().destroy(thing);
        }
    }

    public GameWorld scene() {
        return scene;
    }

    public Villages villages() {
        return villages;
    }

    public TeleportRules teleports() {
        return teleports;
    }

    public NewCharacters newcomers() {
        return newcomers;
    }

    public void enter(ServerPlayer player, Client client) {
        player.connect(client);
        player.tell(PlayerDescriptions.describe(player, scene.schedule().nowNanos()));
        player.tell(new TitleList(1, 1, List.of(1)));
        friends.list(player);
        player.packs()
                .forEach(pack ->
                        player.tell(
                                new ViewContents(pack.guid(), WeenieDescriptions.contents(pack))));
        scene.tellSubjects(subject -> subject.entered(player));
        player.hear(
                "Welcome to Ispar's practice world. Type @help for the server's commands.",
                ChatType.BROADCAST);
        player.send(new PlayerCreate(player.guid()));
        scene.realm().stand(player, player.lastSeen());
        player.withAllItHolds().forEach(thing -> player.send(PhysicsDescriptions.create(thing)));
        scene.sight().open(player);
        scene.sight().place(player, player.lastSeen());
        scene.tellSubjects(subject -> subject.moved(player));
    }

    public void handle(ServerPlayer player, ClientMessage message) {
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

    public void prepareToLeave(ServerPlayer player) {
        scene.tellSubjects(subject -> subject.interrupted(player));
        scene.tellSubjects(subject -> subject.leaving(player));
        Announce.state(player);
        Announce.action(player, MotionCommand.LOG_OUT);
    }

    /** A character that leaves while dead comes back alive, at its lifestone. */
    public void leave(ServerPlayer player) {
        player.disconnect(player.isAlive() ? player.position() : player.lifestone());
        scene.sight().close(player);
        player.change(Vital.HEALTH, player.isAlive() ? 0 : 1);
        player.setMode(CombatMode.PEACE);
        player.setArrowNocked(false);
    }

    /** Ends a deleted character, and frees its name. */
    public void erase(ServerPlayer player) {
        allegiances.release(player);
        scene.strikeOff(player);
        scene.realm().destroy(player);
    }
}
