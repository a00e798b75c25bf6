package org.ispar.client.actions.equipment;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.WorldSnapshot;

/** Changes the combat mode. */
public final class Modes {
    private Modes() {}

    public static CompletableFuture<WorldSnapshot> set(Actor actor, CombatMode mode) {
        if (mode.name().isEmpty()) {
            throw Actor.impossible("There is no combat mode " + mode + ".");
        }
        // ACE doesn't answer a request for the mode that the character is in.
        if (actor.world().player().combatMode().equals(mode)) {
            return actor.task().done();
        }
        // ACE grants the mode to a bow with no arrows, and takes it back once the bow is raised.
        boolean willBeTakenBack =
                mode.equals(CombatMode.MISSILE) && Fitting.emptyLauncher(actor.world()).isPresent();
        var remarks = new Remarks();
        actor.task().send(new ChangeCombatMode(mode));
        return actor.task()
                .expect(
                        "the change of combat mode",
                        Actor.PROMPT,
                        news -> {
                            remarks.hear(news);
                            if (!(news instanceof PropertyChange.OfInt change
                                    && change.key().equals(IntProperty.COMBAT_MODE))) {
                                return null;
                            }
                            if (change.value() == mode.value()) {
                                return willBeTakenBack ? null : actor.world();
                            }
                            if (change.value() == CombatMode.PEACE.value()) {
                                throw remarks.refusal(needs(mode));
                            }
                            return null;
                        });
    }

    private static String needs(CombatMode mode) {
        if (mode.equals(CombatMode.MAGIC)) {
            return "Magic mode needs a wand in hand.";
        }
        return mode.equals(CombatMode.MISSILE)
                ? "Missile mode needs a missile weapon in hand, with its ammunition."
                : "Melee mode needs a melee weapon or empty hands.";
    }
}
