package org.ispar.world;

import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.terms.Usability;
import org.ispar.world.objects.ClientObject;

/**
 * Ready-made tests of objects. They are plain predicates, so they combine with {@code and}, {@code
 * or} and {@code negate}, mix with lambdas, and work on streams.
 *
 * <pre>{@code
 * world.nearest(Filters.monster().and(Filters.named("drudge")));
 * world.objects(Filters.property(IntProperty.ARMOR_LEVEL, level -> level >= 200));
 * }</pre>
 */
public final class Filters {
    private static final ObjectFlags NEVER_HOSTILE =
            ObjectFlags.PLAYER.with(ObjectFlags.VENDOR).with(ObjectFlags.UI_HIDDEN);

    private Filters() {}

    /** Every object. */
    public static Predicate<ClientObject> any() {
        return _ -> true;
    }

    /** Monsters, townsfolk and players alike. */
    public static Predicate<ClientObject> creature() {
        return type(ItemType.CREATURE);
    }

    /** Creatures that may be attacked, other than players, pets and those known to be dying. */
    public static Predicate<ClientObject> monster() {
        return creature()
                .and(flagged(ObjectFlags.ATTACKABLE))
                .and(object ->
                        !object.flags().hasAny(NEVER_HOSTILE)
                                && !isPet(object)
                                && object.healthFraction().orElse(1) > 0);
    }

    /**
     * Creatures that can't be attacked, such as vendors and quest givers, but no players or pets.
     */
    public static Predicate<ClientObject> npc() {
        var peaceful = flagged(ObjectFlags.ATTACKABLE).negate().or(vendor());
        return creature().and(peaceful).and(player().negate()).and(object -> !isPet(object));
    }

    /** Players' characters. */
    public static Predicate<ClientObject> player() {
        return flagged(ObjectFlags.PLAYER);
    }

    /** Those who buy and sell. */
    public static Predicate<ClientObject> vendor() {
        return flagged(ObjectFlags.VENDOR);
    }

    /** The corpses of monsters and of players. */
    public static Predicate<ClientObject> corpse() {
        return flagged(ObjectFlags.CORPSE);
    }

    /** Mana stones that would destroy what they are used on. A charged one glows. */
    public static Predicate<ClientObject> emptyManaStone() {
        return type(ItemType.MANA_STONE).and(thing -> !thing.effects().has(UiEffects.MAGICAL));
    }

    /** Doors, open or shut. */
    public static Predicate<ClientObject> door() {
        return flagged(ObjectFlags.DOOR);
    }

    /** Portals. */
    public static Predicate<ClientObject> portal() {
        return flagged(ObjectFlags.PORTAL);
    }

    /** Lifestones. */
    public static Predicate<ClientObject> lifestone() {
        return flagged(ObjectFlags.LIFESTONE);
    }

    /** Houses' sale markers, which the server shows only as fixed, usable things of no type. */
    public static Predicate<ClientObject> houseMarker() {
        return flagged(ObjectFlags.STUCK)
                .and(object -> object.type().isEmpty() && object.usability().has(Usability.REMOTE));
    }

    /** Packs, chests and corpses. */
    public static Predicate<ClientObject> container() {
        return type(ItemType.CONTAINER);
    }

    /** Things that can be carried: neither creatures nor fixed in place. */
    public static Predicate<ClientObject> item() {
        return creature().or(flagged(ObjectFlags.STUCK)).negate();
    }

    /** Objects of any of some types. */
    public static Predicate<ClientObject> type(ItemType anyOf) {
        return object -> object.type().hasAny(anyOf);
    }

    /** Objects made from one of the server's templates. */
    public static Predicate<ClientObject> weenieClass(WeenieClassId template) {
        return object -> object.weenieClass().equals(template);
    }

    /** Things that can be worn or wielded at any of some locations. */
    public static Predicate<ClientObject> fits(EquipMask anyOf) {
        return object -> object.validLocations().hasAny(anyOf);
    }

    /** Objects whose name contains some text, in any case. */
    public static Predicate<ClientObject> named(String part) {
        var wanted = part.toLowerCase(Locale.ROOT);
        return object -> object.name().toLowerCase(Locale.ROOT).contains(wanted);
    }

    /** Objects in whose name a pattern is found. */
    public static Predicate<ClientObject> named(Pattern pattern) {
        return object -> pattern.matcher(object.name()).find();
    }

    /** Objects whose whole name is some text, in any case. */
    public static Predicate<ClientObject> namedExactly(String name) {
        return object -> object.name().equalsIgnoreCase(name);
    }

    /** Objects that are in the world within some metres of the player, as a snapshot has them. */
    public static Predicate<ClientObject> within(WorldSnapshot world, double metres) {
        return object -> world.distanceTo(object.guid()).orElse(Double.NaN) <= metres;
    }

    /** Objects that have been appraised with success. */
    public static Predicate<ClientObject> appraised() {
        return object -> object.appraisal().filter(appraisal -> appraisal.succeeded()).isPresent();
    }

    /**
     * Objects that are known to have a property, with a value that passes a test. Most properties
     * are known only after an appraisal.
     */
    public static Predicate<ClientObject> property(IntProperty key, IntPredicate test) {
        return object -> object.get(key).stream().anyMatch(test);
    }

    /**
     * Objects that are known to have a property, with a value that passes a test. Most properties
     * are known only after an appraisal.
     */
    public static Predicate<ClientObject> property(FloatProperty key, DoublePredicate test) {
        return object -> object.get(key).stream().anyMatch(test);
    }

    /** Objects whose appraisal lists a spell. */
    public static Predicate<ClientObject> withSpell(SpellId spell) {
        return object ->
                object.appraisal()
                        .filter(appraisal -> appraisal.spells().contains(spell))
                        .isPresent();
    }

    private static Predicate<ClientObject> flagged(ObjectFlags flag) {
        return object -> object.flags().has(flag);
    }

    private static boolean isPet(ClientObject object) {
        return object.get(GuidProperty.PET_OWNER).isPresent();
    }
}
