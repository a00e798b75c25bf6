package org.ispar.client.combat;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Spell;
import org.ispar.client.SpellKind;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.client.equipment.Arming;
import org.ispar.client.magic.Casting;
import org.ispar.client.magic.SpellApproach;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Closes in and casts one spell at a creature until it is dead. */
final class SpellFight {
    /** Casts in a row that hit nothing, or find the target out of range. Each is from nearer. */
    private static final int MAX_MISSES = 5;

    /** Fizzles and resists in a row. At even odds, one fight in thousands has so many. */
    private static final int MAX_FAILURES = 12;

    /** Time for the news of a death to follow the end of the cast. */
    private static final Duration BETWEEN_CASTS = Duration.ofMillis(150);

    private static final Set<SpellKind> WOUNDING =
            Set.of(SpellKind.PROJECTILE, SpellKind.BOOST, SpellKind.TRANSFER);

    private final BodyTask body;
    private final Arming arming;
    private final ClientObject target;
    private final Spell spell;
    private final long deadlineNanos;
    private int misses;
    private int failures;

    SpellFight(BodyTask body, Arming arming, ClientObject target, Spell spell) {
        Fight.requireOpponent(body, target);
        Checks.require(
                !spell.isBeneficial()
                        && !spell.isOnSelf()
                        && WOUNDING.contains(spell.kind())
                        && !spell.element().hasAny(DamageType.STAMINA.with(DamageType.MANA)),
                spell.name() + " wounds nobody, so it can't kill.");
        Checks.require(
                body.world().player().spellbook().contains(spell.id()),
                "You don't know " + spell.name() + ".");
        this.body = body;
        this.arming = arming;
        this.target = target;
        this.spell = spell;
        this.deadlineNanos = body.task().nowNanos() + Attack.LONGEST_FIGHT.toNanos();
    }

    /** Gives the corpse. */
    CompletableFuture<ClientObject> toTheDeath() {
        var death = new DeathWatch(body, target);
        return press(death).thenCompose(_ -> death.corpse());
    }

    private CompletableFuture<?> press(DeathWatch death) {
        if (death.isOver()) {
            return body.task().done();
        }
        if (body.task().nowNanos() >= deadlineNanos) {
            throw Attack.overdue(target);
        }
        if (misses >= MAX_MISSES) {
            throw Failures.refused("Spell after spell fails to reach " + target.name() + ".");
        }
        return arming.forSpells(body)
                .thenCompose(_ ->
                        new SpellApproach(body, spell, target)
                                .toWithin(1.0 / (1 + misses * misses)))
                .thenCompose(_ ->
                        spell.needsTarget()
                                ? body.task().done()
                                : body.locomotion().face(body.task(), target.guid()))
                .thenCompose(_ -> death.isOver() ? body.task().done() : cast())
                .exceptionallyCompose(failure ->
                        death.isOver()
                                ? body.task().done()
                                : CompletableFuture.failedFuture(failure))
                .thenCompose(_ -> body.task().within(BETWEEN_CASTS, death::isOver))
                .thenCompose(_ -> press(death));
    }

    private CompletableFuture<WorldSnapshot> cast() {
        var casting = new Casting(body, spell.needsTarget() ? target.guid() : body.guid());
        return casting.send(spell.id(), spell)
                .thenApply(world -> {
                    misses = casting.hasLanded() ? 0 : misses + 1;
                    failures = 0;
                    return world;
                })
                .exceptionallyCompose(failure ->
                        isWorthAnotherTry(casting, failure)
                                ? body.task().done()
                                : CompletableFuture.failedFuture(failure));
    }

    private boolean isWorthAnotherTry(Casting casting, Throwable failure) {
        if (Failures.hasCode(failure, WeenieError.MISSILE_OUT_OF_RANGE)) {
            misses++;
            return true;
        }
        return casting.wasUnlucky() && ++failures < MAX_FAILURES;
    }
}
