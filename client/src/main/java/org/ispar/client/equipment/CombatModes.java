package org.ispar.client.equipment;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.WorldSnapshot;

/** Changes the combat mode. */
public final class CombatModes {
    private CombatModes() {}

    public static CompletableFuture<WorldSnapshot> set(BodyTask body, CombatMode mode) {
        if (mode.name().isEmpty()) {
            throw Failures.impossible("There is no combat mode " + mode + ".");
        }
        // ACE doesn't answer a request for the mode that the character is in.
        if (body.world().player().combatMode().equals(mode)) {
            return body.task().done();
        }
        // ACE grants the mode to a bow with no arrows, and takes it back once the bow is raised.
        boolean willBeTakenBack =
                mode.equals(CombatMode.MISSILE)
                        && EquipmentRules.emptyLauncher(body.world()).isPresent();
        var request =
                Request.deferred(
                                "the change of combat mode",
                                new ChangeCombatMode(mode),
                                Request.PROMPT)
                        .owning(
                                PropertyChange.OfInt.class,
                                change ->
                                        change.guid().isNone()
                                                && change.key().equals(IntProperty.COMBAT_MODE))
                        .owningAnyComplaint()
                        .doneWhen(answer -> !willBeTakenBack && isSetTo(answer, mode))
                        .doneWhen(answer -> isSetTo(answer, CombatMode.PEACE));
        return body.task()
                .ask(request)
                .thenApply(answer -> {
                    if (!answer.world().player().combatMode().equals(mode)) {
                        throw answer.refusal(needs(mode));
                    }
                    return answer.world();
                });
    }

    private static boolean isSetTo(Answer answer, CombatMode mode) {
        return answer.has(PropertyChange.OfInt.class, change -> change.value() == mode.value());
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
