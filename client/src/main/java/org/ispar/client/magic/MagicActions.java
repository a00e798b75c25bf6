package org.ispar.client.magic;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Spell;
import org.ispar.client.abilities.Magic;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.TaskHost;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.equipment.Arming;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.magic.CastSpell;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * Casts spells. They are looked up on the caller's thread, since the first look reads the whole
 * table.
 */
public record MagicActions(TaskHost host, Body body, Arming arming, SpellCatalogue catalogue)
        implements Magic {
    @Override
    public List<Spell> spells() {
        return catalogue.describe(spellbook());
    }

    @Override
    public Optional<Spell> spell(SpellId id) {
        return catalogue.find(id);
    }

    @Override
    public Optional<Spell> spell(String name) {
        return catalogue.find(name, spellbook());
    }

    @Override
    public Action<WorldSnapshot> cast(SpellId id) {
        var spell = spell(id).orElse(null);
        return body.act(task -> {
            if (spell != null && spell.needsTarget()) {
                throw Failures.impossible(spell.name() + " needs a target.");
            }
            return cast(task, id, spell, task.guid());
        });
    }

    @Override
    public Action<WorldSnapshot> cast(SpellId id, ClientObject target) {
        var spell = spell(id).orElse(null);
        return body.act(task -> cast(task, id, spell, target.guid()));
    }

    @Override
    public Action<WorldSnapshot> cast(String spell) {
        return byName(spell, this::cast);
    }

    @Override
    public Action<WorldSnapshot> cast(String spell, ClientObject target) {
        return byName(spell, id -> cast(id, target));
    }

    /** What the DAT files say of the spell is null where there are none. */
    private CompletableFuture<WorldSnapshot> cast(
            BodyTask task, SpellId id, @Nullable Spell spell, ObjectGuid target) {
        // ACE never answers for an unknown spell that has no target, but refuses one that has.
        boolean isAllAround =
                spell instanceof SpellCatalogue.Row row
                        && !row.hasTarget()
                        && !row.isOnSelf()
                        && spellbook().contains(id);
        GameAction message = isAllAround ? new CastSpell(id) : new CastSpellOn(target, id);
        return arming.forSpells(task).thenCompose(_ -> new Casting(task, target).send(message));
    }

    private Action<WorldSnapshot> byName(
            String name, Function<SpellId, Action<WorldSnapshot>> casting) {
        try {
            return casting.apply(catalogue.require(name, spellbook()));
        } catch (ActionException unknown) {
            return body.tasks().submit(Lane.FREE, _ -> CompletableFuture.failedFuture(unknown));
        }
    }

    private Set<SpellId> spellbook() {
        return host.world().player().spellbook();
    }
}
