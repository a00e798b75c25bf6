package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.gem;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.List;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.AmmoType;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.HookProfile;
import org.ispar.protocol.message.appraisal.HookedKind;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.ispar.world.Filters;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

/** What an appraisal sends in a profile is a property like any other. */
class AppraisedPropertiesTest {
    @Test
    void aWeaponsProfileGivesItsProperties() {
        var profile =
                new WeaponProfile(
                        DamageType.SLASH,
                        30,
                        Skill.HEAVY_WEAPONS,
                        22,
                        0.4,
                        1.5,
                        0.9,
                        27.3,
                        1.05,
                        0);

        var sword = worldWith(sword(), appraisal(SWORD).weapon(profile).build()).object(SWORD);

        var expected =
                Map.<Named, Object>of(
                        IntProperty.DAMAGE_TYPE,
                        1,
                        IntProperty.WEAPON_TIME,
                        30,
                        IntProperty.WEAPON_SKILL,
                        44,
                        IntProperty.DAMAGE,
                        22,
                        FloatProperty.DAMAGE_VARIANCE,
                        0.4,
                        FloatProperty.DAMAGE_MOD,
                        1.5,
                        FloatProperty.WEAPON_LENGTH,
                        0.9,
                        FloatProperty.MAXIMUM_VELOCITY,
                        27.3,
                        FloatProperty.WEAPON_OFFENSE,
                        1.05);
        assertThat(sword.properties()).containsAllEntriesOf(expected);
        assertThat(sword.get(IntProperty.DAMAGE)).hasValue(22);
        assertThat(sword.get(FloatProperty.WEAPON_OFFENSE)).hasValue(1.05);
        assertThat(sword).matches(Filters.property(IntProperty.DAMAGE, damage -> damage > 20));
    }

    @Test
    void anArmoursProfileGivesItsProtections() {
        var profile = new ArmorProfile(1, 2, 3, 4, 5, 6, 7, 8);

        var piece = worldWith(sword(), appraisal(SWORD).armor(profile).build()).object(SWORD);

        assertThat(
                        List.of(
                                FloatProperty.ARMOR_MOD_VS_SLASH,
                                FloatProperty.ARMOR_MOD_VS_PIERCE,
                                FloatProperty.ARMOR_MOD_VS_BLUDGEON,
                                FloatProperty.ARMOR_MOD_VS_COLD,
                                FloatProperty.ARMOR_MOD_VS_FIRE,
                                FloatProperty.ARMOR_MOD_VS_ACID,
                                FloatProperty.ARMOR_MOD_VS_NETHER,
                                FloatProperty.ARMOR_MOD_VS_ELECTRIC))
                .map(key -> piece.get(key).orElseThrow())
                .containsExactly(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0);
        assertThat(piece.appraisal().orElseThrow().protection(DamageType.ELECTRIC)).hasValue(8);
        assertThat(piece.get(IntProperty.DAMAGE)).isEmpty();
    }

    @Test
    void aCreaturesProfileGivesItsAttributesAndVitals() {
        var profile =
                new CreatureProfileBuilder()
                        .health(7)
                        .maxHealth(8)
                        .attributes(new CreatureProfile.Attributes(1, 2, 3, 4, 5, 6, 9, 11, 10, 12))
                        .build();

        var rat = worldWith(rat(), appraisal(RAT).creature(profile).build()).object(RAT);

        assertThat(
                        List.of(
                                Attribute.STRENGTH,
                                Attribute.ENDURANCE,
                                Attribute.QUICKNESS,
                                Attribute.COORDINATION,
                                Attribute.FOCUS,
                                Attribute.SELF))
                .map(key -> rat.get(key).orElseThrow())
                .containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(
                        List.of(
                                Vital.HEALTH,
                                Vital.MAX_HEALTH,
                                Vital.STAMINA,
                                Vital.MAX_STAMINA,
                                Vital.MANA,
                                Vital.MAX_MANA))
                .map(key -> rat.get(key).orElseThrow())
                .containsExactly(7, 8, 9, 10, 11, 12);
    }

    @Test
    void thePlayersAttributesAndVitalsAreItsTotals() {
        var player = worldWith().player();

        assertThat(player.get(Attribute.STRENGTH))
                .hasValue(player.attribute(Attribute.STRENGTH).current());
        assertThat(player.get(Vital.HEALTH)).hasValue(player.health().current());
        assertThat(player.get(Vital.MAX_HEALTH)).hasValue(player.health().maximum());
        assertThat(TestWorld.empty().player().get(Vital.HEALTH)).isEmpty();
    }

    @Test
    void aHooksProfileGivesWhatHangsOnItButDoesNotMakeTheHookWearable() {
        var profile =
                new HookProfile(HookedKind.INSCRIBABLE, EquipMask.MISSILE_WEAPON, AmmoType.ARROW);

        var hook = worldWith(gem(), appraisal(GEM).hook(profile).build()).object(GEM);

        assertThat(hook.get(IntProperty.VALID_LOCATIONS))
                .hasValue(EquipMask.MISSILE_WEAPON.value());
        assertThat(hook.get(IntProperty.AMMO_TYPE)).hasValue(AmmoType.ARROW.value());
        assertThat(hook.get(BoolProperty.INSCRIBABLE)).contains(true);
        assertThat(hook.validLocations()).isEqualTo(EquipMask.NONE);
    }

    private static AppraisalResultBuilder appraisal(ObjectGuid guid) {
        return new AppraisalResultBuilder().guid(guid).success(true);
    }
}
