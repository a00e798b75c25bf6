package org.ispar.commands.appraisal;

import java.util.List;
import java.util.Map;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Plural;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Player;

/** What food, tools, containers, locks and portals do, and how often. */
final class UseFacts {
    private static final List<Map.Entry<Integer, String>> PORTAL_LIMITS =
            List.of(
                    Map.entry(0x2, "No player killers"),
                    Map.entry(0x4, "No PK Lites"),
                    Map.entry(0x8, "No non-player killers"),
                    Map.entry(0x10, "Can't be summoned"),
                    Map.entry(0x20, "Can't be tied or recalled to"),
                    Map.entry(0x40, "Olthoi only"),
                    Map.entry(0x80, "No Olthoi"),
                    Map.entry(0x100, "Nobody with vitae"),
                    Map.entry(0x200, "No new accounts"));

    /** A running cooldown is an enchantment, whose spell is its number with this bit. */
    private static final int COOLDOWN_SPELL = 0x8000;

    /** A capacity of -1, as the one byte of a description carries it. */
    private static final int NO_LIMIT = 255;

    private UseFacts() {}

    static void add(FactList facts, ClientObject item, Player player) {
        addEffect(facts, item);
        addUses(facts, item);
        addTimes(facts, player);
        addRoom(facts);
        addLock(facts);
        facts.add("Destination", StringProperty.APPRAISAL_PORTAL_DESTINATION);
        int limits = facts.number(IntProperty.PORTAL_BITMASK);
        PORTAL_LIMITS.forEach(
                limit -> facts.addIf((limits & limit.getKey()) != 0, "Portal", limit.getValue()));
    }

    private static void addEffect(FactList facts, ClientObject item) {
        var vital = Vital.of(facts.number(IntProperty.BOOSTER_ENUM));
        // On a hook, a kit has no flags of its own.
        if (item.flags().has(ObjectFlags.HEALER)
                || item.get(FloatProperty.HEALKIT_MOD).isPresent()) {
            facts.addUnlessZero(
                    "Bonuses",
                    IntProperty.BOOST_VALUE,
                    bonus -> "Healing " + Figures.signed(bonus));
            facts.addUnless(
                    1,
                    "Bonuses",
                    FloatProperty.HEALKIT_MOD,
                    factor -> "Restoration " + Figures.bonus(factor));
            facts.addIf(!vital.equals(Vital.NONE), "Restores", Names.of(vital));
        } else if (!vital.equals(Vital.NONE)) {
            facts.addUnlessZero(
                    facts.number(IntProperty.BOOST_VALUE) < 0 ? "Drains" : "Restores",
                    IntProperty.BOOST_VALUE,
                    amount -> Math.abs((long) amount) + " " + Names.of(vital));
        }
        facts.addUnless(0, "Efficiency", FloatProperty.ITEM_EFFICIENCY, Figures::percent);
        facts.addUnless(
                0,
                "Breaks",
                FloatProperty.MANA_STONE_DESTROY_CHANCE,
                chance -> Figures.percent(chance) + " of the time");
        item.get(LongProperty.AUGMENTATION_COST)
                .ifPresent(cost -> facts.add("Costs", Figures.whole(cost) + " experience"));
    }

    private static void addUses(FactList facts, ClientObject item) {
        var label = item.type().has(ItemType.TINKERING_MATERIAL) ? "Units" : "Uses";
        int most = facts.number(IntProperty.MAX_STRUCTURE);
        if (facts.is(BoolProperty.UNLIMITED_USE)) {
            facts.add(label, "unlimited");
        } else if (most > 0) {
            facts.add(label, Figures.partOf(item.get(IntProperty.STRUCTURE).orElse(most), most));
        } else {
            facts.add(label, IntProperty.STRUCTURE);
        }
        facts.add("Keys", IntProperty.NUM_KEYS);
    }

    private static void addTimes(FactList facts, Player player) {
        facts.addUnless(0, "Cooldown", FloatProperty.COOLDOWN_DURATION, Figures::time);
        facts.told()
                .get(IntProperty.SHARED_COOLDOWN)
                .ifPresent(number ->
                        player.enchantments().stream()
                                .filter(running ->
                                        running.spell().value() == (COOLDOWN_SPELL | number))
                                .flatMap(running -> running.timeLeft().stream())
                                .forEach(left ->
                                        facts.add(
                                                "Cooldown",
                                                Figures.time(left.toMillis() / 1000.0) + " left")));
        facts.addIf(
                facts.is(BoolProperty.RARE_USES_TIMER), "Cooldown", "3 min, shared by timed rares");
        facts.told()
                .get(IntProperty.REMAINING_LIFESPAN)
                .ifPresent(seconds -> facts.add("Expires in", Figures.time(seconds)));
    }

    private static void addRoom(FactList facts) {
        int items = facts.number(IntProperty.ITEMS_CAPACITY);
        int packs = facts.number(IntProperty.CONTAINERS_CAPACITY);
        facts.addIf(items > 0 && items != NO_LIMIT, "Holds", Plural.of(items, "item"));
        facts.addIf(packs > 0 && packs != NO_LIMIT, "Holds", Plural.of(packs, "pack"));
        facts.addUnlessZero(
                "Pages",
                IntProperty.APPRAISAL_MAX_PAGES,
                most -> Figures.partOf(facts.number(IntProperty.APPRAISAL_PAGES), most));
    }

    /** One property is a lock's resistance, and a lockpick's bonus. */
    private static void addLock(FactList facts) {
        var locked = facts.told().get(BoolProperty.LOCKED);
        if (locked.isEmpty()) {
            facts.addUnlessZero(
                    "Bonuses",
                    IntProperty.RESIST_LOCKPICK,
                    bonus -> "Lockpick " + Figures.signed(bonus));
        } else if (locked.get()) {
            facts.add("Lock", "locked");
            facts.addUnlessZero(
                    "Lock", IntProperty.RESIST_LOCKPICK, resistance -> "resistance " + resistance);
            facts.told()
                    .get(IntProperty.APPRAISAL_LOCKPICK_SUCCESS_PERCENT)
                    .ifPresent(chance -> facts.add("Lock", chance + "% chance to pick"));
        } else {
            facts.add("Lock", "unlocked");
        }
    }
}
