package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Appraises what the character carries, to learn what heals and what its weapons do. */
final class Stocktaking implements Duty {
    private static final Duration AFTER_AN_APPRAISAL = Duration.ofMinutes(1);

    private final HuntContext hunt;
    private final Holds<ObjectGuid> asked;

    Stocktaking(HuntContext hunt) {
        this.hunt = hunt;
        this.asked = hunt.holds();
    }

    static boolean isKitOrFood(ClientObject thing) {
        return thing.flags().hasAny(ObjectFlags.HEALER.with(ObjectFlags.FOOD));
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        return hunt.belongings().stream()
                .filter(thing -> thing.appraisal().isEmpty() && !asked.has(thing.guid()))
                .filter(thing ->
                        isKitOrFood(thing)
                                || (thing.type().hasAny(ItemType.WEAPON_OR_CASTER)
                                        && !hunt.spoils.isLooted(thing)))
                .findFirst()
                .map(thing ->
                        Step.of(
                                "Examining its belongings",
                                "to learn what they do",
                                () -> {
                                    asked.hold(thing.guid(), AFTER_AN_APPRAISAL);
                                    return hunt.bot.appraise(thing);
                                }));
    }
}
