package org.ispar.practice.game;

import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Vital;
import org.ispar.practice.character.ExperienceRules;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.character.NewCharacters;
import org.ispar.practice.character.SavedOptionRules;
import org.ispar.practice.character.StanceRules;
import org.ispar.practice.combat.AttackRules;
import org.ispar.practice.combat.DeathRules;
import org.ispar.practice.combat.EnchantmentRules;
import org.ispar.practice.combat.MonsterBehaviour;
import org.ispar.practice.combat.Projectiles;
import org.ispar.practice.combat.SpellRules;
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
import org.ispar.practice.items.TinkeringRules;
import org.ispar.practice.items.UseOnRules;
import org.ispar.practice.items.UseRules;
import org.ispar.practice.items.VendorRules;
import org.ispar.practice.rules.ConfirmationRules;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.rules.Villages;
import org.ispar.practice.social.AllegianceRules;
import org.ispar.practice.social.ChatRules;
import org.ispar.practice.social.FellowshipRules;
import org.ispar.practice.social.FriendRules;
import org.ispar.practice.social.TradeRules;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.travel.PositionReports;
import org.ispar.practice.travel.TeleportRules;
import org.ispar.practice.truth.ClientLink;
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

/** Puts the rules together, and handles a character's entering and leaving the world. */
public final class Game {
    private final GameWorld world;
    private final Villages villages;
    private final TeleportRules teleports;
    private final NewCharacters newCharacters;
    private final FriendRules friends;
    private final ChatRules chat;
    private final ItemTransfers transfers;
    private final ContainerRules containers;
    private final AllegianceRules allegiances;
    private final HealthRules health;
    private final DeathRules deaths;

    public Game(GameWorld world) {
        this.world = world;
        villages = new Villages(world);
        newCharacters = new NewCharacters(world, villages);
        var approaches = world.add(new Approaches(world));
        teleports = world.add(new TeleportRules(world, villages));
        world.add(new PositionReports(world, approaches, teleports));
        var stances = new StanceRules(world);
        transfers = new ItemTransfers(world, stances);
        health = world.add(new HealthRules(world));
        containers = world.add(new ContainerRules(world));
        var confirmations = world.add(new ConfirmationRules(world));
        var fellowships = world.add(new FellowshipRules(world, confirmations));
        allegiances = world.add(new AllegianceRules(world, approaches, confirmations));
        // Commands see speech before chat does, and trades see a change of stance before it is
        // made.
        world.add(new ServerCommands(world, teleports, transfers, health));
        chat = world.add(new ChatRules(world, allegiances::isMember));
        world.add(new TradeRules(world, approaches, transfers));
        world.add(stances);
        friends = world.add(new FriendRules(world));
        world.add(new SavedOptionRules());
        // Before the rules for other uses, which would refuse a bag of salvage.
        world.add(new TinkeringRules(world, transfers, confirmations));
        addItems(approaches);

        var enchantments = new EnchantmentRules(world);
        var experienceRules = world.add(new ExperienceRules(fellowships::sharers));
        deaths =
                world.add(
                        new DeathRules(
                                world,
                                villages,
                                containers,
                                teleports,
                                enchantments,
                                stances,
                                experienceRules));
        var monsters = world.add(new MonsterBehaviour(world, health, deaths));
        var projectiles = new Projectiles(world);
        world.add(new AttackRules(world, approaches, transfers, health, monsters, projectiles));
        world.add(new SpellRules(world, health, monsters, projectiles, enchantments, teleports));
        world.add(new AbsentRules());
    }

    private void addItems(Approaches approaches) {
        var moveChecks = new MoveChecks(world, approaches);
        var shops = world.add(new VendorRules(world, transfers));
        world.add(new MoveRules(world, transfers, moveChecks));
        world.add(new StackRules(world, transfers, moveChecks));
        world.add(new GiveRules(world, transfers, approaches));
        world.add(new UseRules(world, transfers, approaches, containers, teleports, shops));
        world.add(new UseOnRules(world, transfers, approaches, health));
        world.add(new BookRules(world));
        world.add(new AppraisalRules(world, shops));
    }

    public ItemTransfers transfers() {
        return transfers;
    }

    /** Sets a creature's health. At 0 it dies, with no killer. */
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
            transfers.consume(viewer, thing, thing.stackSize());
        } else {
            world.registry().destroy(thing);
        }
    }

    public GameWorld world() {
        return world;
    }

    public Villages villages() {
        return villages;
    }

    public TeleportRules teleports() {
        return teleports;
    }

    public NewCharacters newCharacters() {
        return newCharacters;
    }

    public void enter(ServerPlayer player, ClientLink client) {
        player.connect(client);
        player.tell(PlayerDescriptions.describe(player, world.schedule().nowNanos()));
        player.tell(new TitleList(1, 1, List.of(1)));
        friends.list(player);
        player.packs()
                .forEach(pack ->
                        player.tell(
                                new ViewContents(pack.guid(), WeenieDescriptions.contents(pack))));
        world.forEachRule(rule -> rule.entered(player));
        player.hear(
                "Welcome to Ispar's practice world. Type @help for the server's commands.",
                ChatType.BROADCAST);
        player.send(new PlayerCreate(player.guid()));
        world.registry().putInWorld(player, player.lastSeen());
        player.withAllItHolds().forEach(thing -> player.send(PhysicsDescriptions.create(thing)));
        world.visibility().open(player);
        world.visibility().place(player, player.lastSeen());
        world.forEachRule(rule -> rule.moved(player));
    }

    public void handle(ServerPlayer player, ClientMessage message) {
        switch (message) {
            case ActionMessage envelope -> world.handle(player, envelope.action());
            case TalkInRoom talk ->
                    Optional.ofNullable(talk.request())
                            .ifPresent(request -> chat.talkInRoom(player, request));
            case RequestModel(var guid) ->
                    Optional.ofNullable(world.accessible(player, guid)).ifPresent(Announce::model);
            default -> {}
        }
    }

    public void prepareToLeave(ServerPlayer player) {
        world.forEachRule(rule -> rule.interrupted(player));
        world.forEachRule(rule -> rule.leaving(player));
        Announce.state(player);
        Announce.action(player, MotionCommand.LOG_OUT);
    }

    /** A character that leaves while dead comes back alive, at its lifestone. */
    public void leave(ServerPlayer player) {
        player.disconnect(player.isAlive() ? player.position() : player.lifestone());
        world.visibility().close(player);
        player.change(Vital.HEALTH, player.isAlive() ? 0 : 1);
        player.setMode(CombatMode.PEACE);
        player.setArrowNocked(false);
    }

    /** Ends a deleted character, and frees its name. */
    public void erase(ServerPlayer player) {
        allegiances.release(player);
        world.freeName(player);
        world.registry().destroy(player);
    }
}
