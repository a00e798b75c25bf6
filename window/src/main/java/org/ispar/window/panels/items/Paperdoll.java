package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.space;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.core.terms.EquipMask;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** What is worn and wielded, laid out like a body. */
final class Paperdoll {
    private static final int COLUMNS = 5;
    private static final float SLOT_SIDE = 36;

    private record Spot(String caption, EquipMask where) {}

    private static final Spot GAP = new Spot("", EquipMask.NONE);
    private static final Spot OFF_HAND = new Spot("Off", EquipMask.SHIELD);
    private static final List<Spot> SPOTS =
            Stream.of(
                            List.of(
                                    new Spot("Neck", EquipMask.NECK_WEAR),
                                    GAP,
                                    new Spot("Head", EquipMask.HEAD_WEAR),
                                    GAP,
                                    new Spot("Cloak", EquipMask.CLOAK)),
                            List.of(
                                    new Spot("Wrist", EquipMask.WRIST_WEAR_LEFT),
                                    new Spot("Arm", EquipMask.UPPER_ARM_ARMOR),
                                    new Spot("Chest", EquipMask.CHEST_ARMOR),
                                    new Spot("Elbow", EquipMask.LOWER_ARM_ARMOR),
                                    new Spot("Wrist", EquipMask.WRIST_WEAR_RIGHT)),
                            List.of(
                                    new Spot("Ring", EquipMask.FINGER_WEAR_LEFT),
                                    new Spot("Hand", EquipMask.HAND_WEAR),
                                    new Spot("Waist", EquipMask.ABDOMEN_ARMOR),
                                    new Spot("Trink.", EquipMask.TRINKET_ONE),
                                    new Spot("Ring", EquipMask.FINGER_WEAR_RIGHT)),
                            List.of(
                                    new Spot("Shirt", EquipMask.CHEST_WEAR),
                                    GAP,
                                    new Spot("Thigh", EquipMask.UPPER_LEG_ARMOR),
                                    GAP,
                                    new Spot("Sigil", EquipMask.SIGIL_ONE)),
                            List.of(
                                    new Spot("Pants", EquipMask.UPPER_LEG_WEAR),
                                    GAP,
                                    new Spot("Shin", EquipMask.LOWER_LEG_ARMOR),
                                    GAP,
                                    new Spot("Sigil", EquipMask.SIGIL_TWO)),
                            List.of(
                                    GAP,
                                    GAP,
                                    new Spot("Feet", EquipMask.FOOT_WEAR),
                                    GAP,
                                    new Spot("Sigil", EquipMask.SIGIL_THREE)),
                            List.of(
                                    new Spot(
                                            "Main",
                                            EquipMask.ANY_HAND
                                                    .without(EquipMask.SHIELD)
                                                    .without(EquipMask.MISSILE_AMMO)),
                                    OFF_HAND,
                                    GAP,
                                    GAP,
                                    GAP),
                            List.of(new Spot("Ammo", EquipMask.MISSILE_AMMO), GAP, GAP, GAP, GAP))
                    .flatMap(List::stream)
                    .toList();

    private final ItemSlots slots;

    Paperdoll(ItemSlots slots) {
        this.slots = slots;
    }

    View view(WorldSnapshot world) {
        var worn = world.equipment();
        // Whatever has no spot of its own fills the last row, so that it can still be taken off.
        var strays =
                new ArrayDeque<>(
                        worn.stream()
                                .filter(item ->
                                        SPOTS.stream()
                                                .noneMatch(spot ->
                                                        item.equippedAt().hasAny(spot.where())))
                                .toList());
        var cells = new ArrayList<View>();
        for (var spot : SPOTS) {
            boolean isGap = spot.equals(GAP);
            var item =
                    isGap && cells.size() > SPOTS.size() - COLUMNS
                            ? strays.poll()
                            : worn.stream()
                                    .filter(one -> one.equippedAt().hasAny(spot.where()))
                                    .findFirst()
                                    .orElse(null);
            cells.add(isGap && item == null ? space(SLOT_SIDE) : cell(world, spot, item));
        }
        return grid(COLUMNS, cells).with(MouseActions.NONE.onDrop(wielder(GAP)));
    }

    private View cell(WorldSnapshot world, Spot spot, @Nullable ClientObject item) {
        var mouse = item == null ? MouseActions.NONE : slots.mouse(world, item);
        return new View.Slot(item == null ? null : slots.tile(world, item), spot.caption(), "")
                .with(mouse.onDrop(wielder(spot)));
    }

    /** The spot matters only where there is a choice: which hand, wrist or finger. */
    private Consumer<Draggable> wielder(Spot spot) {
        return slots.moves()
                .ofItems(dragged -> {
                    var item = dragged.item();
                    boolean isChoice =
                            spot.equals(OFF_HAND)
                                    ? item.validLocations().has(EquipMask.MELEE_WEAPON)
                                    : spot.where()
                                                    .hasAny(
                                                            EquipMask.WRIST_WEAR.with(
                                                                    EquipMask.FINGER_WEAR))
                                            && item.validLocations().has(spot.where());
                    slots.moves()
                            .move(
                                    item,
                                    bot ->
                                            isChoice
                                                    ? bot.wield(item, spot.where())
                                                    : bot.wield(item));
                });
    }
}
