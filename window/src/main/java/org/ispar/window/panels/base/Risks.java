package org.ispar.window.panels.base;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What a player would want to be asked about, in words. Empty means that nothing is at risk. */
final class Risks {
    private static final WeenieClassId HOUSE_DEED = new WeenieClassId(9549);

    /** For armour and for weapons. Each takes a thing's looks, and consumes the thing. */
    private static final Set<WeenieClassId> TAILORING_KITS =
            Set.of(new WeenieClassId(41956), new WeenieClassId(51445));

    private static final Set<WeenieClassId> REDUCTION_TOOLS =
            Set.of(new WeenieClassId(42622), new WeenieClassId(44879), new WeenieClassId(44880));

    /** The units of salvage that a bag holds. */
    private static final int FULL_BAG = 100;

    private Risks() {}

    /** Whether it could have been tinkered or inscribed, which only an appraisal tells. */
    static boolean needsAppraisal(ClientObject thing) {
        return thing.flags().has(ObjectFlags.INSCRIBABLE) || thing.workmanship().isPresent();
    }

    static Optional<String> ofLosing(ClientObject thing) {
        // ACE takes the house from whoever gives its deed to a Town Crier, and doesn't ask.
        if (thing.weenieClass().equals(HOUSE_DEED)) {
            return Optional.of("With its deed you give up your house, for good.");
        }
        var marks = new ArrayList<String>();
        if (thing.wielder().isPresent()) {
            marks.add("equipped");
        }
        if (thing.get(IntProperty.NUM_TIMES_TINKERED).orElse(0) > 0) {
            marks.add("tinkered");
        }
        if (!thing.get(StringProperty.INSCRIPTION).orElse("").isBlank()) {
            marks.add("inscribed");
        }
        if (thing.flags().has(ObjectFlags.RETAINED)) {
            marks.add("retained");
        }
        if (thing.flags().has(ObjectFlags.VOLATILE_RARE)
                || thing.get(IntProperty.RARE_ID).isPresent()) {
            marks.add("rare");
        }
        return marks.isEmpty()
                ? Optional.empty()
                : Optional.of(thing.name() + " is " + String.join(" and ", marks) + ".");
    }

    /** The server asks about the rest: rare gems, augmentations, and gems that change a skill. */
    static Optional<String> ofUsing(ClientObject thing) {
        if (thing.flags().has(ObjectFlags.PK_SWITCH)) {
            return Optional.of(
                    thing.name()
                            + " makes you a player killer: the others can then kill and loot you. Use it?");
        }
        return thing.flags().has(ObjectFlags.NPK_SWITCH)
                ? Optional.of(thing.name() + " ends your life as a player killer. Use it?")
                : Optional.empty();
    }

    static boolean mayDestroy(ClientObject tool) {
        return tool.type().hasAny(ItemType.MANA_STONE.with(ItemType.TINKERING_MATERIAL))
                || TAILORING_KITS.contains(tool.weenieClass())
                || REDUCTION_TOOLS.contains(tool.weenieClass());
    }

    /** ACE pours a bag into those before it, and discards what doesn't fit. */
    static Optional<String> ofCombining(List<ClientObject> things) {
        return things.stream()
                .filter(Risks::isSalvage)
                .filter(bag -> mayOverflow(bag, things))
                .findFirst()
                .map(bag ->
                        "What doesn't fit into one bag of " + bag.displayName() + " may be lost.");
    }

    private static boolean mayOverflow(ClientObject bag, List<ClientObject> things) {
        var alike =
                things.stream()
                        .filter(thing ->
                                thing.get(IntProperty.MATERIAL_TYPE)
                                        .equals(bag.get(IntProperty.MATERIAL_TYPE)))
                        .toList();
        return !alike.stream().allMatch(Risks::isSalvage)
                || alike.stream()
                                .mapToInt(
                                        thing -> thing.get(IntProperty.STRUCTURE).orElse(FULL_BAG))
                                .sum()
                        > FULL_BAG;
    }

    private static boolean isSalvage(ClientObject thing) {
        return thing.type().has(ItemType.TINKERING_MATERIAL);
    }

    static Optional<String> ofUsingOn(WorldSnapshot world, ClientObject tool, ClientObject target) {
        if (target.guid().equals(world.player().guid())) {
            return Optional.empty();
        }
        if (TAILORING_KITS.contains(tool.weenieClass())) {
            return Optional.of(
                    tool.name()
                            + " will take the looks of "
                            + target.name()
                            + ", and destroy it. Go on?");
        }
        if (REDUCTION_TOOLS.contains(tool.weenieClass())) {
            return Optional.of(target.name() + " will cover less of you, for good. Go on?");
        }
        if (Filters.emptyManaStone().test(tool)) {
            return Optional.of(
                    tool.name()
                            + " is empty. It will take the mana of "
                            + target.name()
                            + ", and destroy it. Go on?");
        }
        // With this option on, the server asks, and tells the chance.
        if (tool.type().has(ItemType.TINKERING_MATERIAL)
                && !target.type().has(ItemType.TINKERING_MATERIAL)
                && !world.player().option(CharacterOption.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG)) {
            return Optional.of(
                    "Tinkering can't be undone, and a failure destroys "
                            + target.name()
                            + ". Go on?");
        }
        return Optional.empty();
    }
}
