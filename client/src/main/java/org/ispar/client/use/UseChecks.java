package org.ispar.client.use;

import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.Usability;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * What the retail client rules out before it sends a use. ACE checks none of it, and consumes a gem
 * or an ingredient whatever it is told to do with it.
 */
public final class UseChecks {
    private static final int TARGET_SHIFT = 16;

    private UseChecks() {}

    public static boolean needsTarget(ClientObject thing) {
        return thing.usability().needsTarget();
    }

    static void requireUsable(WorldSnapshot world, ClientObject named) {
        var thing = findable(world, named);
        var name = "The " + thing.name();
        // Some portals and people name no usability, and work. A gem that names none is only lost.
        boolean isInert = thing.usability().isEmpty() && thing.type().has(ItemType.GEM);
        if (isInert || thing.usability().has(Usability.NO)) {
            boolean isGear = !thing.validLocations().isEmpty() && thing.wielder().isEmpty();
            throw Failures.impossible(
                    name + " can't be used." + (isGear ? " Wield it instead." : ""));
        }
        Checks.require(!needsTarget(thing), name + " needs something to be used on.");
        // A book is read where it lies, which costs nothing.
        if (!thing.flags().has(ObjectFlags.BOOK)) {
            requireWhereItMustBe(world, thing, thing.usability());
        }
    }

    /** A wand may still be in the pack, since it is wielded for the purpose. */
    public static void requireUsableOn(
            WorldSnapshot world, ClientObject namedTool, ClientObject namedTarget) {
        var tool = findable(world, namedTool);
        var name = "The " + tool.name();
        Checks.require(
                world.isCarried(tool.guid()), name + " must be carried to be used on something.");
        var target = findable(world, namedTarget);
        Checks.require(
                needsTarget(tool) && !tool.usability().has(Usability.NO),
                name + " is not for use on other things.");
        // Its spell decides what it can be cast on.
        if (tool.type().has(ItemType.CASTER)) {
            return;
        }
        requireWhereItMustBe(world, tool, tool.usability());
        boolean drains = Filters.emptyManaStone().test(tool);
        // Whoever named a charged stone meant to give mana.
        Checks.require(
                !drains || Filters.emptyManaStone().test(namedTool),
                name + " has been emptied meanwhile, and would destroy the " + target.name() + ".");
        Checks.require(
                !drains || target.wielder().isEmpty(),
                name
                        + " is empty, and would destroy the "
                        + target.name()
                        + ". Take that off first, if you mean it.");
        var targets = Usability.of(tool.usability().value() >>> TARGET_SHIFT);
        if (target.guid().equals(world.player().guid())) {
            Checks.require(targets.has(Usability.SELF), name + " can't be used on yourself.");
        } else {
            requireWhereItMustBe(world, target, targets);
        }
        Checks.require(
                target.type().hasAny(targetTypes(tool)),
                name + " can't be used on the " + target.name() + ".");
    }

    public static ItemType targetTypes(ClientObject tool) {
        return ItemType.of(tool.get(IntProperty.TARGET_TYPE).orElse(0));
    }

    /** Of the places that are allowed, the loosest counts. */
    private static void requireWhereItMustBe(
            WorldSnapshot world, ClientObject thing, Usability places) {
        if (places.hasAny(Usability.REMOTE.with(Usability.VIEWED))) {
            return;
        }
        boolean isCarried = world.isCarried(thing.guid());
        if (places.has(Usability.CONTAINED)) {
            Checks.require(isCarried, "The " + thing.name() + " must be picked up first.");
        } else if (places.has(Usability.WIELDED)) {
            Checks.require(
                    isCarried && thing.wielder().isPresent(),
                    "The " + thing.name() + " must be wielded first.");
        }
    }

    /**
     * ACE looks only among what is carried and what stands in the world, and else ends the use as
     * if it had been made.
     */
    private static ClientObject findable(WorldSnapshot world, ClientObject named) {
        var thing = Checks.present(world, named);
        Checks.require(
                world.isCarried(thing.guid())
                        || (thing.container().isEmpty() && thing.wielder().isEmpty()),
                "The " + thing.name() + " must be picked up first.");
        return thing;
    }
}
