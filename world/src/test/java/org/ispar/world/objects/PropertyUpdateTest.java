package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.STRANGER;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.gem;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.appraised;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.UiEffects;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.property.PrivateUpdateBool;
import org.ispar.protocol.message.property.PrivateUpdateDataId;
import org.ispar.protocol.message.property.PrivateUpdateFloat;
import org.ispar.protocol.message.property.PrivateUpdateGuid;
import org.ispar.protocol.message.property.PrivateUpdateInt;
import org.ispar.protocol.message.property.PrivateUpdateLong;
import org.ispar.protocol.message.property.PrivateUpdatePlace;
import org.ispar.protocol.message.property.PrivateUpdateString;
import org.ispar.protocol.message.property.PublicRemoveInt;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.protocol.message.property.PublicUpdateString;
import org.ispar.world.events.ObjectAppraised;
import org.ispar.world.events.ObjectUpdated;
import org.ispar.world.store.PropertyBag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropertyUpdateTest {
    @ParameterizedTest
    @CsvSource({
        "200, 200, true",
        "5, 6, true",
        "6, 5, false",
        "255, 0, true",
        "0, 255, false",
        "128, 0, true",
        "0, 128, false"
    })
    void theFirstStampIsAlwaysAcceptedAndLaterOnesUnlessOlder(
            int first, int second, boolean accepted) {
        var world = worldWith(sword(), new PublicUpdateInt(first, SWORD, IntProperty.VALUE, 1));

        world.hear(new PublicUpdateInt(second, SWORD, IntProperty.VALUE, 2));

        assertThat(world.object(SWORD).value()).isEqualTo(accepted ? 2 : 1);
        assertThat(world.events(ObjectUpdated.class)).hasSize(accepted ? 1 : 0);
    }

    @Test
    void eachObjectAndPropertyHasItsOwnStamp() {
        var world =
                worldWith(
                        sword(),
                        gem(),
                        new PublicUpdateInt(9, SWORD, IntProperty.of(1), ItemType.GEM.value()));

        world.hear(
                new PublicUpdateInt(0, GEM, IntProperty.of(1), ItemType.KEY.value()),
                new PublicUpdateString(0, StringProperty.of(1), SWORD, "Sting"));

        assertThat(world.object(GEM).type()).isEqualTo(ItemType.KEY);
        assertThat(world.object(SWORD).name()).isEqualTo("Sting");
    }

    @Test
    void thePrivateFormsOfEveryKindAreAboutThePlayer() {
        var world = worldWith();
        var place = world.now().position(PLAYER).orElseThrow();

        var player =
                world.hear(
                                new PrivateUpdateInt(0, IntProperty.COIN_VALUE, 75),
                                new PrivateUpdateLong(0, LongProperty.TOTAL_EXPERIENCE, 1L << 40),
                                new PrivateUpdateBool(0, BoolProperty.of(3), true),
                                new PrivateUpdateFloat(0, FloatProperty.of(3), 0.5),
                                new PrivateUpdateString(0, StringProperty.of(3), "x"),
                                new PrivateUpdateDataId(0, DataIdProperty.of(3), new DataId(9)),
                                new PrivateUpdateGuid(0, GuidProperty.MONARCH, STRANGER),
                                new PrivateUpdatePlace(0, PositionProperty.of(14), place))
                        .player();

        assertThat(player.pyreals()).isEqualTo(75);
        assertThat(player.totalExperience()).isEqualTo(1L << 40);
        assertThat(player.get(BoolProperty.of(3))).contains(true);
        assertThat(player.get(FloatProperty.of(3))).hasValue(0.5);
        assertThat(player.get(StringProperty.of(3))).contains("x");
        assertThat(player.get(DataIdProperty.of(3))).contains(new DataId(9));
        assertThat(player.get(GuidProperty.MONARCH)).contains(STRANGER);
        assertThat(player.get(PositionProperty.of(14))).contains(place);
    }

    @Test
    void anItemsExperienceInThePrivateFormIsNotThePlayers() {
        assertThat(
                        worldWith(new PrivateUpdateLong(0, LongProperty.ITEM_TOTAL_XP, 9))
                                .player()
                                .get(LongProperty.ITEM_TOTAL_XP))
                .isEmpty();
    }

    @Test
    void aPropertyCanBeRemoved() {
        assertThat(
                        worldWith(sword(), new PublicRemoveInt(0, SWORD, IntProperty.VALUE))
                                .object(SWORD)
                                .get(IntProperty.VALUE))
                .isEmpty();
    }

    @Test
    void anUpdateOfTheEffectsToZeroClearsThem() {
        var world = worldWith(sword(), new PublicUpdateInt(0, SWORD, IntProperty.UI_EFFECTS, 1));
        assertThat(world.object(SWORD).effects()).isEqualTo(UiEffects.MAGICAL);

        assertThat(
                        world.hear(new PublicUpdateInt(1, SWORD, IntProperty.UI_EFFECTS, 0))
                                .object(SWORD)
                                .effects())
                .isEqualTo(UiEffects.NONE);
    }

    @Test
    void aStackSizeSetsSizeAndValueAndSharesThePropertysStamp() {
        var world =
                worldWith(
                        apple().in(PLAYER),
                        new SetStackSize(5, APPLE, 4, 20),
                        new SetStackSize(4, APPLE, 6, 30),
                        new PublicUpdateInt(3, APPLE, IntProperty.STACK_SIZE, 8));

        assertThat(world.object(APPLE))
                .extracting(ClientObject::stackSize, ClientObject::value)
                .containsExactly(4, 20);
    }

    @Test
    void anUpdateThatPrecedesItsCreateIsKept() {
        assertThat(
                        worldWith(new PublicUpdateInt(0, SWORD, IntProperty.STRUCTURE, 3), sword())
                                .object(SWORD)
                                .get(IntProperty.STRUCTURE))
                .hasValue(3);
    }

    @Test
    void anAppraisalGivesPropertiesSpellsAndProfiles() {
        var result =
                appraised(SWORD, IntProperty.ITEM_WORKMANSHIP, 8)
                        .spells(
                                List.of(
                                        new LayeredSpell(new SpellId(35), 0),
                                        new LayeredSpell(new SpellId(49), 0x8000)))
                        .weapon(
                                new WeaponProfile(
                                        DamageType.SLASH,
                                        30,
                                        Skill.HEAVY_WEAPONS,
                                        22,
                                        0.4,
                                        1,
                                        0.9,
                                        0,
                                        1.05,
                                        0))
                        .armor(new ArmorProfile(1, 1, 1, 0.5f, 1, 1, 1, 0.25f));

        var sword = worldWith(sword(), result.build()).object(SWORD);

        var appraisal = sword.appraisal().orElseThrow();
        assertThat(sword.get(IntProperty.ITEM_WORKMANSHIP)).hasValue(8);
        assertThat(appraisal.spells()).containsExactly(new SpellId(35));
        assertThat(appraisal.enchantments()).containsExactly(new SpellId(49));
        assertThat(appraisal.weapon().orElseThrow())
                .extracting(
                        Appraisal.Weapon::damage,
                        Appraisal.Weapon::speed,
                        Appraisal.Weapon::attackMultiplier)
                .containsExactly(22, 30, 1.05);
        assertThat(appraisal.protection(DamageType.ELECTRIC)).hasValue(0.25);
    }

    @Test
    void aFailedAppraisalIsToldAndGivesTheHealthButDoesNotReplaceAGoodOne() {
        var world = worldWith(rat(), appraised(RAT, IntProperty.LEVEL, 4).build());

        world.hear(
                new AppraisalResultBuilder()
                        .guid(RAT)
                        .creature(new CreatureProfileBuilder().health(5).maxHealth(20).build())
                        .build());

        assertThat(world.onlyEvent(ObjectAppraised.class).appraisal().succeeded()).isFalse();
        assertThat(world.object(RAT).get(IntProperty.LEVEL)).hasValue(4);
        assertThat(world.object(RAT).healthFraction()).hasValue(0.25);
    }

    @Test
    void theAppraisalOfAnUnknownObjectIsToldButMakesNoRow() {
        var world = worldWith().hear(appraised(GEM, IntProperty.VALUE, 4).build());

        assertThat(world.onlyEvent(ObjectAppraised.class).appraisal().get(IntProperty.VALUE))
                .hasValue(4);
        assertThat(world.now().index().row(GEM)).isNull();
    }

    @Test
    void aStacksBurdenFollowsItsSize() {
        var world =
                worldWith(
                        apple().with(weenie -> weenie.stackSize(12).burden(240)).in(PLAYER),
                        new SetStackSize(1, APPLE, 9, 45),
                        new SetStackSize(2, APPLE, 11, 55));

        assertThat(world.object(APPLE).burden()).isEqualTo(220);
    }

    @Test
    void anObjectsPropertiesAreBounded() {
        var world = worldWith(gem());
        for (int key = 1000; key < 2000; key++) {
            world.hear(new PublicUpdateInt(0, GEM, IntProperty.of(key), 1));
        }

        assertThat(world.object(GEM).properties()).hasSize(PropertyBag.MAX_PROPERTIES);
        assertThat(
                        world.hear(new PublicUpdateString(0, StringProperty.NAME, GEM, "Ruby"))
                                .object(GEM)
                                .name())
                .isEqualTo("Ruby");
    }
}
