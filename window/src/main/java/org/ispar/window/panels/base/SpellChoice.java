package org.ispar.window.panels.base;

import java.util.List;
import java.util.Optional;
import org.ispar.client.Spell;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The spell bar that is in front, and the spell that the attack keys cast. */
public final class SpellChoice {
    public static final int BARS = 8;

    private final PanelActions actions;
    private int bar;
    private @Nullable SpellId chosen;

    SpellChoice(PanelActions actions) {
        this.actions = actions;
    }

    /** From 0. */
    public int bar() {
        return bar;
    }

    /** Counts round, so that the first bar follows the last. */
    public void showBar(int index) {
        if (Math.floorMod(index, BARS) != bar) {
            bar = Math.floorMod(index, BARS);
            chosen = null;
        }
    }

    /** Those on the bar that is in front. */
    public List<SpellId> favourites(WorldSnapshot world) {
        var bars = world.player().spellBars();
        return bar < bars.size() ? bars.get(bar) : List.of();
    }

    /** The one last clicked or cast, or else the first of the bar. */
    public Optional<SpellId> selected(WorldSnapshot world) {
        return Optional.ofNullable(chosen).or(() -> favourites(world).stream().findFirst());
    }

    public void select(SpellId spell) {
        chosen = spell;
    }

    /** Selects the spell so many places along the bar, counting round. */
    public void step(WorldSnapshot world, int places) {
        var favourites = favourites(world);
        if (!favourites.isEmpty()) {
            int now = selected(world).map(favourites::indexOf).orElse(0);
            chosen = favourites.get(Math.floorMod(now + places, favourites.size()));
        }
    }

    /** Whether attacking means casting: in the magic mode, and with a wand in hand. */
    public boolean replacesAttacks(WorldSnapshot world) {
        return world.player().combatMode().equals(CombatMode.MAGIC)
                || world.equipment().stream().anyMatch(Filters.type(ItemType.CASTER));
    }

    public void castSelected(WorldSnapshot world, Optional<ClientObject> target) {
        selected(world)
                .ifPresentOrElse(
                        spell -> cast(spell, target),
                        () ->
                                actions.complain(
                                        "Select a spell first, on a spell bar or in the spellbook."));
    }

    /** Selects a spell and casts it; on the target, if it needs one. */
    public void cast(SpellId id, Optional<ClientObject> target) {
        chosen = id;
        var spell = actions.bot().flatMap(bot -> bot.spell(id));
        var aim = target.filter(_ -> spell.map(Spell::needsTarget).orElse(true));
        actions.act(
                "Casting " + spell.map(Spell::name).orElse("a spell"),
                bot -> aim.map(thing -> bot.cast(id, thing)).orElseGet(() -> bot.cast(id)));
    }

    void forget() {
        bar = 0;
        chosen = null;
    }
}
