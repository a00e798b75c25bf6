package org.ispar.practice.travel;

import java.time.Duration;
import java.util.Objects;
import org.ispar.core.space.Position;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.rules.Villages;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StampCounters;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.player.RecallToHometown;
import org.ispar.protocol.message.player.RecallToHouse;
import org.ispar.protocol.message.player.RecallToLifestone;
import org.ispar.protocol.message.player.RecallToMansion;
import org.ispar.protocol.message.player.RecallToMarketplace;
import org.ispar.protocol.message.player.RecallToPkArena;
import org.ispar.protocol.message.player.RecallToPkLiteArena;

/** Moves that the server makes for a player: portals, recalls and forced positions. */
public final class TeleportRules implements GameRule {
    private static final Duration RECALL_TIME = Duration.ofMillis(500);
    private static final float MAX_RECALL_DRIFT_METRES = 8;

    private final GameWorld world;
    private final Villages villages;

    public TeleportRules(GameWorld world, Villages villages) {
        this.world = world;
        this.villages = villages;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case LoginComplete _ -> arrive(player);
            case RecallToLifestone _ ->
                    recall(
                            player,
                            "the lifestone",
                            MotionCommand.LIFESTONE_RECALL,
                            player.lifestone());
            case RecallToMarketplace _ ->
                    recall(
                            player,
                            "the marketplace",
                            MotionCommand.MARKETPLACE_RECALL,
                            home(player));
            case RecallToHouse _ -> player.warn(WeenieError.YOU_MUST_OWN_HOUSE_TO_USE_COMMAND);
            case RecallToMansion _ ->
                    player.warn(WeenieError.YOUR_MONARCH_DOES_NOT_OWN_A_MANSION_OR_VILLA);
            case RecallToHometown _ ->
                    player.warn(WeenieError.YOUR_ALLEGIANCE_DOES_NOT_HAVE_HOMETOWN);
            case RecallToPkArena _ -> player.warn(WeenieError.ONLY_PKS_MAY_USE_COMMAND);
            case RecallToPkLiteArena _ -> player.warn(WeenieError.ONLY_PK_LITE_MAY_USE_COMMAND);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Where the player's character began. */
    public Position home(ServerPlayer player) {
        return villages.inVillage(
                player.village(), world.registry().definition().start().position());
    }

    public void through(ServerPlayer player, Thing portal) {
        var destination = Objects.requireNonNull(portal.template().details().destination());
        teleport(player, villages.inVillage(player.village(), destination));
        world.later(player, Duration.ZERO, () -> player.warn(WeenieError.I_TELEPORTED));
    }

    /** The player stays hidden, and its reports are ignored, until it sends LoginComplete. */
    public void teleport(ServerPlayer player, Position destination) {
        world.forEachRule(rule -> rule.interrupted(player));
        player.send(new PlayerTeleport(player.counters().next(StampCounters.Of.TELEPORT)));
        player.setHidden(true);
        // ACE sends the new position twice, before it creates anything that is there.
        var origin = player.position();
        world.registry().putInWorld(player, destination);
        Announce.position(player);
        Announce.state(player);
        Announce.position(player);
        world.registry().putInWorld(player, origin);
        world.visibility().place(player, destination);
        world.forEachRule(rule -> rule.moved(player));
    }

    /** Overrules the client, which is to go there and report back. */
    public void force(ServerPlayer player, Position position) {
        player.counters().next(StampCounters.Of.FORCE_POSITION);
        world.visibility().place(player, position);
        Announce.position(player);
        world.forEachRule(rule -> rule.moved(player));
    }

    private static void arrive(ServerPlayer player) {
        player.setHidden(false);
        Announce.state(player);
    }

    private void recall(
            ServerPlayer player, String place, MotionCommand gesture, Position destination) {
        if (player.isBusy() || player.isHidden()) {
            player.warn(WeenieError.YOURE_TOO_BUSY);
            return;
        }
        player.change(Vital.MANA, -player.current(Vital.MANA) / 2);
        Announce.vital(player, Vital.MANA);
        if (!player.mode().equals(CombatMode.PEACE)) {
            world.handle(player, new ChangeCombatMode(CombatMode.PEACE));
        }
        Announce.toWatchers(
                player,
                new SystemChat(player.name() + " is recalling to " + place + ".", ChatType.RECALL));
        Announce.action(player, gesture);
        var from = player.position();
        world.keepBusy(
                player,
                RECALL_TIME,
                () -> {
                    if (!player.isAlive()
                            || from.distanceTo(player.position()) > MAX_RECALL_DRIFT_METRES) {
                        player.warn(WeenieError.YOU_HAVE_MOVED_TOO_FAR);
                    } else {
                        teleport(player, destination);
                    }
                });
    }
}
