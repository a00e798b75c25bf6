package org.ispar.client.bot;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Recall;
import org.ispar.client.Spell;
import org.ispar.client.abilities.Magic;
import org.ispar.client.abilities.Recalls;
import org.ispar.client.action.Lane;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.magic.Casting;
import org.ispar.client.actions.magic.Recalling;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.magic.SpellCatalogue;
import org.ispar.core.identity.SpellId;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Spells are looked up on the caller's thread, since the first look reads the whole table. */
interface MagicActions extends Magic, Recalls, BodyActions {
    @Override
    default List<Spell> spells() {
        return grimoire().describe(spellbook());
    }

    @Override
    default Optional<Spell> spell(SpellId id) {
        return grimoire().find(id);
    }

    @Override
    default Optional<Spell> spell(String name) {
        return grimoire().find(name, spellbook());
    }

    @Override
    default Action<WorldSnapshot> cast(SpellId id) {
        var spell = spell(id).orElse(null);
        return perform(actor -> Casting.cast(actor, id, spell));
    }

    @Override
    default Action<WorldSnapshot> cast(SpellId id, ClientObject target) {
        var spell = spell(id).orElse(null);
        return perform(actor -> Casting.cast(actor, id, spell, target.guid()));
    }

    @Override
    default Action<WorldSnapshot> cast(String spell) {
        return byName(spell, this::cast);
    }

    @Override
    default Action<WorldSnapshot> cast(String spell, ClientObject target) {
        return byName(spell, id -> cast(id, target));
    }

    @Override
    default Action<WorldSnapshot> recall() {
        return recall(Recall.LIFESTONE);
    }

    @Override
    default Action<WorldSnapshot> recall(Recall place) {
        return perform(actor -> Recalling.recall(actor, place));
    }

    @Override
    default Action<WorldSnapshot> die() {
        return act(Lane.FREE, task -> Recalling.die(new Actor(task, body())));
    }

    private Action<WorldSnapshot> byName(
            String name, Function<SpellId, Action<WorldSnapshot>> casting) {
        try {
            return casting.apply(grimoire().require(name, spellbook()));
        } catch (ActionException unknown) {
            return act(
                    Lane.FREE,
                    _ -> {
                        throw unknown;
                    });
        }
    }

    private Set<SpellId> spellbook() {
        return session().world().player().spellbook();
    }

    private SpellCatalogue grimoire() {
        return files().map(GameFiles::grimoire).orElseGet(() -> new SpellCatalogue(null));
    }
}
