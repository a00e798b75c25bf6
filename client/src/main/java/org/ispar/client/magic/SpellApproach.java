package org.ispar.client.magic;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.Spell;
import org.ispar.client.SpellKind;
import org.ispar.client.action.Checks;
import org.ispar.client.body.BodyTask;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Walks until a spell would reach its target: within its range and, for a projectile, in sight. */
public final class SpellApproach {
    /** Of the range: the rest allows for a target that moves during the wind-up. */
    private static final double SAFE_PART = 0.9;

    /** While something is in the way, each walk leaves this part of the distance. */
    private static final double NEARER = 0.7;

    /** A range is between centres, and a walk's distance between edges. */
    private static final double RADII_METRES = 2;

    /** Enough to come from the longest range to beside the target. */
    private static final int MAX_WALKS = 16;

    private final BodyTask body;
    private final Spell spell;
    private final ClientObject target;

    public SpellApproach(BodyTask body, Spell spell, ClientObject target) {
        this.body = body;
        this.spell = spell;
        this.target = body.outermost(target);
    }

    /** Comes within some part of the spell's range, from 0 to 1. */
    public CompletableFuture<WorldSnapshot> toWithin(double part) {
        Checks.present(body.world(), target);
        if (spell.isOnSelf() || spell.isForFellowship() || target.guid().equals(body.guid())) {
            return body.task().done();
        }
        double metres = part * SAFE_PART * spell.rangeFor(body.world().player());
        return (distance() <= metres ? body.task().done() : walkTo(metres))
                .thenCompose(_ -> findClearShot(MAX_WALKS));
    }

    private CompletableFuture<WorldSnapshot> findClearShot(int walksLeft) {
        return isClear()
                .thenCompose(isClear -> {
                    if (isClear) {
                        return body.task().done();
                    }
                    Checks.require(
                            walksLeft > 0, "There is no clear shot at " + target.name() + ".");
                    return walkTo(distance() * NEARER)
                            .thenCompose(_ -> findClearShot(walksLeft - 1));
                });
    }

    private CompletableFuture<WorldSnapshot> walkTo(double metres) {
        return body.approach(target, (float) (metres - RADII_METRES));
    }

    private CompletableFuture<Boolean> isClear() {
        Checks.present(body.world(), target);
        return spell.kind() == SpellKind.PROJECTILE
                ? body.locomotion().lineOfSight().reaches(body.task(), target.guid())
                : CompletableFuture.completedFuture(true);
    }

    private double distance() {
        return body.world().distanceTo(target.guid()).orElse(0);
    }
}
