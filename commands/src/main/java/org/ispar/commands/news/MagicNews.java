package org.ispar.commands.news;

import java.util.List;
import org.ispar.commands.text.Names;
import org.ispar.world.events.SpellDamage;
import org.ispar.world.events.SpellDamageDealt;
import org.ispar.world.events.SpellDamageTaken;
import org.ispar.world.events.SpellResisted;

/** The news of spells. It is for scripts alone: a person reads the server's own line of chat. */
final class MagicNews {
    static final List<Wording<?>> WORDINGS =
            List.of(
                    new Wording<>("spellDamageDealt", SpellDamageDealt.class, MagicNews::dealt),
                    new Wording<>("spellDamageTaken", SpellDamageTaken.class, MagicNews::taken),
                    new Wording<>("spellResisted", SpellResisted.class, MagicNews::resisted));

    private MagicNews() {}

    private static NewsBody dealt(SpellDamageDealt hit) {
        return damage(hit).with(json -> json.writeStringProperty("targetName", hit.targetName()));
    }

    private static NewsBody taken(SpellDamageTaken hit) {
        return damage(hit)
                .with(json ->
                        hit.casterName()
                                .ifPresent(name -> json.writeStringProperty("casterName", name)));
    }

    private static NewsBody damage(SpellDamage hit) {
        return new NewsBody(
                List.of(),
                json -> {
                    json.writeNumberProperty("amount", hit.amount())
                            .writeStringProperty("vital", Names.key(hit.vital()))
                            .writeBooleanProperty("critical", hit.isCritical());
                    hit.spellName()
                            .ifPresent(spell -> json.writeStringProperty("spellName", spell));
                });
    }

    private static NewsBody resisted(SpellResisted resist) {
        return new NewsBody(
                List.of(),
                json ->
                        json.writeStringProperty("opponentName", resist.opponentName())
                                .writeBooleanProperty("playerResisted", resist.playerResisted()));
    }
}
