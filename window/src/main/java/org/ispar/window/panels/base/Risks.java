package org.ispar.window.panels.base;

import java.util.ArrayList;
import java.util.Optional;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.UiEffects;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What a player would want to be asked about, in words. Empty means that nothing is at risk. */
final class Risks {
    private Risks() {}

    /** Whether it could have been tinkered or inscribed, which only an appraisal tells. */
    static boolean needsAppraisal(ClientObject thing) {
        return thing.flags().has(ObjectFlags.INSCRIBABLE) || thing.workmanship().isPresent();
    }

    static Optional<String> ofLosing(ClientObject thing) {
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
        return tool.type().hasAny(ItemType.MANA_STONE.with(ItemType.TINKERING_MATERIAL));
    }

    static Optional<String> ofUsingOn(WorldSnapshot world, ClientObject tool, ClientObject target) {
        if (target.guid().equals(world.player().guid())) {
            return Optional.empty();
        }
        // A charged stone glows.
        if (tool.type().has(ItemType.MANA_STONE) && !tool.effects().has(UiEffects.MAGICAL)) {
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
