package org.ispar.commands.appraisal;

import java.util.Optional;
import java.util.function.Function;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.TitleId;
import org.ispar.world.player.Player;

/**
 * Who reads an appraisal: the character that requirements are held to, and the DAT files' words.
 */
public record Viewer(
        Player player,
        Function<SpellId, Optional<Spell>> spells,
        Function<TitleId, Optional<String>> titles) {
    public static Viewer of(Player player, Bot bot) {
        return new Viewer(player, bot::spell, bot.titles()::name);
    }

    /** Spells and titles are then given by number. */
    public static Viewer withoutDats(Player player) {
        return new Viewer(player, _ -> Optional.empty(), _ -> Optional.empty());
    }
}
