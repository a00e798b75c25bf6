package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Spell;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which the character can fight, with what it had of its own. Loot is never wielded.
 */
final class Armory {
    /** A weapon of another element is tried only if it is nearly as good as the best. */
    private static final double WORTH_TRYING = 0.7;

    private static final Duration AFTER_A_REFUSAL = Duration.ofMinutes(10);
    private static final List<String> BOLTS =
            List.of(
                    "Flame Bolt",
                    "Frost Bolt",
                    "Lightning Bolt",
                    "Acid Stream",
                    "Force Bolt",
                    "Shock Wave",
                    "Whirling Blade",
                    "Nether Bolt");

    private final HuntContext hunt;
    private final Holds<ObjectGuid> refused;
    private final Set<ObjectGuid> heldAtStart;
    private final @Nullable ObjectGuid offHand;
    private HuntSettings.@Nullable Style style;

    Armory(HuntContext hunt) {
        var world = hunt.bot.world();
        this.hunt = hunt;
        this.refused = hunt.holds();
        this.heldAtStart =
                world.equipment().stream()
                        .map(ClientObject::guid)
                        .collect(Collectors.toUnmodifiableSet());
        this.offHand = world.equipped(EquipMask.SHIELD).map(ClientObject::guid).orElse(null);
        this.style = hunt.settings.style;
    }

    /** The settings' style; else that of what is in hand; else that of the best skill. */
    HuntSettings.Style style() {
        if (style == null) {
            var all =
                    Stream.of(HuntSettings.Style.values())
                            .flatMap(each -> armaments(each).stream())
                            .toList();
            var hand = hunt.bot.world().equipped(EquipMask.ANY_HAND.without(EquipMask.SHIELD));
            boolean holdsWand = hand.filter(Filters.type(ItemType.CASTER)).isPresent();
            style =
                    all.stream()
                            .filter(each ->
                                    each.spell() != null
                                            ? holdsWand
                                            : each.weapon() != null
                                                    && heldAtStart.contains(each.weapon().guid()))
                            .findFirst()
                            .or(() -> all.stream().max(Comparator.comparingInt(this::skillWith)))
                            .map(Armament::style)
                            .orElse(HuntSettings.Style.MELEE);
        }
        return style;
    }

    boolean fightsByMagic() {
        return style() == HuntSettings.Style.MAGIC;
    }

    /**
     * The best of each element, best first. Another style stands in only if the settings name none.
     */
    List<Armament> choices(HuntSettings.MonsterRule rule) {
        var named =
                Stream.of(HuntSettings.Style.values())
                        .filter(_ -> rule.weapon() != null)
                        .flatMap(each -> armaments(each).stream())
                        .filter(each ->
                                each.weapon() != null && isCalled(each.weapon(), rule.weapon()))
                        .toList();
        if (rule.weapon() != null && named.isEmpty()) {
            hunt.notice(
                    "The settings name the weapon '"
                            + rule.weapon()
                            + "', which it doesn't carry or can't use.");
        }
        var all = named.isEmpty() ? available() : named;
        var ofElement =
                all.stream()
                        .filter(each ->
                                rule.element() != null && each.element().hasAny(rule.element()))
                        .toList();
        var sorted =
                (ofElement.isEmpty() ? all : ofElement)
                        .stream()
                                .sorted(Comparator.comparingDouble(Armament::rating).reversed())
                                .toList();
        var elements = new HashSet<DamageType>();
        return sorted.stream()
                .filter(each ->
                        each.rating() >= sorted.getFirst().rating() * WORTH_TRYING
                                && elements.add(each.element()))
                .toList();
    }

    List<Armament> available() {
        var own = armaments(style());
        if (!own.isEmpty() || hunt.settings.style != null) {
            return own.isEmpty() && style() == HuntSettings.Style.MELEE ? List.of(fists()) : own;
        }
        return Stream.of(HuntSettings.Style.values())
                .map(this::armaments)
                .filter(other -> !other.isEmpty())
                .findFirst()
                .orElse(style() == HuntSettings.Style.MELEE ? List.of(fists()) : List.of());
    }

    /** The next thing to wield for an armament, if any. */
    Optional<Step<?>> arm(WorldSnapshot world, Armament armament, String why) {
        var weapon = armament.weapon();
        boolean leavesAHand =
                armament.style() == HuntSettings.Style.MELEE
                        && (weapon == null || !weapon.validLocations().has(EquipMask.TWO_HANDED));
        return Stream.of(weapon, armament.ammunition())
                .filter(Objects::nonNull)
                .flatMap(thing -> wield(world, thing.guid(), why, hunt.bot::wield).stream())
                .findFirst()
                .or(() ->
                        leavesAHand && offHand != null
                                ? wield(
                                        world,
                                        offHand,
                                        why,
                                        thing -> hunt.bot.wield(thing, EquipMask.SHIELD))
                                : Optional.empty());
    }

    boolean isStillPossible(WorldSnapshot world, Armament armament) {
        return Stream.of(armament.weapon(), armament.ammunition())
                .filter(Objects::nonNull)
                .allMatch(thing -> world.isCarried(thing.guid()) && !refused.has(thing.guid()));
    }

    private Optional<Step<?>> wield(
            WorldSnapshot world,
            ObjectGuid guid,
            String why,
            Function<ClientObject, Action<ClientObject>> wielding) {
        return world.object(guid)
                .filter(thing ->
                        thing.wielder().isEmpty() && world.isCarried(guid) && !refused.has(guid))
                .map(thing ->
                        Step.of("Wielding " + thing.displayName(), why, () -> wielding.apply(thing))
                                .onFailure(failure -> {
                                    if (failure.reason() != ActionException.Reason.TIMED_OUT) {
                                        refused.hold(guid, AFTER_A_REFUSAL);
                                        hunt.notice(
                                                thing.displayName()
                                                        + " can't be wielded: "
                                                        + failure.getMessage());
                                    }
                                }));
    }

    private List<Armament> armaments(HuntSettings.Style wanted) {
        var own =
                hunt.belongings().stream()
                        .filter(thing ->
                                thing.type().hasAny(ItemType.WEAPON_OR_CASTER)
                                        && !refused.has(thing.guid())
                                        && (isAmmunition(thing) || !hunt.spoils.isLooted(thing)))
                        .toList();
        return switch (wanted) {
            case MELEE ->
                    own.stream()
                            .filter(thing ->
                                    thing.type().has(ItemType.MELEE_WEAPON)
                                            && !thing.guid().equals(offHand)
                                            && isSkilledWith(thing))
                            .map(weapon ->
                                    new Armament(
                                            wanted,
                                            elementOf(weapon),
                                            weapon,
                                            null,
                                            null,
                                            rating(weapon, weapon)))
                            .toList();
            case MISSILE ->
                    own.stream()
                            .filter(thing ->
                                    thing.validLocations().has(EquipMask.MISSILE_WEAPON)
                                            && isSkilledWith(thing))
                            .flatMap(launcher -> loaded(launcher, own))
                            .toList();
            case MAGIC ->
                    BOLTS.stream()
                            .flatMap(family -> hunt.bestSpell(family).stream())
                            .map(bolt ->
                                    new Armament(
                                            wanted,
                                            bolt.element(),
                                            wandFor(bolt, own),
                                            null,
                                            bolt,
                                            bolt.power()))
                            .toList();
        };
    }

    /** Thrown weapons are used up, so only those that were in hand are thrown. */
    private Stream<Armament> loaded(ClientObject launcher, List<ClientObject> own) {
        int kind = launcher.get(IntProperty.AMMO_TYPE).orElse(0);
        if (kind == 0) {
            return Stream.of(
                            new Armament(
                                    HuntSettings.Style.MISSILE,
                                    elementOf(launcher),
                                    launcher,
                                    null,
                                    null,
                                    rating(launcher, launcher)))
                    .filter(_ -> heldAtStart.contains(launcher.guid()));
        }
        return own.stream()
                .filter(thing ->
                        isAmmunition(thing) && thing.get(IntProperty.AMMO_TYPE).orElse(0) == kind)
                .map(shot ->
                        new Armament(
                                HuntSettings.Style.MISSILE,
                                elementOf(shot),
                                launcher,
                                shot,
                                null,
                                rating(launcher, shot)));
    }

    /** One that strengthens the spell's element, or else the one that was in hand. */
    private @Nullable ClientObject wandFor(Spell bolt, List<ClientObject> own) {
        var wands = own.stream().filter(Filters.type(ItemType.CASTER)).toList();
        return wands.stream()
                .filter(wand ->
                        wand.get(IntProperty.DAMAGE_TYPE).orElse(0) == bolt.element().value())
                .max(
                        Comparator.comparingDouble(
                                wand -> wand.get(FloatProperty.ELEMENTAL_DAMAGE_MOD).orElse(0)))
                .or(() ->
                        wands.stream()
                                .filter(wand -> heldAtStart.contains(wand.guid()))
                                .findFirst())
                .orElse(null);
    }

    private boolean isSkilledWith(ClientObject weapon) {
        return heldAtStart.contains(weapon.guid())
                || figures(weapon)
                        .filter(figures ->
                                CastableSpells.isTrained(
                                        hunt.bot.world().player(), figures.skill()))
                        .isPresent();
    }

    private int skillWith(Armament armament) {
        var skill =
                armament.spell() != null
                        ? armament.spell().skill()
                        : Optional.ofNullable(armament.weapon())
                                .flatMap(Armory::figures)
                                .map(Appraisal.Weapon::skill);
        return skill.map(each -> hunt.bot.world().player().skill(each).current()).orElse(0);
    }

    private double rating(ClientObject weapon, ClientObject striking) {
        double damage =
                figures(striking)
                        .map(each -> each.damage() * (1 - each.variance() / 2))
                        .orElse(1.0);
        return figures(weapon)
                .map(each ->
                        damage
                                * Math.max(1, each.damageMultiplier())
                                * (1 + hunt.bot.world().player().skill(each.skill()).current()))
                .orElse(damage);
    }

    private static Armament fists() {
        return new Armament(HuntSettings.Style.MELEE, DamageType.BLUDGEON, null, null, null, 0);
    }

    private static boolean isCalled(ClientObject thing, @Nullable String name) {
        return thing.name().equalsIgnoreCase(name) || thing.displayName().equalsIgnoreCase(name);
    }

    static boolean isAmmunition(ClientObject thing) {
        return thing.validLocations().has(EquipMask.MISSILE_AMMO);
    }

    private static DamageType elementOf(ClientObject weapon) {
        return figures(weapon).map(Appraisal.Weapon::damageType).orElse(DamageType.NONE);
    }

    private static Optional<Appraisal.Weapon> figures(ClientObject weapon) {
        return weapon.appraisal().flatMap(Appraisal::weapon);
    }
}
