package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Hero.hero;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PACK;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.gem;
import static org.ispar.world.testing.Item.item;
import static org.ispar.world.testing.Item.pack;
import static org.ispar.world.testing.Item.person;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.appraised;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.Says.put;
import static org.ispar.world.testing.TestWorld.empty;
import static org.ispar.world.testing.TestWorld.worldOf;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.value.Named;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.combat.UpdateHealth;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.world.Event;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectEvent;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.ObjectUpdated;
import org.ispar.world.events.SelectionChanged;
import org.junit.jupiter.api.Test;

class DescriptionTest {
    @Test
    void aCreateNeedsNoEarlierStub() {
        var world = worldWith().hear(sword().in(PLAYER));

        assertThat(world.now().inventory())
                .extracting(ClientObject::name)
                .containsExactly("Long Sword");
        assertThat(world.onlyEvent(ObjectAdded.class).object()).isEqualTo(world.object(SWORD));
    }

    @Test
    void everyWeenieFieldOfAcesCreatesIsKept() throws ReflectiveOperationException {
        var notProperties =
                Set.of(
                        "flags",
                        "moreFlags",
                        "wcid",
                        "objectFlags",
                        "container",
                        "wielder",
                        "equippedAt");
        for (var vector : TestData.jsonLines(TestData.ace("create-object.jsonl"))) {
            var bytes = HexFormat.of().parseHex(vector.get("hex").asString());
            var create =
                    (ObjectDescription)
                            ((Decoded.Known<?>) Messages.decodeFromServer(bytes)).message();
            var told = new ArrayList<Object>();
            for (var field : WeenieDescription.class.getRecordComponents()) {
                var value = field.getAccessor().invoke(create.weenie());
                if (value != null && !notProperties.contains(field.getName())) {
                    told.add(plain(value));
                }
            }

            var row = worldWith(create).now().index().row(create.guid());

            var kept = new ArrayList<Object>();
            row.told().forEach((_, value) -> kept.add(plain(value)));
            assertThat(kept).containsExactlyInAnyOrderElementsOf(told);
            assertThat(row.weenieClass()).isEqualTo(create.weenie().wcid());
            assertThat(row.flags()).isEqualTo(create.weenie().objectFlags());
        }
    }

    @Test
    void fieldsInTheMiddleAndAtTheEndAreFoundByTheirProperties() {
        var overlay = new DataId(0x0600_2222);
        var kit =
                worldWith(
                                gem().with(weenie ->
                                        weenie.structure(3)
                                                .maxStructure(25)
                                                .workmanship(6.5f)
                                                .burden(65)
                                                .iconOverlay(overlay)
                                                .cooldownSeconds(30.0)))
                        .object(GEM);

        assertThat(kit.get(IntProperty.STRUCTURE)).hasValue(3);
        assertThat(kit.get(IntProperty.MAX_STRUCTURE)).hasValue(25);
        assertThat(kit.workmanship()).hasValue(6.5);
        assertThat(kit.burden()).isEqualTo(65);
        assertThat(kit.get(DataIdProperty.ICON_OVERLAY)).contains(overlay);
        assertThat(kit.get(DataIdProperty.ICON_UNDERLAY)).isEmpty();
        assertThat(kit.get(FloatProperty.COOLDOWN_DURATION)).hasValue(30);
        assertThat(kit.stackSize()).isOne();
        assertThat(kit.properties()).containsEntry(StringProperty.NAME, "Gem").hasSize(8);
    }

    @Test
    void aRepeatedCreateKeepsTheAppraisalThePlaceAndWhatItDoesNotCarry() {
        var world =
                worldWith(
                        apple().in(PLAYER),
                        sword().in(PLAYER),
                        appraised(SWORD, IntProperty.DAMAGE, 12).build(),
                        put(SWORD, PLAYER, 0));

        world.hear(item(SWORD, "Keen Sword"));

        var sword = world.object(SWORD);
        assertThat(sword.name()).isEqualTo("Keen Sword");
        assertThat(sword.value()).isEqualTo(200);
        assertThat(sword.get(IntProperty.DAMAGE)).hasValue(12);
        assertThat(world.items(PLAYER)).containsExactly(SWORD, APPLE);
        assertThat(world.onlyEvent(ObjectUpdated.class).before().name()).isEqualTo("Long Sword");
    }

    @Test
    void aCreateThatTellsNothingNewFiresNothing() {
        var glowing = sword().in(PLAYER).with(weenie -> weenie.effects(UiEffects.MAGICAL));

        assertThat(worldWith(glowing).hear(glowing).events(Event.class)).isEmpty();
    }

    @Test
    void aCreateWithNoEffectsClearsThem() {
        var world = worldWith(sword().with(weenie -> weenie.effects(UiEffects.MAGICAL)));
        assertThat(world.object(SWORD).effects()).isEqualTo(UiEffects.MAGICAL);

        assertThat(world.hear(sword()).object(SWORD).effects()).isEqualTo(UiEffects.NONE);
    }

    @Test
    void eitherOrderOfTheManifestAndTheCreatesEndsInTheSameState() {
        var manifest =
                hero().carrying(GEM, SlotKind.ITEM)
                        .carrying(PACK, SlotKind.PACK)
                        .carrying(APPLE, SlotKind.ITEM)
                        .wielding(SWORD, EquipMask.MELEE_WEAPON);
        Object[] creates = {
            new PlayerCreate(PLAYER),
            person(PLAYER, "+Brenna").at(0),
            apple().in(PLAYER),
            gem().in(PLAYER),
            pack().in(PLAYER),
            sword().wieldedBy(PLAYER, EquipMask.MELEE_WEAPON)
        };

        var manifestFirst = empty().hear(manifest).hear(creates);
        var createsFirst = empty().hear(creates).hear(manifest);

        assertThat(manifestFirst.now().objects())
                .isEqualTo(createsFirst.now().objects())
                .hasSize(5);
        for (var world : List.of(manifestFirst, createsFirst)) {
            assertThat(world.items(PLAYER)).containsExactly(GEM, APPLE);
            assertThat(world.packs(PLAYER)).containsExactly(PACK);
            assertThat(world.now().equipment())
                    .extracting(ClientObject::guid)
                    .containsExactly(SWORD);
        }
    }

    @Test
    void theClassIdIsTheCreatesAndNotTheManifestsKindOfSlot() {
        var world = worldOf(hero().carrying(PACK, SlotKind.PACK));
        assertThat(world.now().object(PACK)).isEmpty();

        assertThat(world.hear(pack().in(PLAYER)).object(PACK).weenieClass())
                .isEqualTo(new WeenieClassId(351));
    }

    @Test
    void aDeleteEvictsFromTableAndIndexAndLeavesNoMemory() {
        var world = worldWith(sword().in(PLAYER), appraised(SWORD, IntProperty.DAMAGE, 12).build());

        world.hear(deleted(SWORD));

        assertThat(world.now().object(SWORD)).isEmpty();
        assertThat(world.now().entities().entity(SWORD)).isEmpty();
        assertThat(world.items(PLAYER)).isEmpty();
        assertThat(world.onlyEvent(ObjectRemoved.class).reason()).isEqualTo(RemovalReason.DELETED);
        assertThat(world.hear(sword()).object(SWORD).appraisal()).isEmpty();
    }

    @Test
    void aPickupLeavesTheDataRecord() {
        var world = worldWith(sword().at(1)).hear(new Pickup(SWORD, Stamp.ZERO, new Stamp(1)));

        assertThat(world.now().object(SWORD)).isPresent();
        assertThat(world.now().position(SWORD)).isEmpty();
    }

    @Test
    void aNewerInstanceReplacesTheRecord() {
        var world = worldWith(sword().in(PLAYER), appraised(SWORD, IntProperty.DAMAGE, 12).build());

        world.hear(item(SWORD, "Another").instance(1));

        assertThat(world.object(SWORD).value()).isZero();
        assertThat(world.object(SWORD).appraisal()).isEmpty();
        assertThat(world.items(PLAYER)).isEmpty();
        assertThat(world.events(ObjectEvent.class))
                .satisfiesExactly(
                        first ->
                                assertThat(((ObjectRemoved) first).reason())
                                        .isEqualTo(RemovalReason.REPLACED),
                        second -> assertThat(second).isInstanceOf(ObjectAdded.class));
    }

    @Test
    void anItemThatIsDescribedAfreshKeepsItsSlotAndStaysSelected() {
        var world = worldWith(sword().in(PLAYER), apple().in(PLAYER));
        world.model.select(SWORD);

        world.hear(item(SWORD, "Tinkered Sword").in(PLAYER).recreate());

        assertThat(world.items(PLAYER)).containsExactly(SWORD, APPLE);
        assertThat(world.now().selection()).map(ClientObject::name).contains("Tinkered Sword");
    }

    @Test
    void thePlayerKeepsItsPrivatePropertiesWhenDescribedAfresh() {
        assertThat(worldWith(person(PLAYER, "Brenna").at(0).recreate()).player().level())
                .isEqualTo(7);
    }

    @Test
    void aSelectionResolvesNameTypeAndHealthAndClearsWhenItsObjectGoes() {
        var world = worldWith(rat());
        world.model.select(RAT);

        var selected = world.hear(new UpdateHealth(RAT, 0.25f)).now().selection().orElseThrow();
        assertThat(selected.name()).isEqualTo("Brown Rat");
        assertThat(selected.type()).isEqualTo(ItemType.CREATURE);
        assertThat(selected.healthFraction()).hasValue(0.25);

        assertThat(world.hear(deleted(RAT), rat()).now().selection()).isEmpty();
        assertThat(world.events(SelectionChanged.class))
                .extracting(event -> event.object().isPresent())
                .containsExactly(true, false);
    }

    private static Object plain(Object value) {
        return switch (value) {
            case Named term -> term.value();
            case DataId id -> id.value();
            case SpellId id -> id.value();
            default -> value;
        };
    }
}
