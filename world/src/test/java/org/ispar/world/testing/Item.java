package org.ispar.world.testing;

import java.util.function.Consumer;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.movement.StampsBuilder;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;

/** What a server says an object is. Each factory gives a fresh builder with plain defaults. */
public final class Item {
    public static final ObjectGuid PLAYER = new ObjectGuid(0x5000_0001);
    public static final ObjectGuid STRANGER = new ObjectGuid(0x5000_0002);
    public static final ObjectGuid CHEST = new ObjectGuid(0x7A9B_4001);
    public static final ObjectGuid SWORD = new ObjectGuid(0x8000_0001);
    public static final ObjectGuid PACK = new ObjectGuid(0x8000_0002);
    public static final ObjectGuid APPLE = new ObjectGuid(0x8000_0003);
    public static final ObjectGuid GEM = new ObjectGuid(0x8000_0004);
    public static final ObjectGuid RAT = new ObjectGuid(0x8000_0005);

    private final ObjectGuid guid;
    private final PhysicsDescriptionBuilder physics =
            new PhysicsDescriptionBuilder().stamps(Stamps.ZERO);
    private final WeenieDescriptionBuilder weenie = new WeenieDescriptionBuilder();

    private Item(ObjectGuid guid) {
        this.guid = guid;
    }

    public static Item item(ObjectGuid guid, String name) {
        return new Item(guid)
                .with(weenie ->
                        weenie.name(name)
                                .wcid(new WeenieClassId(351))
                                .icon(new DataId(0x0600_1000))
                                .itemType(ItemType.MISC));
    }

    public static Item sword() {
        return item(SWORD, "Long Sword")
                .with(weenie ->
                        weenie.itemType(ItemType.MELEE_WEAPON)
                                .value(200)
                                .validLocations(EquipMask.MELEE_WEAPON));
    }

    public static Item apple() {
        return item(APPLE, "Apple")
                .with(weenie ->
                        weenie.itemType(ItemType.FOOD).value(50).stackSize(10).maxStackSize(100));
    }

    public static Item gem() {
        return item(GEM, "Gem");
    }

    public static Item pack() {
        return container(PACK, "Pack");
    }

    public static Item chest() {
        return container(CHEST, "Chest")
                .with(weenie -> weenie.objectFlags(ObjectFlags.STUCK))
                .at(2);
    }

    public static Item container(ObjectGuid guid, String name) {
        return item(guid, name)
                .with(weenie -> weenie.itemType(ItemType.CONTAINER).itemsCapacity(24));
    }

    public static Item creature(ObjectGuid guid, String name, ObjectFlags flags) {
        return item(guid, name)
                .with(weenie ->
                        weenie.itemType(ItemType.CREATURE)
                                .objectFlags(flags.with(ObjectFlags.STUCK)));
    }

    public static Item rat() {
        return creature(RAT, "Brown Rat", ObjectFlags.ATTACKABLE).at(5);
    }

    public static Item person(ObjectGuid guid, String name) {
        return creature(guid, name, ObjectFlags.PLAYER.with(ObjectFlags.ATTACKABLE));
    }

    public Item with(Consumer<WeenieDescriptionBuilder> change) {
        change.accept(weenie);
        return this;
    }

    public Item in(ObjectGuid container) {
        weenie.container(container);
        return this;
    }

    public Item wieldedBy(ObjectGuid wielder, EquipMask location) {
        weenie.wielder(wielder).equippedAt(location);
        return this;
    }

    /** On the ground, some metres east of where the player starts. */
    public Item at(float metres) {
        var start =
                new Position(
                        new CellId(0xA9B4_0001), new Vector3(10, 10, 94), Quaternion.ofHeading(0));
        physics.position(start.movedBy(new Vector3(metres, 0, 0)));
        return this;
    }

    public Item instance(int stamp) {
        physics.stamps(new StampsBuilder(Stamps.ZERO).instance(new Stamp(stamp)).build());
        return this;
    }

    public WeenieDescription weenie() {
        return weenie.build();
    }

    public CreateObject create() {
        return new CreateObject(guid, ModelData.PLAIN, physics.build(), weenie());
    }

    public UpdateObject recreate() {
        return new UpdateObject(guid, ModelData.PLAIN, physics.build(), weenie());
    }
}
