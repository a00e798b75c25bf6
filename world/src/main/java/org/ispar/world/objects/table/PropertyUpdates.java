package org.ispar.world.objects.table;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.house.UpdateRestrictions;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.player.PropertyTables;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.events.outbox.ObjectEvents;
import org.ispar.world.history.log.Change;
import org.ispar.world.turn.ChangeContext;
import org.jspecify.annotations.Nullable;

/**
 * Follows the messages that change what an object is: its properties, in stamp order, and
 * appraisals.
 */
public final class PropertyUpdates {
    private static final int HALF_TURN = 0x80;

    private final ClientObjectTable table;
    private final Placements placements;
    private final ChangeContext turn;

    public PropertyUpdates(ClientObjectTable table, Placements placements, ChangeContext turn) {
        this.table = table;
        this.placements = placements;
        this.turn = turn;
    }

    /**
     * Applies an update unless it is stale, and says whether it did. Of an attribute, a vital or a
     * skill it takes only the stamp.
     */
    public boolean apply(ObjectGuid guid, PropertyChange change) {
        var before = table.rowOrBlank(guid);
        var key = change.key();
        var after = stamped(before, key, change.stamp());
        if (after == null) {
            return false;
        }
        var value = valueOf(change);
        if (isAboutHolder(key)) {
            table.update(before, after);
            changeHolder(guid, key, value);
        } else if (value != null || change instanceof PropertyChange.Removal) {
            table.update(before, after.withTold(after.told().with(key, value)));
            turn.recordRoutine(
                    guid, new Change.PropertySet(key, value == null ? "nothing" : value));
        } else {
            table.update(before, after);
        }
        return true;
    }

    public void apply(SetStackSize stack) {
        var before = table.rowOrBlank(stack.item());
        var after = stamped(before, IntProperty.STACK_SIZE, stack.stamp());
        if (after != null) {
            var told =
                    after.told()
                            .with(IntProperty.STACK_SIZE, stack.stackSize())
                            .with(IntProperty.VALUE, stack.value());
            // The message has no burden, but every unit of a stack weighs the same.
            if (before.told().get(IntProperty.ENCUMBRANCE_VAL) instanceof Integer burden
                    && before.stackSize() > 0) {
                told =
                        told.with(
                                IntProperty.ENCUMBRANCE_VAL,
                                Math.clamp(
                                        (long) burden * stack.stackSize() / before.stackSize(),
                                        0,
                                        Integer.MAX_VALUE));
            }
            table.update(before, after.withTold(told));
            turn.recordRoutine(
                    stack.item(),
                    new Change.PropertySet(IntProperty.STACK_SIZE, stack.stackSize()));
        }
    }

    public void apply(UpdateRestrictions update) {
        var before = table.rowOrBlank(update.house());
        var after = stamped(before, Detail.HOUSE_RESTRICTIONS, update.stamp());
        if (after != null) {
            table.update(
                    before,
                    after.withTold(
                            after.told().with(Detail.HOUSE_RESTRICTIONS, update.restrictions())));
        }
    }

    public void apply(AppraisalResult result) {
        var before = table.index().described(result.guid());
        if (before == null && !turn.hasListener()) {
            return;
        }
        var appraisal = AppraisalRecord.of(result);
        if (before != null) {
            var last = before.appraised();
            boolean replacesLast =
                    last == null
                            || (!appraisal.equals(last)
                                    && (appraisal.succeeded() || !last.succeeded()));
            var after = replacesLast ? before.withAppraisal(appraisal) : before;
            int most = appraisal.vital(Vital.MAX_HEALTH).orElse(0);
            if (most > 0) {
                after =
                        withFraction(
                                after,
                                Detail.HEALTH_FRACTION,
                                (float) appraisal.vital(Vital.HEALTH).orElse(0) / most);
            }
            table.update(before, after);
            turn.recordRoutine(result.guid(), Change.Applied.MESSAGE);
        }
        turn.emit(world -> new ObjectEvents.ObjectAppraisedEvent(world, result.guid(), appraisal));
    }

    /**
     * Takes a creature's health or an item's mana. One for an unknown object is of no later use.
     */
    public void setFraction(ObjectGuid guid, Detail which, float fraction) {
        var before = table.index().described(guid);
        if (before != null && !Float.isNaN(fraction)) {
            table.update(before, withFraction(before, which, fraction));
            turn.recordRoutine(guid, new Change.PropertySet(which, fraction));
        }
    }

    /**
     * Takes the player's own properties. Where the player's CreateObject has another value, that
     * one wins, whichever message came first.
     */
    public void describePlayer(ObjectGuid player, PropertyTables tables) {
        var before = table.rowOrBlank(player);
        var own = Descriptions.propertiesOf(tables).with(IntProperty.UI_EFFECTS, null);
        table.update(
                before,
                before.withTold(
                        before.isDescribed()
                                ? own.overlaidWith(before.told())
                                : before.told().overlaidWith(own)));
    }

    /** The row with a stamp stored, or null if the stamp is older than the last. */
    private @Nullable ObjectRecord stamped(ObjectRecord row, Named key, int stamp) {
        if (row.guid().isNone()) {
            return null;
        }
        if (row.stamps().get(key) instanceof Integer last && isNewer(last, stamp)) {
            if (turn.isRecorded()) {
                turn.recordIgnored(
                        row.guid(),
                        "the stamp of " + key + " is " + stamp + ", older than " + last);
            }
            return null;
        }
        return row.withStamps(row.stamps().with(key, stamp));
    }

    private void changeHolder(ObjectGuid guid, Named key, @Nullable Object value) {
        var holder = value instanceof ObjectGuid named ? named : ObjectGuid.NONE;
        if (key.equals(GuidProperty.CONTAINER)) {
            placements.containerIs(guid, holder);
        } else if (key.equals(GuidProperty.WIELDER)) {
            placements.wielderIs(guid, holder);
        } else {
            placements.locationIs(
                    guid, value instanceof Integer bits ? EquipMask.of(bits) : EquipMask.NONE);
        }
    }

    private static ObjectRecord withFraction(ObjectRecord row, Detail which, float fraction) {
        return row.withTold(row.told().with(which, Math.clamp(fraction, 0f, 1f)));
    }

    private static boolean isAboutHolder(Named key) {
        return key.equals(GuidProperty.CONTAINER)
                || key.equals(GuidProperty.WIELDER)
                || key.equals(IntProperty.CURRENT_WIELDED_LOCATION);
    }

    /** The rule of the 16-bit stamps, at 8 bits: half a turn apart, the smaller wins. */
    private static boolean isNewer(int stamp, int other) {
        return Math.abs(stamp - other) < HALF_TURN ? stamp > other : stamp < other;
    }

    private static @Nullable Object valueOf(PropertyChange change) {
        return switch (change) {
            case PropertyChange.OfInt of -> of.value();
            case PropertyChange.OfLong of -> of.value();
            case PropertyChange.OfBool of -> of.value();
            case PropertyChange.OfFloat of -> of.value();
            case PropertyChange.OfString of -> of.value();
            case PropertyChange.OfDataId of -> of.value();
            case PropertyChange.OfGuid of -> of.value();
            case PropertyChange.OfPlace of -> of.value();
            default -> null;
        };
    }
}
