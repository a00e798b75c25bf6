package org.ispar.world.player.state;

import java.util.LinkedHashMap;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.allegiance.AllegianceLogin;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.protocol.message.fellowship.FellowDismissed;
import org.ispar.protocol.message.fellowship.FellowQuit;
import org.ispar.protocol.message.fellowship.FellowUpdate;
import org.ispar.protocol.message.fellowship.FellowshipDisbanded;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.protocol.message.social.FriendsChange;
import org.ispar.protocol.message.social.FriendsUpdate;
import org.ispar.world.player.Friend;
import org.jspecify.annotations.Nullable;

/** Follows the fellowship, the allegiance and the list of friends. */
final class CompanyController {
    /** The game allows 100. Past this, more are left out. */
    static final int MAX_FRIENDS = 1_024;

    private final CurrentPlayer player;

    CompanyController(CurrentPlayer player) {
        this.player = player;
    }

    boolean apply(GameEvent event) {
        switch (event) {
            case FellowshipUpdate update ->
                    setFellowship(
                            update.fellowship() == null
                                    ? null
                                    : FellowshipState.of(update.fellowship()));
            case FellowUpdate update ->
                    changeFellowship(party -> party.with(update.guid(), update.fellow()));
            case FellowQuit quit -> leave(quit.fellow());
            case FellowDismissed dismissed -> leave(dismissed.fellow());
            case FellowshipDisbanded _ -> setFellowship(null);
            case AllegianceUpdate update ->
                    setAllegiance(AllegianceState.of(player.get().guid(), update));
            case AllegianceLogin login -> {
                var allegiance = company().allegiance();
                setAllegiance(
                        allegiance == null
                                ? null
                                : allegiance.withOnline(login.member(), login.online()));
            }
            case FriendsUpdate update -> updateFriends(update);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void leave(ObjectGuid fellow) {
        if (fellow.equals(player.get().guid())) {
            setFellowship(null);
        } else {
            changeFellowship(party -> party.without(fellow));
        }
    }

    private void changeFellowship(UnaryOperator<FellowshipState> change) {
        var party = company().fellowship();
        if (party != null) {
            setFellowship(change.apply(party));
        }
    }

    private void updateFriends(FriendsUpdate update) {
        var friends = new LinkedHashMap<ObjectGuid, Friend>();
        if (!update.change().equals(FriendsChange.FULL_LIST)) {
            company().friends().forEach(friend -> friends.put(friend.guid(), friend));
        }
        for (var told : update.friends()) {
            if (update.change().equals(FriendsChange.REMOVED)) {
                friends.remove(told.guid());
            } else {
                friends.put(
                        told.guid(),
                        new Listed(
                                told.guid(), told.name(), told.online() && !told.appearsOffline()));
            }
        }
        set(
                new Company(
                        company().fellowship(),
                        company().allegiance(),
                        friends.values().stream().limit(MAX_FRIENDS).toList()));
    }

    private void setFellowship(@Nullable FellowshipState party) {
        set(new Company(party, company().allegiance(), company().friends()));
    }

    private void setAllegiance(@Nullable AllegianceState allegiance) {
        set(new Company(company().fellowship(), allegiance, company().friends()));
    }

    private Company company() {
        return player.get().company();
    }

    private void set(Company company) {
        player.set(player.get().with(company));
    }

    private record Listed(ObjectGuid guid, String name, boolean isOnline) implements Friend {}
}
