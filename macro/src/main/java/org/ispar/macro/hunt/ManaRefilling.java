package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * Recharges what the character wears from a charged mana stone. An empty one is never used: it
 * destroys things.
 */
final class ManaRefilling implements Duty {
    private static final double LOW = 0.25;
    private static final Duration BETWEEN_APPRAISALS = Duration.ofMinutes(4);
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(1);

    private final HuntContext hunt;
    private final Holds<ObjectGuid> held;

    /** Only an appraisal tells an item's mana. It keeps nobody busy, so it is no step. */
    private @Nullable Action<ClientObject> appraisal;

    private @Nullable ClientObject runningLow;
    private Holds<ObjectGuid> appraised;

    ManaRefilling(HuntContext hunt) {
        this.hunt = hunt;
        this.held = hunt.holds();
        this.appraised = hunt.holds();
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        look(world);
        var low = runningLow;
        if (low == null) {
            return Optional.empty();
        }
        var stone =
                hunt.belongings().stream()
                        .filter(
                                Filters.type(ItemType.MANA_STONE)
                                        .and(Filters.emptyManaStone().negate()))
                        .filter(thing ->
                                !held.has(thing.guid()) && thing.get(IntProperty.RARE_ID).isEmpty())
                        .min(Comparator.comparingInt(ClientObject::value));
        if (stone.isEmpty()) {
            hunt.notice(low.displayName() + " is low on mana, and there is no charged mana stone.");
            runningLow = null;
        }
        return stone.map(charged ->
                Step.of(
                        "Using " + charged.name(),
                        low.displayName() + " is low on mana",
                        () -> {
                            // One stone is shared among all that is worn, so each is appraised
                            // anew.
                            runningLow = null;
                            appraisal = null;
                            appraised = hunt.holds();
                            held.hold(charged.guid(), AFTER_A_FAILURE);
                            return hunt.bot.useOn(charged, hunt.bot.self());
                        }));
    }

    private void look(WorldSnapshot world) {
        if (appraisal != null && !appraisal.isDone()) {
            return;
        }
        if (appraisal != null && appraisal.succeeds()) {
            var thing = appraisal.await();
            boolean isLow =
                    thing.get(IntProperty.ITEM_CUR_MANA).orElse(0)
                            < thing.get(IntProperty.ITEM_MAX_MANA).orElse(0) * LOW;
            runningLow = isLow && thing.wielder().isPresent() ? thing : runningLow;
        }
        appraisal =
                world.equipment().stream()
                        .filter(thing ->
                                (thing.appraisal().isEmpty()
                                                || thing.get(IntProperty.ITEM_MAX_MANA).isPresent())
                                        && !appraised.has(thing.guid()))
                        .findFirst()
                        .map(thing -> {
                            appraised.hold(thing.guid(), BETWEEN_APPRAISALS);
                            return hunt.bot.appraise(thing);
                        })
                        .orElse(null);
    }
}
