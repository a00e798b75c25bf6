package org.ispar.commands.news;

import org.ispar.commands.text.Names;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;

/** Blows that land and blows that miss. */
final class CombatNews {
    private CombatNews() {}

    static NewsBody of(DamageDealt hit) {
        var text = "You hit " + hit.targetName() + " for " + hit.amount() + ".";
        return NewsBody.sentence(Tone.COMBAT, critical(hit.isCritical()) + text)
                .with(json ->
                        json.writeStringProperty("targetName", hit.targetName())
                                .writeNumberProperty("amount", hit.amount())
                                .writeStringProperty("damageType", Names.key(hit.damageType()))
                                .writeBooleanProperty("critical", hit.isCritical()));
    }

    static NewsBody of(DamageTaken hit) {
        var text = hit.attackerName() + " hits you for " + hit.amount() + ".";
        return NewsBody.sentence(Tone.BAD, critical(hit.isCritical()) + text)
                .with(json ->
                        json.writeStringProperty("attackerName", hit.attackerName())
                                .writeNumberProperty("amount", hit.amount())
                                .writeStringProperty("damageType", Names.key(hit.damageType()))
                                .writeBooleanProperty("critical", hit.isCritical())
                                .writeStringProperty("bodyPart", Names.key(hit.bodyPart())));
    }

    static NewsBody of(AttackEvaded miss) {
        var text =
                miss.playerEvaded()
                        ? "You evade " + miss.opponentName() + "."
                        : miss.opponentName() + " evades you.";
        return NewsBody.sentence(Tone.FAINT, text)
                .with(json ->
                        json.writeStringProperty("opponentName", miss.opponentName())
                                .writeBooleanProperty("playerEvaded", miss.playerEvaded()));
    }

    private static String critical(boolean isCritical) {
        return isCritical ? "Critical! " : "";
    }
}
