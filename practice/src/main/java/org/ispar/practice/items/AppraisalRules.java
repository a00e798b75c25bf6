package org.ispar.practice.items;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.Table;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.appraisal.Appraise;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.WeaponProfile;

/** Appraising, which here never fails for want of skill. */
public final class AppraisalRules implements GameRule {
    private static final int WEAPON_SPEED = 30;

    /** What a creature has of each attribute, which nothing here depends on. */
    private static final int PLAIN_ATTRIBUTE = 30;

    private final GameWorld world;
    private final VendorRules shops;

    public AppraisalRules(GameWorld world, VendorRules shops) {
        this.world = world;
        this.shops = shops;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof Appraise(var guid))) {
            return false;
        }
        if (!guid.isNone()) {
            player.tell(
                    Optional.ofNullable(world.registry().find(guid))
                            .filter(thing -> canSee(player, thing))
                            .or(() -> shops.ware(guid))
                            .map(AppraisalRules::appraise)
                            .orElseGet(() -> new AppraisalResultBuilder().guid(guid).build()));
        }
        return true;
    }

    private static boolean canSee(ServerPlayer player, Thing thing) {
        var root = thing.root();
        var partner = player.partner();
        boolean offered =
                partner != null
                        && partner.offered().stream()
                                .flatMap(Thing::withAllItHolds)
                                .anyMatch(thing::equals);
        return offered
                || root.equals(player)
                || root.equals(player.viewing())
                || (thing.container() == null && player.known().contains(root));
    }

    private static AppraisalResult appraise(Thing thing) {
        var template = thing.template();
        var result =
                new AppraisalResultBuilder()
                        .guid(thing.guid())
                        .success(true)
                        .ints(Table.of(PlayerDescriptions.BUCKETS, numbers(thing)));
        var texts = texts(thing);
        if (!texts.isEmpty()) {
            result.strings(Table.of(PlayerDescriptions.BUCKETS, texts));
        }
        switch (thing.kind()) {
            case DOOR, CHEST ->
                    result.bools(
                            new Table<>(
                                    PlayerDescriptions.BUCKETS,
                                    List.of(
                                            Map.entry(BoolProperty.OPEN, thing.isOpen()),
                                            Map.entry(BoolProperty.LOCKED, thing.isLocked()))));
            case MELEE_WEAPON ->
                    result.weapon(
                            weapon(
                                    DamageType.SLASH,
                                    Skill.HEAVY_WEAPONS,
                                    template.get(Trait.DAMAGE)));
            case ARROWS ->
                    result.weapon(
                            weapon(DamageType.PIERCE, Skill.NONE, template.get(Trait.DAMAGE)));
            case BOW -> result.weapon(weapon(DamageType.NONE, Skill.MISSILE_WEAPONS, 0));
            case CLOTHING, SHIELD -> result.armor(new ArmorProfile(1, 1, 1, 1, 1, 1, 1, 1));
            case PLAYER, MONSTER, VENDOR, VILLAGER -> result.creature(profile((Creature) thing));
            default -> {}
        }
        return result.build();
    }

    private static Map<StringProperty, String> texts(Thing thing) {
        var texts = new LinkedHashMap<StringProperty, String>();
        var description = thing.template().details().description();
        if (!description.isEmpty()) {
            texts.put(StringProperty.LONG_DESC, description);
        }
        var inscription = thing.writing().inscription();
        if (inscription != null && inscription.author() != null) {
            texts.put(StringProperty.INSCRIPTION, inscription.words());
            texts.put(StringProperty.SCRIBE_NAME, inscription.author().name());
        }
        return texts;
    }

    private static Map<IntProperty, Integer> numbers(Thing thing) {
        var template = thing.template();
        var numbers = new LinkedHashMap<IntProperty, Integer>();
        if (thing instanceof Creature creature) {
            numbers.put(IntProperty.LEVEL, creature.level());
        } else if (thing.kind().isItem()) {
            numbers.put(IntProperty.VALUE, thing.value());
            numbers.put(IntProperty.ENCUMBRANCE_VAL, thing.burden());
        }
        if (Trait.ARMOR.appliesTo(thing.kind())) {
            numbers.put(IntProperty.ARMOR_LEVEL, template.get(Trait.ARMOR));
        }
        if (Trait.AMOUNT.appliesTo(thing.kind())) {
            numbers.put(IntProperty.BOOSTER_ENUM, template.details().restores().value());
            numbers.put(IntProperty.BOOST_VALUE, template.get(Trait.AMOUNT));
        }
        if (template.details().material() != null) {
            numbers.put(IntProperty.ITEM_WORKMANSHIP, template.get(Trait.WORKMANSHIP));
        }
        if (template.details().attuned()) {
            numbers.put(IntProperty.ATTUNED, 1);
        }
        return numbers;
    }

    private static WeaponProfile weapon(DamageType type, Skill skill, int damage) {
        return new WeaponProfile(
                type, WEAPON_SPEED, skill, damage, HealthRules.VARIANCE, 1, 1, 1, 1, 0);
    }

    private static CreatureProfile profile(Creature creature) {
        var points =
                CharacterStats.ATTRIBUTES.stream()
                        .mapToInt(attribute ->
                                creature instanceof ServerPlayer player
                                        ? player.attribute(attribute)
                                        : PLAIN_ATTRIBUTE)
                        .toArray();
        var attributes =
                new CreatureProfile.Attributes(
                        points[0],
                        points[1],
                        points[2],
                        points[3],
                        points[4],
                        points[5],
                        creature.current(Vital.STAMINA),
                        creature.current(Vital.MANA),
                        creature.maximum(Vital.STAMINA),
                        creature.maximum(Vital.MANA));
        return new CreatureProfileBuilder()
                .health(creature.current(Vital.HEALTH))
                .maxHealth(creature.maximum(Vital.HEALTH))
                .attributes(attributes)
                .build();
    }
}
