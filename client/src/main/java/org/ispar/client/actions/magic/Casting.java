package org.ispar.client.actions.magic;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.Spell;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Omens;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.client.actions.equipment.Arming;
import org.ispar.client.actions.use.UseRequest;
import org.ispar.client.magic.SpellCatalogue;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.magic.CastSpell;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Casts spells. What the DAT files say of a spell is null where there are none. */
public final class Casting {
    private Casting() {}

    public static CompletableFuture<WorldSnapshot> cast(
            Actor actor, SpellId id, @Nullable Spell spell) {
        if (spell != null && spell.needsTarget()) {
            throw Actor.impossible(spell.name() + " needs a target.");
        }
        return cast(actor, id, spell, actor.guid());
    }

    public static CompletableFuture<WorldSnapshot> cast(
            Actor actor, SpellId id, @Nullable Spell spell, ObjectGuid target) {
        // ACE never answers for an unknown spell that has no target, but refuses one that has.
        boolean isAllAround =
                spell instanceof SpellCatalogue.Row row
                        && !row.hasTarget()
                        && !row.isOnSelf()
                        && actor.world().player().spellbook().contains(id);
        GameAction message = isAllAround ? new CastSpell(id) : new CastSpellOn(target, id);
        return Arming.forSpells(actor).thenCompose(_ -> actor.persist(() -> send(actor, message)));
    }

    private static CompletableFuture<WorldSnapshot> send(Actor actor, GameAction message) {
        var omens = new Omens(actor);
        return UseRequest.send(actor, "the spell", message, new Remarks(), omens)
                .thenCompose(remarks -> {
                    if (!remarks.isEmpty()) {
                        throw remarks.refusal("");
                    }
                    omens.requireNoFailure();
                    return omens.followTeleport();
                });
    }
}
