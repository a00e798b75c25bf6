package org.ispar.practice.combat;

import java.time.Duration;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StockTemplates;
import org.ispar.practice.truth.Thing;

/** Arrows and bolts. They fly straight, through anything, and always hit. */
public final class Projectiles {
    static final float RANGE_METRES = 60;

    private static final float METRES_PER_SECOND = 25;
    private static final Duration REMOVAL_DELAY = Duration.ofSeconds(1);

    private final GameWorld world;

    public Projectiles(GameWorld world) {
        this.world = world;
    }

    /** Sends something flying, and runs {@code hit} when it gets there. */
    void launch(ServerPlayer from, Creature target, String name, PracticeModel look, Runnable hit) {
        var start = chest(from);
        var way = start.offsetTo(chest(target));
        var missile = world.registry().create(StockTemplates.projectile(name, look));
        missile.setVelocity(way.normalized().times(METRES_PER_SECOND));
        world.visibility().place(missile, start.facing(way.heading()));
        Announce.effect(missile, PlayScript.LAUNCH);
        var flight = Duration.ofMillis(Math.round(1000 * way.length() / METRES_PER_SECOND));
        world.later(from, flight, hit);
        world.schedule().after(flight, () -> land(missile));
    }

    private void land(Thing missile) {
        if (missile.template().look() == PracticeModel.ARROW) {
            Announce.sound(missile, Sound.COLLISION);
            world.visibility().destroy(missile);
            return;
        }
        missile.setVelocity(Vector3.ZERO);
        Announce.state(
                missile,
                PhysicsDescriptions.state(missile)
                        .with(PhysicsState.NO_DRAW)
                        .with(PhysicsState.ETHEREAL));
        Announce.effect(missile, PlayScript.EXPLODE);
        Announce.vector(missile, Vector3.ZERO);
        world.schedule().after(REMOVAL_DELAY, () -> world.visibility().destroy(missile));
    }

    private static Position chest(Creature creature) {
        return creature.position()
                .movedBy(new Vector3(0, 0, creature.template().look().height() * 2 / 3));
    }
}
