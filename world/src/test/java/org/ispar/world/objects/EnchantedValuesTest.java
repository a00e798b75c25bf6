package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.SWORD;

import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Vital;
import org.ispar.protocol.message.appraisal.AppraisalResult.ArmorHighlights;
import org.ispar.protocol.message.appraisal.AppraisalResult.ResistHighlights;
import org.ispar.protocol.message.appraisal.AppraisalResult.WeaponHighlights;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.appraisal.ArmorStats;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.CreatureStats;
import org.ispar.protocol.message.appraisal.ResistStats;
import org.ispar.protocol.message.appraisal.WeaponStats;
import org.ispar.world.objects.table.AppraisalRecord;
import org.junit.jupiter.api.Test;

class EnchantedValuesTest {
    private final AppraisalRecord appraisal =
            AppraisalRecord.of(
                    new AppraisalResultBuilder()
                            .guid(SWORD)
                            .armorHighlights(
                                    new ArmorHighlights(
                                            ArmorStats.ARMOR_LEVEL.with(
                                                    ArmorStats.LIGHTNING_PROTECTION),
                                            ArmorStats.ARMOR_LEVEL.with(
                                                    ArmorStats.FIRE_PROTECTION)))
                            .weaponHighlights(
                                    new WeaponHighlights(
                                            WeaponStats.SPEED.with(WeaponStats.MELEE_DEFENSE),
                                            WeaponStats.SPEED))
                            .resistHighlights(
                                    new ResistHighlights(
                                            ResistStats.MANA_CONVERSION_MOD.with(
                                                    ResistStats.RESIST_FIRE),
                                            ResistStats.MANA_CONVERSION_MOD))
                            .creature(
                                    new CreatureProfileBuilder()
                                            .highlights(
                                                    new CreatureProfile.Highlights(
                                                            CreatureStats.FOCUS.with(
                                                                    CreatureStats.MANA),
                                                            CreatureStats.FOCUS))
                                            .build())
                            .build());

    @Test
    void whatIsEnchantedIsBuffedIfRaisedAndElseDebuffed() {
        assertThat(appraisal.buffed())
                .containsExactly(
                        IntProperty.ARMOR_LEVEL,
                        IntProperty.WEAPON_TIME,
                        FloatProperty.MANA_CONVERSION_MOD,
                        Attribute.FOCUS);
        assertThat(appraisal.debuffed())
                .containsExactly(
                        FloatProperty.ARMOR_MOD_VS_ELECTRIC,
                        FloatProperty.WEAPON_DEFENSE,
                        Vital.MAX_MANA);
    }

    @Test
    void theMarksAreRetold() {
        assertThat(AppraisalRecord.of(appraisal.toMessage(SWORD))).isEqualTo(appraisal);
    }
}
