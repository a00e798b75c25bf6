package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Player;
import org.jspecify.annotations.Nullable;

/** Keeps health, stamina and mana up, and gets away when that is failing. */
final class Survival implements Duty {
    /** How long health may stay under the last threshold while remedies are tried. */
    private static final Duration LAST_CHANCE = Duration.ofSeconds(10);

    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(4);
    private static final Duration AFTER_A_FAILED_RECALL = Duration.ofSeconds(30);

    /** Turning stamina into mana takes half of it. */
    private static final double STAMINA_TO_SPARE = 0.6;

    /** A kit heals no more than the stamina that is left allows. */
    private static final double EXHAUSTED = 0.1;

    /** The price of the dearest potion that vendors sell. Quests' eggs cost more, and also heal. */
    private static final int DEAREST_FOOD = 5_000;

    private final HuntContext hunt;
    private final Bot bot;
    private final BooleanSupplier fightsByMagic;
    private final Holds<Object> failed;
    private @Nullable Duration failingSince;

    Survival(HuntContext hunt, BooleanSupplier fightsByMagic) {
        this.hunt = hunt;
        this.bot = hunt.bot;
        this.fightsByMagic = fightsByMagic;
        this.failed = hunt.holds();
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        var player = world.player();
        var settings = hunt.settings;
        double health = player.health().fraction();
        var healing = health < settings.healBelow ? heal(player) : Optional.<Step<?>>empty();
        if (health >= settings.escapeBelow
                || !hunt.isAttacked()
                || settings.escape == HuntSettings.Escape.FIGHT_ON) {
            failingSince = null;
        } else {
            failingSince = Objects.requireNonNullElse(failingSince, world.time());
            if (healing.isEmpty() || world.time().minus(failingSince).compareTo(LAST_CHANCE) > 0) {
                return escape(player);
            }
        }
        var stamina = restoreStamina(player);
        boolean staminaFirst =
                player.stamina().fraction() < EXHAUSTED && health >= settings.potionBelow;
        return (staminaFirst ? stamina.or(() -> healing) : healing.or(() -> stamina))
                .or(() -> restoreMana(player));
    }

    /** A potion is quick and sure, but costs money, so it is kept for when health is low. */
    private Optional<Step<?>> heal(Player player) {
        var why = why(player, Vital.HEALTH);
        var potion =
                player.health().fraction() < hunt.settings.potionBelow
                        ? food(Vital.HEALTH, why)
                        : Optional.<Step<?>>empty();
        return fightsByMagic.getAsBoolean()
                ? potion.or(() -> spell("Heal Self", why)).or(() -> kit(player, Vital.HEALTH, why))
                : potion.or(() -> kit(player, Vital.HEALTH, why)).or(() -> spell("Heal Self", why));
    }

    private Optional<Step<?>> restoreStamina(Player player) {
        if (player.stamina().fraction() >= hunt.settings.staminaBelow) {
            return Optional.empty();
        }
        var why = why(player, Vital.STAMINA);
        return spell("Revitalize Self", why)
                .or(() -> kit(player, Vital.STAMINA, why))
                .or(() -> food(Vital.STAMINA, why));
    }

    /** Only a mage spends supplies on mana. */
    private Optional<Step<?>> restoreMana(Player player) {
        if (player.mana().fraction() >= hunt.settings.manaBelow) {
            return Optional.empty();
        }
        var why = why(player, Vital.MANA);
        var transfer =
                hunt.bestSpell("Stamina to Mana Self").isEmpty()
                        ? Optional.<Step<?>>empty()
                        : spell(
                                player.stamina().fraction() > STAMINA_TO_SPARE
                                        ? "Stamina to Mana Self"
                                        : "Revitalize Self",
                                why);
        return fightsByMagic.getAsBoolean()
                ? transfer.or(() -> kit(player, Vital.MANA, why)).or(() -> food(Vital.MANA, why))
                : transfer;
    }

    /** A recall by command takes 15 s of standing still, so without the spell it logs off. */
    private Optional<Step<?>> escape(Player player) {
        var why = why(player, Vital.HEALTH) + ", and it can't be kept up";
        var recall =
                hunt.affordableSpell("Lifestone Recall")
                        .filter(spell ->
                                hunt.settings.escape == HuntSettings.Escape.RECALL
                                        && !failed.has(spell.id()));
        if (recall.isPresent()) {
            var spell = recall.get().id();
            return Step.of(
                            "Recalling to the lifestone",
                            why,
                            () -> {
                                failed.hold(spell, AFTER_A_FAILED_RECALL);
                                return Recalling.cast(bot, spell);
                            })
                    .onSuccess(_ -> {
                        hunt.notice("It recalled to its lifestone: " + why + ".");
                        hunt.escaped();
                    })
                    .offer();
        }
        return Step.of("Logging off", why, bot::logOff)
                .onSuccess(_ -> {
                    throw HuntContext.failure("it logged off: " + why);
                })
                .offer();
    }

    private Optional<Step<?>> spell(String family, String why) {
        return hunt.affordableSpell(family)
                .filter(spell -> !failed.has(spell.id()))
                .map(spell ->
                        Step.of("Casting " + spell.name(), why, () -> bot.cast(spell.id()))
                                .onFailure(failure ->
                                        failed.hold(
                                                spell.id(),
                                                CastableSpells.isBadLuck(failure)
                                                        ? Duration.ZERO
                                                        : AFTER_A_FAILURE)));
    }

    private Optional<Step<?>> kit(Player player, Vital vital, String why) {
        return supply(ObjectFlags.HEALER, vital)
                .filter(_ -> CastableSpells.isTrained(player, Skill.HEALING))
                .map(kit -> use(kit, why, () -> bot.useOn(kit, bot.self())));
    }

    private Optional<Step<?>> food(Vital vital, String why) {
        return supply(ObjectFlags.FOOD, vital).map(food -> use(food, why, () -> bot.use(food)));
    }

    private Step<?> use(ClientObject supply, String why, Supplier<Action<WorldSnapshot>> start) {
        return Step.of("Using " + supply.name(), why, start)
                .onFailure(_ -> failed.hold(supply.weenieClass(), AFTER_A_FAILURE));
    }

    private boolean isExpendable(ClientObject thing) {
        return hunt.settings.restock.containsKey(thing.name().toLowerCase(Locale.ROOT))
                || thing.flags().has(ObjectFlags.HEALER)
                || (thing.get(IntProperty.ATTUNED).orElse(0) == 0
                        && thing.value() / Math.max(1, thing.stackSize()) <= DEAREST_FOOD);
    }

    /** The strongest, but never a rare. */
    private Optional<ClientObject> supply(ObjectFlags sort, Vital vital) {
        return hunt.belongings().stream()
                .filter(thing ->
                        thing.flags().has(sort)
                                && restores(thing, vital)
                                && isExpendable(thing)
                                && !failed.has(thing.weenieClass()))
                .max(
                        Comparator.comparingInt(
                                thing -> thing.get(IntProperty.BOOST_VALUE).orElse(0)));
    }

    static boolean restores(ClientObject thing, Vital vital) {
        int amount = thing.get(IntProperty.BOOST_VALUE).orElse(0);
        return thing.get(IntProperty.BOOSTER_ENUM).orElse(0) == vital.value()
                && thing.get(IntProperty.RARE_ID).isEmpty()
                && (amount > 0 || thing.flags().has(ObjectFlags.HEALER));
    }

    private static String why(Player player, Vital vital) {
        return vital.toString().toLowerCase(Locale.ROOT)
                + " is at "
                + Math.round(player.vital(vital).fraction() * 100)
                + "%";
    }
}
