package org.ispar.world.player.magic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.core.identity.SpellId;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.magic.AddToSpellBar;
import org.ispar.protocol.message.magic.RemoveFromSpellBar;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;

/**
 * Follows the eight bars of favourite spells. The server stores a change but never answers it, so
 * they follow what the client sends.
 */
public final class SpellBarSubject implements Subject {
    private static final int BARS = 8;

    public static final StateKey<List<List<SpellId>>> SPELL_BARS =
            new StateKey<>(Collections.nCopies(BARS, List.of()));

    /**
     * The game has about 6,300 spells, and a bar holds each once. Past this, a spell isn't added.
     */
    private static final int MAX_SPELLS_PER_BAR = 8_192;

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof PlayerDescription description) {
            var saved = description.options().spellBars();
            var bars = new ArrayList<>(SPELL_BARS.initial());
            for (int bar = 0; bar < Math.min(BARS, saved.size()); bar++) {
                bars.set(bar, saved.get(bar).stream().limit(MAX_SPELLS_PER_BAR).toList());
            }
            context.set(SPELL_BARS, List.copyOf(bars));
        }
    }

    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        switch (action) {
            case AddToSpellBar add ->
                    edit(add.bar(), spells -> insert(spells, add.slot(), add.spell()), context);
            case RemoveFromSpellBar remove ->
                    edit(remove.bar(), spells -> spells.removeIf(remove.spell()::equals), context);
            default -> {}
        }
    }

    @Override
    public void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {
        options.spellBars(state.get(SPELL_BARS));
    }

    /** As on the server, a spell that is on the bar stays where it is. */
    private static void insert(List<SpellId> spells, int slot, SpellId spell) {
        if (!spells.contains(spell) && spells.size() < MAX_SPELLS_PER_BAR) {
            spells.add(slot < 0 ? spells.size() : Math.min(slot, spells.size()), spell);
        }
    }

    private static void edit(int bar, Consumer<List<SpellId>> edit, SubjectContext context) {
        if (bar >= 0 && bar < BARS) {
            var bars = new ArrayList<>(context.get(SPELL_BARS));
            var spells = new ArrayList<>(bars.get(bar));
            edit.accept(spells);
            bars.set(bar, List.copyOf(spells));
            context.set(SPELL_BARS, List.copyOf(bars));
        }
    }
}
