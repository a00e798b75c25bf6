package org.ispar.world.player.house;

import java.util.Comparator;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.house.GuestList;
import org.ispar.protocol.message.house.HouseAccess;
import org.ispar.world.player.HouseGuests;

/** The guest list as the API shows it. */
record GuestsView(GuestList message) implements HouseGuests {
    @Override
    public boolean isOpen() {
        return message.access().has(HouseAccess.OPEN_HOUSE);
    }

    /** ACE sets only the flag of storage for an allegiance that may do both. */
    @Override
    public boolean admitsAllegiance() {
        return message.access().has(HouseAccess.ALLEGIANCE_GUESTS) || sharesStorageWithAllegiance();
    }

    @Override
    public boolean sharesStorageWithAllegiance() {
        return message.access().has(HouseAccess.ALLEGIANCE_STORAGE);
    }

    @Override
    public List<Guest> list() {
        return message.guests().entries().stream()
                .<Guest>map(guest ->
                        new Listed(
                                guest.getKey(),
                                guest.getValue().name(),
                                guest.getValue().mayUseStorage()))
                .sorted(Comparator.comparing(Guest::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private record Listed(ObjectGuid guid, String name, boolean mayUseStorage) implements Guest {}
}
