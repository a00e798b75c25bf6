package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.ispar.client.Spell;
import org.ispar.client.SpellKind;
import org.ispar.core.identity.SpellCategory;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/** Keeps up the best buffs that the character can cast, on itself and its armour. */
final class Buffing implements Duty {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(5);
    private static final Duration RUNNING_OUT = Duration.ofMinutes(1);

    /** While the wand is out, those that would soon follow are renewed too. */
    private static final Duration RENEWED_ALONG = Duration.ofMinutes(8);

    private static final Duration AFTER_A_CAST = Duration.ofSeconds(30);
    private static final Duration AFTER_A_REFUSAL = Duration.ofMinutes(2);

    /** The share of mana that is left for healing. */
    private static final double MANA_KEPT = 0.2;

    private record OnGear(int power, Duration end) {}

    private final HuntContext hunt;
    private final BooleanSupplier fightsByMagic;
    private final Holds<SpellId> tried;

    /** A server doesn't tell how long an item's enchantment has left. */
    private final Map<SpellCategory, OnGear> onGear = new HashMap<>();

    private Duration nextLook = Duration.ZERO;
    private boolean isRenewing;

    Buffing(HuntContext hunt, BooleanSupplier fightsByMagic) {
        this.hunt = hunt;
        this.fightsByMagic = fightsByMagic;
        this.tried = hunt.holds();
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        if (!hunt.buffs || world.time().compareTo(nextLook) < 0) {
            return Optional.empty();
        }
        var mana = world.player().mana();
        boolean wearsArmor =
                world.equipment().stream()
                        .anyMatch(Filters.type(ItemType.ARMOR.with(ItemType.CLOTHING)));
        var due =
                BuffList.of(world.player(), hunt.settings, fightsByMagic.getAsBoolean()).stream()
                        .flatMap(family -> hunt.bestSpell(family).stream())
                        .filter(spell ->
                                spell.isBeneficial()
                                        && spell.kind() == SpellKind.ENCHANTMENT
                                        && (wearsArmor || !isForGear(spell)))
                        .filter(spell ->
                                !tried.has(spell.id())
                                        && mana.current() - spell.mana()
                                                >= mana.maximum() * MANA_KEPT)
                        .filter(spell -> timeLeft(world, spell).compareTo(margin(spell)) < 0)
                        .findFirst();
        if (due.isEmpty()) {
            isRenewing = false;
            nextLook = world.time().plus(BETWEEN_LOOKS);
        }
        return due.map(spell ->
                cast(
                        spell,
                        timeLeft(world, spell).isZero()
                                ? "it lacks that buff"
                                : "that buff is running out"));
    }

    private Step<?> cast(Spell spell, String why) {
        var bot = hunt.bot;
        return Step.of(
                        "Casting " + spell.name(),
                        why,
                        () ->
                                spell.needsTarget()
                                        ? bot.cast(spell.id(), bot.self())
                                        : bot.cast(spell.id()))
                .onSuccess(world -> {
                    isRenewing = true;
                    tried.hold(spell.id(), AFTER_A_CAST);
                    if (isForGear(spell)) {
                        onGear.put(
                                spell.category(),
                                new OnGear(
                                        spell.power(),
                                        world.time().plus(spell.duration().orElse(RENEWED_ALONG))));
                    }
                })
                .onFailure(failure -> {
                    if (!CastableSpells.isBadLuck(failure)) {
                        tried.hold(spell.id(), AFTER_A_REFUSAL);
                        hunt.notice(spell.name() + " failed: " + failure.getMessage());
                    }
                });
    }

    private Duration margin(Spell spell) {
        var margin = isRenewing ? RENEWED_ALONG : RUNNING_OUT;
        return spell.duration()
                .map(whole -> whole.dividedBy(3))
                .filter(third -> third.compareTo(margin) < 0)
                .orElse(margin);
    }

    /** That of whatever is in force and at least as strong, whoever cast it. */
    private Duration timeLeft(WorldSnapshot world, Spell spell) {
        var left =
                isForGear(spell)
                        ? Stream.ofNullable(onGear.get(spell.category()))
                                .filter(cast -> cast.power() >= spell.power())
                                .map(cast -> cast.end().minus(world.time()))
                        : world.player().enchantments().stream()
                                .filter(each ->
                                        each.category().equals(spell.category())
                                                && each.power() >= spell.power())
                                .map(each -> each.timeLeft().orElse(Duration.ofDays(1)));
        return left.filter(Duration::isPositive)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    private static boolean isForGear(Spell spell) {
        return spell.needsTarget() && !spell.targetType().has(ItemType.CREATURE);
    }
}
