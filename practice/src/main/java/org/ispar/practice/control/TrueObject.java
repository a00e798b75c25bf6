package org.ispar.practice.control;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Vital;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Thing;

/**
 * One object as the server has it at one moment.
 *
 * @param value of the whole stack, with all that it holds; so is {@code burden}
 * @param parent who shows it in a hand
 * @param position only for what is in the world by itself
 * @param items in slot order, as are {@code packs}
 * @param health 0 for what doesn't live
 */
public record TrueObject(
        ObjectGuid guid,
        String name,
        Kind kind,
        ContentId template,
        WeenieClassId classId,
        ItemType itemType,
        DataId icon,
        int value,
        int burden,
        int stackSize,
        int maxStackSize,
        Optional<ObjectGuid> container,
        Optional<ObjectGuid> wielder,
        EquipMask equippedAt,
        Optional<ObjectGuid> parent,
        Optional<Position> position,
        List<ObjectGuid> items,
        List<ObjectGuid> packs,
        List<ObjectGuid> equipment,
        int instance,
        int health,
        int maxHealth,
        boolean open,
        boolean locked) {
    static TrueObject of(Thing thing) {
        var weenie = WeenieDescriptions.describe(thing);
        var wielder = Optional.ofNullable(thing.wielder());
        return new TrueObject(
                thing.guid(),
                thing.name(),
                thing.kind(),
                thing.template().id(),
                weenie.wcid(),
                weenie.itemType(),
                weenie.icon(),
                thing.value(),
                thing.burden(),
                thing.stackSize(),
                thing.template().get(Trait.MAX_STACK),
                Optional.ofNullable(thing.container()).map(Thing::guid),
                wielder.map(Thing::guid),
                thing.location(),
                wielder.filter(creature -> creature.holds(thing)).map(Thing::guid),
                thing.isInWorld() ? Optional.of(thing.position()) : Optional.empty(),
                guids(thing.items()),
                guids(thing.packs()),
                guids(thing.equipment()),
                PhysicsDescriptions.instance(thing).value(),
                thing instanceof Creature creature ? creature.current(Vital.HEALTH) : 0,
                thing instanceof Creature creature ? creature.maximum(Vital.HEALTH) : 0,
                thing.isOpen(),
                thing.isLocked());
    }

    private static List<ObjectGuid> guids(List<Thing> things) {
        return things.stream().map(Thing::guid).toList();
    }
}
