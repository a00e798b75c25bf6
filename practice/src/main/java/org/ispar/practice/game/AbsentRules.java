package org.ispar.practice.game;

import java.util.Set;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.house.QueryHouse;
import org.ispar.protocol.message.inventory.QueryItemMana;
import org.ispar.protocol.message.magic.SetDesiredComponents;
import org.ispar.protocol.message.magic.SetSpellbookFilter;
import org.ispar.protocol.message.movement.DoMovement;
import org.ispar.protocol.message.movement.RequestJump;
import org.ispar.protocol.message.movement.SetAutonomyLevel;
import org.ispar.protocol.message.movement.StopMovement;

/** Comes last, and tells the player of what no other rule takes, so that it doesn't look broken. */
final class AbsentRules implements GameRule {
    /** Clients send these by themselves, or expect no answer to them. */
    private static final Set<Class<? extends GameAction>> UNASKED =
            Set.of(
                    DoMovement.class,
                    StopMovement.class,
                    RequestJump.class,
                    SetAutonomyLevel.class,
                    QueryHouse.class,
                    QueryItemMana.class,
                    SetDesiredComponents.class,
                    SetSpellbookFilter.class);

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!UNASKED.contains(action.getClass())) {
            player.warn("The practice world doesn't have that.");
        }
        return true;
    }
}
