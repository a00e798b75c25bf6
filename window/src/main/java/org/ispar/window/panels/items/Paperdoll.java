package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.core.terms.EquipMask;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.scene.Likeness;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** What is worn and wielded, in slots around a figure of the character. */
final class Paperdoll {
    private static final int COLUMNS = 6;
    private static final float FIGURE_WIDTH = 146;
    private static final float FIGURE_HEIGHT = 224;

    private record Spot(String caption, EquipMask where) {}

    private static final Spot ANYWHERE = new Spot("", EquipMask.NONE);
    private static final Spot OFF_HAND = new Spot("Off", EquipMask.SHIELD);
    private static final List<Spot> LEFT =
            List.of(
                    new Spot("Head", EquipMask.HEAD_WEAR),
                    new Spot("Chest", EquipMask.CHEST_ARMOR),
                    new Spot("Arm", EquipMask.UPPER_ARM_ARMOR),
                    new Spot("Elbow", EquipMask.LOWER_ARM_ARMOR),
                    new Spot("Hand", EquipMask.HAND_WEAR),
                    new Spot("Waist", EquipMask.ABDOMEN_ARMOR));
    private static final List<Spot> RIGHT =
            List.of(
                    new Spot("Neck", EquipMask.NECK_WEAR),
                    new Spot("Wrist", EquipMask.WRIST_WEAR_LEFT),
                    new Spot("Wrist", EquipMask.WRIST_WEAR_RIGHT),
                    new Spot("Ring", EquipMask.FINGER_WEAR_LEFT),
                    new Spot("Ring", EquipMask.FINGER_WEAR_RIGHT),
                    new Spot("Trink.", EquipMask.TRINKET_ONE));
    private static final List<Spot> BELOW =
            List.of(
                    new Spot("Thigh", EquipMask.UPPER_LEG_ARMOR),
                    new Spot("Shin", EquipMask.LOWER_LEG_ARMOR),
                    new Spot("Feet", EquipMask.FOOT_WEAR),
                    new Spot("Shirt", EquipMask.CHEST_WEAR),
                    new Spot("Pants", EquipMask.UPPER_LEG_WEAR),
                    new Spot("Cloak", EquipMask.CLOAK),
                    new Spot("Main", Comparison.WEAPON_HAND),
                    OFF_HAND,
                    new Spot("Ammo", EquipMask.MISSILE_AMMO),
                    new Spot("Sigil", EquipMask.SIGIL_ONE),
                    new Spot("Sigil", EquipMask.SIGIL_TWO),
                    new Spot("Sigil", EquipMask.SIGIL_THREE));
    private static final EquipMask ANY_SPOT =
            Stream.of(LEFT, RIGHT, BELOW)
                    .flatMap(List::stream)
                    .map(Spot::where)
                    .reduce(EquipMask.NONE, EquipMask::with);

    private final PanelActions actions;
    private final ItemSlots slots;

    Paperdoll(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
    }

    View view(WorldSnapshot world) {
        var worn = world.equipment();
        var below = new ArrayList<>(cells(world, worn, BELOW));
        // Whatever has no spot of its own follows, so that it can still be taken off.
        worn.stream()
                .filter(item -> !item.equippedAt().hasAny(ANY_SPOT))
                .forEach(item -> below.add(cell(world, ANYWHERE, item)));
        return column(
                        row(
                                        grid(1, cells(world, worn, LEFT)),
                                        figure(world),
                                        grid(1, cells(world, worn, RIGHT)))
                                .gap(4),
                        grid(COLUMNS, below))
                .gap(2)
                .with(MouseActions.NONE.onDrop(wielder(ANYWHERE)));
    }

    private View figure(WorldSnapshot world) {
        return actions.source()
                .flatMap(shown -> Likeness.of(shown.dats(), world))
                .<View>map(likeness ->
                        new View.Figure(
                                likeness, FIGURE_WIDTH, FIGURE_HEIGHT, View.Figure.Pose.STILL))
                .orElseGet(() -> new View.Sized(row(), FIGURE_WIDTH, FIGURE_HEIGHT));
    }

    private List<View> cells(WorldSnapshot world, List<ClientObject> worn, List<Spot> spots) {
        return spots.stream().map(spot -> cell(world, spot, itemAt(worn, spot))).toList();
    }

    private static @Nullable ClientObject itemAt(List<ClientObject> worn, Spot spot) {
        return worn.stream()
                .filter(one -> one.equippedAt().hasAny(spot.where()))
                .findFirst()
                .orElse(null);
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
