package org.ispar.practice.character;

import java.util.Optional;
import org.ispar.core.wire.WireWriter;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.magic.AddToSpellBar;
import org.ispar.protocol.message.magic.ForgetSpell;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.magic.RemoveFromSpellBar;
import org.ispar.protocol.message.magic.SpellForgotten;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.message.player.Pong;
import org.ispar.protocol.message.player.RemoveShortcut;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.SetOptions;
import org.ispar.protocol.message.player.WindowSettings;
import org.ispar.protocol.message.player.WindowSettingsCodec;

/** What a client asks the server to remember. As on ACE, almost none of it is answered. */
public final class SavedOptionRules implements GameRule {
    /** Room for hundreds of windows. They stay with a character for the life of the server. */
    private static final int MAX_WINDOWS_BYTES = 16 << 10;

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        var savedOptions = player.savedOptions();
        switch (action) {
            case AddShortcut(var shortcut) -> savedOptions.addShortcut(shortcut);
            case RemoveShortcut(int slot) -> savedOptions.removeShortcut(slot);
            case AddToSpellBar(var spell, int slot, int bar) ->
                    savedOptions.addToBar(bar, slot, spell);
            case RemoveFromSpellBar(var spell, int bar) -> savedOptions.removeFromBar(bar, spell);
            case SetOption(var option, boolean on) ->
                    savedOptions.setSwitches(savedOptions.switches().with(option, on));
            case SetOptions(var options) -> {
                savedOptions.setSwitches(options.switches());
                Optional.ofNullable(options.windows())
                        .filter(SavedOptionRules::fits)
                        .ifPresent(savedOptions::setWindows);
            }
            case ForgetSpell(var spell) -> {
                if (player.spellbook().remove(spell)) {
                    player.tell(new SpellForgotten(new LayeredSpell(spell, 0)));
                }
            }
            case Ping _ -> player.tell(new Pong());
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean fits(WindowSettings windows) {
        var out = new WireWriter();
        WindowSettingsCodec.write(out, windows);
        return out.size() <= MAX_WINDOWS_BYTES;
    }
}
