package org.ispar.practice.character;

import java.time.Duration;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.MotionCommand;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.combat.ChangeCombatMode;

/** Combat modes. One that the weapon doesn't allow is set, and a moment later set back. */
public final class StanceRules implements GameRule {
    private static final Duration CHANGE_TIME = Duration.ofMillis(400);

    private final GameWorld world;

    public StanceRules(GameWorld world) {
        this.world = world;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof ChangeCombatMode(var mode))) {
            return false;
        }
        if (player.isAlive() && mode.name().isPresent()) {
            // With the wrong weapon ACE goes straight to peace, and sends nothing else.
            set(player, mode.equals(suited(player)) ? mode : CombatMode.PEACE);
        }
        return true;
    }

    /** A fighter whose weapon has changed takes the stance that suits what it now has. */
    public void suitWeapon(ServerPlayer player, Thing changed) {
        if (!player.mode().equals(CombatMode.PEACE) && changed.kind() != Kind.CLOTHING) {
            if (player.equipped(Kind.ARROWS).isEmpty()) {
                player.setArrowNocked(false);
            }
            set(player, suited(player));
        }
    }

    /** Other players are sent the ammunition only while it is on the bow. */
    public static void nock(ServerPlayer player, boolean on) {
        player.equipped(Kind.ARROWS)
                .filter(arrows -> player.holds(arrows) != on)
                .ifPresent(arrows -> {
                    player.setArrowNocked(on);
                    if (on) {
                        Announce.inHand(player, arrows);
                    } else {
                        player.send(Announce.pickup(arrows));
                        Announce.to(Announce.otherWatchers(player), Announce.deletion(arrows));
                    }
                });
    }

    public void set(ServerPlayer player, CombatMode mode) {
        player.setMode(mode);
        Announce.property(player, IntProperty.COMBAT_MODE, mode.value());
        if (!mode.equals(CombatMode.MISSILE)) {
            nock(player, false);
        }
        Announce.rest(player);
        if (!mode.equals(CombatMode.PEACE)) {
            world.later(player, CHANGE_TIME, () -> finishChange(player, mode));
        }
    }

    private void finishChange(ServerPlayer player, CombatMode mode) {
        if (!player.mode().equals(mode) || !player.isAlive()) {
            return;
        }
        if (!mode.equals(suited(player))) {
            player.warn("You aren't holding the right weapon for that!");
            set(player, CombatMode.PEACE);
        } else if (mode.equals(CombatMode.MISSILE) && player.equipped(Kind.ARROWS).isEmpty()) {
            player.warn("You are out of ammunition!");
            set(player, CombatMode.PEACE);
        } else if (mode.equals(CombatMode.MISSILE)) {
            Announce.motion(player, MotionCommand.RELOAD);
            Announce.rest(player);
            nock(player, true);
        }
    }

    private static CombatMode suited(ServerPlayer player) {
        if (player.equipped(Kind.BOW).isPresent()) {
            return CombatMode.MISSILE;
        }
        return player.equipped(Kind.WAND).isPresent() ? CombatMode.MAGIC : CombatMode.MELEE;
    }
}
