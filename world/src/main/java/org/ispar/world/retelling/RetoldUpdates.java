package org.ispar.world.retelling;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.combat.UpdateHealth;
import org.ispar.protocol.message.house.Restrictions;
import org.ispar.protocol.message.house.UpdateRestrictions;
import org.ispar.protocol.message.inventory.ItemMana;
import org.ispar.protocol.message.property.PublicRemoveBool;
import org.ispar.protocol.message.property.PublicRemoveDataId;
import org.ispar.protocol.message.property.PublicRemoveFloat;
import org.ispar.protocol.message.property.PublicRemoveGuid;
import org.ispar.protocol.message.property.PublicRemoveInt;
import org.ispar.protocol.message.property.PublicRemoveLong;
import org.ispar.protocol.message.property.PublicRemovePlace;
import org.ispar.protocol.message.property.PublicRemoveString;
import org.ispar.protocol.message.property.PublicUpdateBool;
import org.ispar.protocol.message.property.PublicUpdateDataId;
import org.ispar.protocol.message.property.PublicUpdateFloat;
import org.ispar.protocol.message.property.PublicUpdateGuid;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.protocol.message.property.PublicUpdateLong;
import org.ispar.protocol.message.property.PublicUpdatePlace;
import org.ispar.protocol.message.property.PublicUpdateString;
import org.ispar.world.objects.table.Detail;
import org.ispar.world.objects.table.ObjectRecord;
import org.ispar.world.subject.RetoldMessages;
import org.jspecify.annotations.Nullable;

/**
 * What an object has been told since its create: each updated property with its stamp, its
 * appraisal and its health or mana.
 */
final class RetoldUpdates {
    private RetoldUpdates() {}

    static void retell(ObjectRecord row, RetoldMessages out) {
        var guid = row.guid();
        row.stamps()
                .forEach((key, stamp) -> {
                    if (row.told().get(key) instanceof Restrictions restrictions) {
                        out.event(new UpdateRestrictions((int) stamp, guid, restrictions));
                    } else if (!key.equals(IntProperty.NUM_DEATHS) || !guid.equals(out.player())) {
                        // An update of the player's count of deaths is how a death is told.
                        var update = update(row, key, (int) stamp);
                        if (update != null) {
                            out.message(update);
                        }
                    }
                });
        if (row.appraised() != null) {
            out.event(row.appraised().toMessage(guid));
        }
        if (row.told().get(Detail.HEALTH_FRACTION) instanceof Float fraction) {
            out.event(new UpdateHealth(guid, fraction));
        }
        if (row.told().get(Detail.MANA_FRACTION) instanceof Float fraction) {
            out.event(new ItemMana(guid, fraction, 1));
        }
    }

    /** Null for an attribute, a vital or a skill, which a subject retells. */
    private static @Nullable ServerMessage update(ObjectRecord row, Named key, int stamp) {
        var value = valueOf(row, key);
        return value == null
                ? removal(row.guid(), key, stamp)
                : setting(row.guid(), key, stamp, value);
    }

    private static @Nullable Object valueOf(ObjectRecord row, Named key) {
        if (key.equals(GuidProperty.CONTAINER)) {
            return row.place().container();
        }
        if (key.equals(GuidProperty.WIELDER)) {
            return row.place().wielder();
        }
        return key.equals(IntProperty.CURRENT_WIELDED_LOCATION)
                ? Integer.valueOf(row.place().location().value())
                : row.told().get(key);
    }

    private static @Nullable ServerMessage setting(
            ObjectGuid guid, Named key, int stamp, Object value) {
        return switch (key) {
            case IntProperty it -> new PublicUpdateInt(stamp, guid, it, (int) value);
            case LongProperty it -> new PublicUpdateLong(stamp, guid, it, (long) value);
            case BoolProperty it -> new PublicUpdateBool(stamp, guid, it, (boolean) value);
            case FloatProperty it ->
                    new PublicUpdateFloat(stamp, guid, it, ((Number) value).doubleValue());
            case StringProperty it -> new PublicUpdateString(stamp, it, guid, (String) value);
            case DataIdProperty it -> new PublicUpdateDataId(stamp, guid, it, (DataId) value);
            case GuidProperty it -> new PublicUpdateGuid(stamp, guid, it, (ObjectGuid) value);
            case PositionProperty it -> new PublicUpdatePlace(stamp, guid, it, (Position) value);
            default -> null;
        };
    }

    private static @Nullable ServerMessage removal(ObjectGuid guid, Named key, int stamp) {
        return switch (key) {
            case IntProperty it -> new PublicRemoveInt(stamp, guid, it);
            case LongProperty it -> new PublicRemoveLong(stamp, guid, it);
            case BoolProperty it -> new PublicRemoveBool(stamp, guid, it);
            case FloatProperty it -> new PublicRemoveFloat(stamp, guid, it);
            case StringProperty it -> new PublicRemoveString(stamp, guid, it);
            case DataIdProperty it -> new PublicRemoveDataId(stamp, guid, it);
            case GuidProperty it -> new PublicRemoveGuid(stamp, guid, it);
            case PositionProperty it -> new PublicRemovePlace(stamp, guid, it);
            default -> null;
        };
    }
}
