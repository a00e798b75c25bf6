package org.ispar.world.player.house;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.house.Restrictions;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.Detail;
import org.ispar.world.subject.WorldVersion;

/** Whom a house's barrier stops. */
public final class HouseBarriers {
    private HouseBarriers() {}

    /** A house that has no owner, or is not in view, stops nobody. */
    public static boolean stopsPlayer(WorldSnapshot world, ObjectGuid guid) {
        var house = ((WorldVersion) world).index().described(guid);
        var player = world.object(world.player().guid()).orElse(null);
        if (house == null
                || player == null
                || player.flags().has(ObjectFlags.IMMUNE_CELL_RESTRICTIONS)) {
            return false;
        }
        var owner = house.get(GuidProperty.HOUSE_OWNER).orElse(ObjectGuid.NONE);
        return !owner.isNone()
                && !owner.equals(player.guid())
                && house.told().get(Detail.HOUSE_RESTRICTIONS) instanceof Restrictions restrictions
                && !admits(restrictions, player);
    }

    private static boolean admits(Restrictions restrictions, ClientObject player) {
        return restrictions.open()
                || restrictions.guests().find(player.guid()) != null
                || (!restrictions.monarch().isNone()
                        && restrictions
                                .monarch()
                                .equals(player.get(GuidProperty.MONARCH).orElse(player.guid())));
    }
}
