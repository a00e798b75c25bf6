package org.ispar.practice.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.Table;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.truth.ActiveSpell;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.protocol.message.magic.EnchantmentDataBuilder;
import org.ispar.protocol.message.magic.EnchantmentRegistryBuilder;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.player.AttributeSetBuilder;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PropertyTables;
import org.ispar.protocol.message.player.PropertyTablesBuilder;
import org.ispar.protocol.message.player.Qualities;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.SkillState;
import org.ispar.protocol.message.property.VitalState;

/** What only a player is told about itself. */
public final class PlayerDescriptions {
    /** A hash table's number of buckets, which readers ignore. */
    public static final int BUCKETS = 32;

    private static final int CREATURE_WEENIE = 10;
    private static final float KNOWN_SPELL = 2;
    private static final double FOR_EVER = -1;
    private static final float NEVER_DEGRADES = -666;

    private PlayerDescriptions() {}

    public static PlayerDescription describe(ServerPlayer player, long nowNanos) {
        var equipment =
                player.equipment().stream()
                        .map(item ->
                                new PlayerDescription.Equipped(
                                        item.guid(),
                                        item.location(),
                                        WeenieDescriptions.coverage(item)))
                        .toList();
        return new PlayerDescription(
                properties(player),
                qualities(player, nowNanos),
                player.savedOptions().toOptions(),
                WeenieDescriptions.contents(player),
                equipment);
    }

    public static AttributeState attribute(ServerPlayer player, Attribute attribute) {
        var stats = player.stats();
        return new AttributeState(
                stats.ranks(attribute), stats.innate(attribute), stats.invested(attribute));
    }

    public static VitalState vital(ServerPlayer player, Vital vital) {
        return new VitalState(
                player.stats().ranks(vital),
                CharacterStats.STARTING_VITAL,
                player.stats().invested(vital),
                player.current(vital));
    }

    public static SkillState skill(ServerPlayer player, Skill skill) {
        return new SkillState(
                player.stats().ranks(skill),
                Training.TRAINED,
                player.stats().invested(skill),
                CharacterStats.STARTING_SKILL);
    }

    public static LayeredSpell layered(ActiveSpell on) {
        return new LayeredSpell(on.spell().id(), on.spell() == PracticeSpell.VITAE ? 0 : 1);
    }

    public static EnchantmentData enchantment(ActiveSpell on, long nowNanos) {
        var spell = on.spell();
        var enchantment =
                new EnchantmentDataBuilder()
                        .spell(layered(on))
                        .category(spell.category())
                        .power(1)
                        .caster(on.caster())
                        .degradeLimit(NEVER_DEGRADES)
                        .value(on.amount())
                        .spellSet(0);
        if (spell == PracticeSpell.VITAE) {
            var everything =
                    EnchantmentType.VITAL
                            .with(EnchantmentType.SKILL)
                            .with(EnchantmentType.MULTIPLE_STAT);
            return enchantment
                    .duration(FOR_EVER)
                    .type(
                            everything
                                    .with(EnchantmentType.MULTIPLICATIVE)
                                    .with(EnchantmentType.VITAE))
                    .build();
        }
        var adding =
                on.amount() > 0
                        ? EnchantmentType.ADDITIVE.with(EnchantmentType.BENEFICIAL)
                        : EnchantmentType.ADDITIVE;
        var single = adding.with(EnchantmentType.SINGLE_STAT);
        switch (spell) {
            case STRENGTH_SELF, STRENGTH_OTHER, WEAKNESS_OTHER ->
                    enchantment
                            .type(single.with(EnchantmentType.ATTRIBUTE))
                            .key(Attribute.STRENGTH.value());
            case QUICKNESS_SELF ->
                    enchantment
                            .type(single.with(EnchantmentType.ATTRIBUTE))
                            .key(Attribute.QUICKNESS.value());
            case BLOOD_DRINKER ->
                    enchantment
                            .type(single.with(EnchantmentType.INT))
                            .key(IntProperty.WEAPON_AURA_DAMAGE.value());
            default ->
                    enchantment.type(
                            adding.with(EnchantmentType.MULTIPLE_STAT)
                                    .with(EnchantmentType.BODY_ARMOR_VALUE));
        }
        return enchantment
                .startTime((on.sinceNanos() - nowNanos) / 1e9)
                .duration(spell.durationSeconds())
                .build();
    }

    private static PropertyTables properties(ServerPlayer player) {
        var stats = player.stats();
        var ints =
                List.of(
                        Map.entry(IntProperty.ENCUMBRANCE_VAL, player.burden()),
                        Map.entry(IntProperty.COIN_VALUE, player.coins()),
                        Map.entry(IntProperty.LEVEL, player.level()),
                        Map.entry(IntProperty.CONTAINERS_CAPACITY, player.packCapacity()),
                        Map.entry(IntProperty.AVAILABLE_SKILL_CREDITS, 0),
                        Map.entry(IntProperty.GENDER, Gender.MALE.value()),
                        Map.entry(IntProperty.HERITAGE_GROUP, Heritage.ALUVIAN.value()));
        var longs =
                List.of(
                        Map.entry(LongProperty.TOTAL_EXPERIENCE, stats.totalExperience()),
                        Map.entry(LongProperty.AVAILABLE_EXPERIENCE, stats.freeExperience()));
        return new PropertyTablesBuilder()
                .weenieType(CREATURE_WEENIE)
                .ints(new Table<>(BUCKETS, ints))
                .longs(new Table<>(BUCKETS, longs))
                .strings(Table.of(BUCKETS, Map.of(StringProperty.NAME, player.name())))
                .build();
    }

    private static Qualities qualities(ServerPlayer player, long nowNanos) {
        var attributes =
                new AttributeSetBuilder()
                        .strength(attribute(player, Attribute.STRENGTH))
                        .endurance(attribute(player, Attribute.ENDURANCE))
                        .quickness(attribute(player, Attribute.QUICKNESS))
                        .coordination(attribute(player, Attribute.COORDINATION))
                        .focus(attribute(player, Attribute.FOCUS))
                        .self(attribute(player, Attribute.SELF))
                        .health(vital(player, Vital.HEALTH))
                        .stamina(vital(player, Vital.STAMINA))
                        .mana(vital(player, Vital.MANA));
        var qualities =
                new QualitiesBuilder()
                        .hasHealth(true)
                        .attributes(attributes.build())
                        .skills(
                                new Table<>(
                                        BUCKETS,
                                        CharacterStats.SKILLS.stream()
                                                .map(skill ->
                                                        Map.entry(skill, skill(player, skill)))
                                                .toList()))
                        .spellbook(
                                new Table<>(
                                        BUCKETS,
                                        player.spellbook().stream()
                                                .map(spell -> Map.entry(spell, KNOWN_SPELL))
                                                .toList()));
        if (!player.enchantments().isEmpty()) {
            var registry = new EnchantmentRegistryBuilder();
            var adding = new ArrayList<EnchantmentData>();
            for (var on : player.enchantments()) {
                if (on.spell() == PracticeSpell.VITAE) {
                    registry.vitae(enchantment(on, nowNanos));
                } else {
                    adding.add(enchantment(on, nowNanos));
                }
            }
            qualities.enchantments(registry.adding(adding).build());
        }
        return qualities.build();
    }
}
