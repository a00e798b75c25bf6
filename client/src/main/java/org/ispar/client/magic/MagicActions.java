package org.ispar.client.magic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Spell;
import org.ispar.client.SpellFamily;
import org.ispar.client.abilities.Magic;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Request;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.equipment.Arming;
import org.ispar.client.session.Session;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.protocol.message.magic.ForgetSpell;
import org.ispar.protocol.message.magic.SetSpellbookFilter;
import org.ispar.protocol.message.magic.SpellForgotten;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * Casts spells. They are looked up on the caller's thread, since the first look reads the whole
 * table.
 */
public record MagicActions(Session session, Body body, Arming arming, SpellCatalogue catalogue)
        implements Magic {
    private static final double RELIABLE = 0.9;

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
    public Optional<SpellFamily> spellFamily(String name) {
        return catalogue.findFamily(name, spellbook());
    }

    @Override
    public Optional<Spell> bestSpell(SpellFamily family) {
        return bestSpell(family, RELIABLE);
    }

    @Override
    public Optional<Spell> bestSpell(SpellFamily family, double leastChance) {
        if (!(leastChance >= 0 && leastChance <= 1)) {
            throw new IllegalArgumentException("A chance is from 0 to 1, not " + leastChance + ".");
        }
        var world = session.world();
        var player = world.player();
        var counts = new ComponentCounts(catalogue.components(), world, session.lobby().account());
        return family.spells().stream()
                .filter(spell -> player.spellbook().contains(spell.id()))
                .filter(spell ->
                        spell.chanceFor(player) > 0 && spell.chanceFor(player) >= leastChance)
                .sorted(
                        Comparator.comparingInt(Spell::power)
                                .reversed()
                                .thenComparingInt(Spell::mana))
                .filter(spell -> counts.shortOf(counts.neededFor(spell)).isEmpty())
                .findFirst();
    }

    @Override
    public Optional<Spell> bestSpell(String family) {
        return spellFamily(family).flatMap(this::bestSpell);
    }

    @Override
    public Action<WorldSnapshot> goIntoRange(Spell spell, ClientObject target) {
        return body.act(task -> new SpellApproach(task, spell, target).toWithin(1));
    }

    @Override
    public Action<WorldSnapshot> forgetSpell(SpellId spell) {
        var name = spell(spell).map(Spell::name).orElse("spell " + spell.value());
        var request =
                Request.immediate("forgetting " + name, new ForgetSpell(spell))
                        .doneBy(SpellForgotten.class, gone -> gone.spell().id().equals(spell));
        return body.tasks()
                .act(
                        Lane.ADVANCEMENT,
                        task -> {
                            Checks.require(
                                    spellbook().contains(spell), "You don't know " + name + ".");
                            return task.ask(request).thenApply(Answer::world);
                        });
    }

    @Override
    public Action<WorldSnapshot> setSpellbookFilter(SpellbookFilter filter) {
        return body.tasks()
                .act(
                        Lane.FREE,
                        task -> {
                            task.send(new SetSpellbookFilter(filter));
                            return task.done();
                        });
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
        return arming.forSpells(task).thenCompose(_ -> new Casting(task, target).send(id, spell));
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
        return session.world().player().spellbook();
    }
}
