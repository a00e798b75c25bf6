package org.ispar.practice.describe;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.terms.AmmoType;
import org.ispar.core.terms.CombatUse;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.RadarBehavior;
import org.ispar.core.terms.RadarColor;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.terms.Usability;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SlotLayout;
import org.ispar.practice.content.Trait;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;

/** What anyone can tell of an object without appraising it. */
public final class WeenieDescriptions {
    private static final int MAX_SHOWN_BURDEN = 0xFFFF;

    private WeenieDescriptions() {}

    public static WeenieDescription describe(Thing thing) {
        var template = thing.template();
        var icon =
                Garment.of(template.look())
                        .map(garment -> garment.icon(template.details().dye()))
                        .orElse(template.look().icon());
        var weenie =
                new WeenieDescriptionBuilder()
                        .name(thing.name())
                        .wcid(template.classId())
                        .icon(icon)
                        .itemType(itemType(thing.kind()))
                        .objectFlags(flags(thing.kind()))
                        .usability(usability(thing.kind()));
        if (thing.itemCapacity() > 0) {
            weenie.itemsCapacity(thing.itemCapacity()).containersCapacity(thing.packCapacity());
        }
        if (thing.kind().isItem()) {
            describeItem(thing, weenie);
        } else {
            weenie.useRadius(reach(thing));
        }
        if (thing instanceof ServerPlayer player && player.patron() != null) {
            weenie.monarch(player.monarch().guid());
        }
        switch (thing.kind()) {
            case PLAYER -> weenie.radarBehavior(RadarBehavior.SHOW_ALWAYS);
            case MONSTER ->
                    weenie.radarBehavior(RadarBehavior.SHOW_ALWAYS).radarColor(RadarColor.GOLD);
            case VENDOR, VILLAGER ->
                    weenie.radarBehavior(RadarBehavior.SHOW_ALWAYS).radarColor(RadarColor.YELLOW);
            case PORTAL ->
                    weenie.radarBehavior(RadarBehavior.SHOW_ALWAYS).radarColor(RadarColor.PURPLE);
            case LIFESTONE ->
                    weenie.radarBehavior(RadarBehavior.SHOW_ALWAYS).radarColor(RadarColor.BLUE);
            case MELEE_WEAPON -> weenie.combatUse(CombatUse.MELEE);
            case SHIELD -> weenie.combatUse(CombatUse.SHIELD);
            case BOW -> weenie.combatUse(CombatUse.MISSILE).ammoType(AmmoType.ARROW);
            case ARROWS -> weenie.combatUse(CombatUse.AMMO).ammoType(AmmoType.ARROW);
            case WAND -> weenie.effects(UiEffects.MAGICAL);
            case KEY -> weenie.targetType(ItemType.MISC.with(ItemType.CONTAINER));
            case HEALING_KIT -> weenie.targetType(ItemType.CREATURE);
            case SALVAGE -> weenie.targetType(ItemType.MELEE_WEAPON);
            default -> {}
        }
        return weenie.build();
    }

    /** How near a player must be to use it, in metres between their outsides. */
    public static float reach(Thing thing) {
        return switch (thing.kind()) {
            case VENDOR, VILLAGER -> 3;
            case DOOR, LIFESTONE, CORPSE, PLAYER -> 2;
            case CHEST, PORTAL -> 1;
            default -> 0.6f;
        };
    }

    public static SlotKind slotKind(Thing item) {
        return item.kind() == Kind.PACK ? SlotKind.PACK : SlotKind.ITEM;
    }

    /** Its items and then its packs, in slot order. */
    public static List<ContentEntry> contents(Thing container) {
        return Stream.concat(container.items().stream(), container.packs().stream())
                .map(item -> new ContentEntry(item.guid(), slotKind(item)))
                .toList();
    }

    public static Coverage coverage(Thing item) {
        return Garment.of(item.template().look())
                .map(WeenieDescriptions::coverage)
                .orElse(Coverage.NONE);
    }

    public static ItemType itemType(Kind kind) {
        return switch (kind) {
            case ITEM, HEALING_KIT, POTION, SCENERY, DOOR, PROJECTILE -> ItemType.MISC;
            case GEM -> ItemType.GEM;
            case COINS -> ItemType.MONEY;
            case PACK, CHEST, CORPSE -> ItemType.CONTAINER;
            case MELEE_WEAPON -> ItemType.MELEE_WEAPON;
            case SHIELD -> ItemType.ARMOR;
            case BOW, ARROWS -> ItemType.MISSILE_WEAPON;
            case WAND -> ItemType.CASTER;
            case CLOTHING -> ItemType.CLOTHING;
            case FOOD -> ItemType.FOOD;
            case KEY -> ItemType.KEY;
            case BOOK -> ItemType.WRITABLE;
            case SALVAGE_TOOL -> ItemType.TINKERING_TOOL;
            case SALVAGE -> ItemType.TINKERING_MATERIAL;
            case LIFESTONE -> ItemType.LIFESTONE;
            case PORTAL -> ItemType.PORTAL;
            case VENDOR, VILLAGER, MONSTER, PLAYER -> ItemType.CREATURE;
        };
    }

    private static void describeItem(Thing item, WeenieDescriptionBuilder weenie) {
        var template = item.template();
        weenie.value(item.value()).burden(Math.min(item.burden(), MAX_SHOWN_BURDEN));
        if (template.stacks()) {
            weenie.stackSize(item.stackSize()).maxStackSize(template.get(Trait.MAX_STACK));
        }
        if (template.traits().containsKey(Trait.USES) || Trait.USES.appliesTo(item.kind())) {
            weenie.structure(item.uses()).maxStructure(template.get(Trait.USES));
        }
        if (!SlotLayout.locationOf(template).isEmpty()) {
            weenie.validLocations(SlotLayout.locationOf(template));
        }
        if (item.kind() == Kind.CLOTHING) {
            weenie.priority(coverage(item));
        }
        var material = template.details().material();
        if (material != null) {
            weenie.material(material).workmanship((float) template.get(Trait.WORKMANSHIP));
        }
        var container = item.container();
        var wielder = item.wielder();
        if (container != null) {
            weenie.container(container.guid());
        } else if (wielder != null) {
            weenie.wielder(wielder.guid()).equippedAt(item.location());
        }
    }

    private static ObjectFlags flags(Kind kind) {
        var own =
                switch (kind) {
                    case PLAYER -> ObjectFlags.PLAYER;
                    case VENDOR -> ObjectFlags.VENDOR;
                    case DOOR -> ObjectFlags.DOOR;
                    case PACK, CHEST -> ObjectFlags.OPENABLE;
                    case CORPSE -> ObjectFlags.CORPSE.with(ObjectFlags.OPENABLE);
                    case LIFESTONE -> ObjectFlags.LIFESTONE;
                    case PORTAL -> ObjectFlags.PORTAL;
                    case FOOD, POTION -> ObjectFlags.FOOD;
                    case HEALING_KIT -> ObjectFlags.HEALER;
                    case BOOK -> ObjectFlags.BOOK;
                    default -> ObjectFlags.NONE;
                };
        // On ACE everything but peaceful NPCs has this flag, so it doesn't mark a monster by
        // itself.
        var flags =
                kind == Kind.VENDOR || kind == Kind.VILLAGER
                        ? own
                        : own.with(ObjectFlags.ATTACKABLE);
        if (kind.isInscribable()) {
            return flags.with(ObjectFlags.INSCRIBABLE);
        }
        return kind.isItem() ? flags : flags.with(ObjectFlags.STUCK);
    }

    private static Usability usability(Kind kind) {
        return switch (kind) {
            case FOOD, POTION, BOOK, SALVAGE_TOOL -> Usability.CONTAINED;
            case PACK -> Usability.CONTAINED.with(Usability.VIEWED).with(Usability.REMOTE);
            case CHEST, CORPSE -> Usability.VIEWED.with(Usability.REMOTE);
            case DOOR, LIFESTONE, PORTAL, VENDOR, VILLAGER -> Usability.REMOTE;
            case KEY -> Usability.CONTAINED.with(Usability.TARGET_REMOTE);
            case SALVAGE -> Usability.CONTAINED.with(Usability.TARGET_CONTAINED);
            case HEALING_KIT ->
                    Usability.CONTAINED.with(Usability.TARGET_REMOTE).with(Usability.TARGET_SELF);
            default -> Usability.NO;
        };
    }

    private static Coverage coverage(Garment garment) {
        return switch (garment) {
            case SHIRT ->
                    Coverage.UNDERWEAR_CHEST
                            .with(Coverage.UNDERWEAR_UPPER_ARMS)
                            .with(Coverage.UNDERWEAR_LOWER_ARMS);
            case TROUSERS ->
                    Coverage.UNDERWEAR_ABDOMEN
                            .with(Coverage.UNDERWEAR_UPPER_LEGS)
                            .with(Coverage.UNDERWEAR_LOWER_LEGS);
            case BOOTS -> Coverage.FEET;
            case ROBE ->
                    coverage(Garment.CUIRASS)
                            .with(Coverage.OUTERWEAR_LOWER_ARMS)
                            .with(Coverage.OUTERWEAR_ABDOMEN)
                            .with(Coverage.OUTERWEAR_UPPER_LEGS)
                            .with(Coverage.OUTERWEAR_LOWER_LEGS);
            case CUIRASS -> Coverage.OUTERWEAR_CHEST.with(Coverage.OUTERWEAR_UPPER_ARMS);
            case GAUNTLETS -> Coverage.HANDS;
            case HELMET -> Coverage.HEAD;
        };
    }
}
