package org.ispar.client.combat;

import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.Spell;
import org.ispar.client.abilities.Combat;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.TaskHost;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.equipment.Arming;
import org.ispar.client.equipment.CombatModes;
import org.ispar.client.equipment.EquipmentRules;
import org.ispar.client.inspection.InspectionActions;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The actions of fighting with weapons or spells. */
public final class CombatActions implements Combat {
    private static final double HALF_POWER = 0.5;

    /** News of the character's standing, and of what others try on it. */
    private static final Predicate<Remark> UNASKED =
            Phrases.codes(
                            WeenieError.YOU_KILLED_YOURSELF,
                            WeenieError.LIFESTONE_MAGIC_PROTECTS_YOU,
                            WeenieError.PORTAL_ENERGY_PROTECTS_YOU,
                            WeenieError.YOU_ARE_PK_AGAIN,
                            WeenieError.YOU_ARE_NON_PK_AGAIN,
                            WeenieError.YOU_ARE_NOW_PK_LITE,
                            WeenieError.YOU_ARE_TEMPORARILY_NO_LONGER_PK,
                            WeenieError.SOMEONE_FAILS_TO_AFFECT_YOU_THEY_CANNOT_AFFECT_ANYONE,
                            WeenieError.SOMEONE_FAILS_TO_AFFECT_YOU_YOU_CANNOT_BE_HARMED,
                            WeenieError.SOMEONE_FAILS_TO_AFFECT_YOU_THEY_ARE_NOT_PK,
                            WeenieError.SOMEONE_FAILS_TO_AFFECT_YOU_YOU_ARE_NOT_PK,
                            WeenieError.SOMEONE_FAILS_TO_AFFECT_YOU_NOT_SAME_PK_TYPE,
                            WeenieError.SOMEONE_FAILS_TO_AFFECT_YOU_ACROSS_HOUSE_BOUNDARY,
                            WeenieError.YOU_ARE_INVALID_TARGET_FOR_SPELL_OF_NAMED)
                    .or(Phrases.words("You're Exhausted"));

    private final TaskHost host;
    private final Body body;
    private final Arming arming;
    private final InspectionActions inspection;

    public CombatActions(TaskHost host, Body body, Arming arming, InspectionActions inspection) {
        this.host = host;
        this.body = body;
        this.arming = arming;
        this.inspection = inspection;
        body.tasks().addUnasked(UNASKED);
    }

    @Override
    public Action<WorldSnapshot> setCombatMode(CombatMode mode) {
        return body.act(task -> CombatModes.set(task, mode));
    }

    @Override
    public boolean hasLineOfSight(ClientObject thing) {
        return body.locomotion().lineOfSight().reaches(host.world(), thing.guid());
    }

    @Override
    public CombatMode suitableCombatMode() {
        return EquipmentRules.modeFor(host.world());
    }

    @Override
    public Action<WorldSnapshot> attack(ClientObject target) {
        return attack(target, AttackHeight.MEDIUM, HALF_POWER);
    }

    @Override
    public Action<WorldSnapshot> attack(ClientObject target, AttackHeight height, double power) {
        return body.act(task -> engage(task, target, new Blow(height, power)).once());
    }

    @Override
    public Action<ClientObject> kill(ClientObject target) {
        return kill(target, AttackHeight.MEDIUM, HALF_POWER);
    }

    @Override
    public Action<ClientObject> kill(ClientObject target, AttackHeight height, double power) {
        return body.act(task -> engage(task, target, new Blow(height, power)).toTheDeath());
    }

    @Override
    public Action<ClientObject> kill(ClientObject target, Spell spell) {
        return body.act(task -> {
            var fight = new SpellFight(task, arming, target, spell);
            inspection.track(task.task(), target.guid());
            return fight.toTheDeath();
        });
    }

    /** The target is selected, as a player's is, so that the server reports its health. */
    private Fight engage(BodyTask task, ClientObject target, Blow blow) {
        var fight = new Fight(task, arming, target, blow);
        inspection.track(task.task(), target.guid());
        return fight;
    }
}
