package org.ispar.world.player.state;

import java.util.List;
import org.ispar.world.player.Friend;
import org.jspecify.annotations.Nullable;

/** The player's fellowship, allegiance and friends. */
public record Company(
        @Nullable FellowshipState fellowship,
        @Nullable AllegianceState allegiance,
        List<Friend> friends) {
    static final Company NONE = new Company(null, null, List.of());
}
