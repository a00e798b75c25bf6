package org.ispar.client.bot;

import org.ispar.client.Action;
import org.ispar.client.abilities.Combat;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.combat.Blow;
import org.ispar.client.actions.combat.Fight;
import org.ispar.client.actions.equipment.Modes;
import org.ispar.client.actions.use.Inspecting;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

interface CombatActions extends Combat, BodyActions {
    double HALF_POWER = 0.5;

    @Override
    default Action<WorldSnapshot> setCombatMode(CombatMode mode) {
        return perform(actor -> Modes.set(actor, mode));
    }

    @Override
    default Action<WorldSnapshot> attack(ClientObject target) {
        return attack(target, AttackHeight.MEDIUM, HALF_POWER);
    }

    @Override
    default Action<WorldSnapshot> attack(ClientObject target, AttackHeight height, double power) {
        return perform(actor -> engage(actor, target, new Blow(height, power)).once());
    }

    @Override
    default Action<ClientObject> kill(ClientObject target) {
        return kill(target, AttackHeight.MEDIUM, HALF_POWER);
    }

    @Override
    default Action<ClientObject> kill(ClientObject target, AttackHeight height, double power) {
        return perform(actor -> engage(actor, target, new Blow(height, power)).toTheDeath());
    }

    /** The target is selected, as a player's is, so that the server reports its health. */
    private Fight engage(Actor actor, ClientObject target, Blow blow) {
        var fight = new Fight(actor, target, blow);
        if (actor.world()
                .selection()
                .filter(selected -> selected.guid().equals(target.guid()))
                .isEmpty()) {
            var _ = Inspecting.point(actor.task(), session().model(), target.guid());
        }
        return fight;
    }
}
