package org.ispar.world.player.state;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.allegiance.AllegianceInfo;
import org.ispar.protocol.message.allegiance.AllegianceMember;
import org.ispar.protocol.message.allegiance.AllegianceProfile.Follower;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.world.player.Allegiance;
import org.jspecify.annotations.Nullable;

/** An allegiance as last told. */
public record AllegianceState(
        Optional<String> name,
        int rank,
        int size,
        Member monarch,
        Optional<Member> patron,
        List<Member> vassals)
        implements Allegiance {
    /** A patron has at most eleven vassals. Past this, more are left out. */
    static final int MAX_VASSALS = 256;

    /** As another member sees it; null if the answer names no allegiance. */
    public static @Nullable AllegianceState of(AllegianceInfo info) {
        var profile = info.profile();
        int rank =
                Stream.concat(
                                Stream.ofNullable(profile.monarch()),
                                profile.followers().stream().map(Follower::member))
                        .filter(member -> member.guid().equals(info.member()))
                        .mapToInt(AllegianceMember::rank)
                        .findFirst()
                        .orElse(0);
        return of(info.member(), new AllegianceUpdate(rank, profile));
    }

    /** Null if the update says that the player is in none. */
    static @Nullable AllegianceState of(ObjectGuid player, AllegianceUpdate update) {
        var profile = update.profile();
        var monarch = profile.monarch();
        if (monarch == null) {
            return null;
        }
        var followers = profile.followers();
        var patron =
                followers.stream()
                        .filter(follower -> follower.member().guid().equals(player))
                        .findFirst()
                        .flatMap(self ->
                                Stream.concat(
                                                Stream.of(monarch),
                                                followers.stream().map(Follower::member))
                                        .filter(member -> member.guid().equals(self.patron()))
                                        .findFirst());
        var vassals =
                followers.stream()
                        .filter(follower -> follower.patron().equals(player))
                        .limit(MAX_VASSALS)
                        .map(follower -> Kin.of(follower.member()))
                        .toList();
        return new AllegianceState(
                Optional.of(profile.name()).filter(name -> !name.isEmpty()),
                update.rank(),
                profile.totalMembers(),
                Kin.of(monarch),
                patron.map(Kin::of),
                vassals);
    }

    AllegianceState withOnline(ObjectGuid guid, boolean isOnline) {
        UnaryOperator<Member> update =
                member ->
                        member.guid().equals(guid)
                                ? new Kin(
                                        guid,
                                        member.name(),
                                        member.level(),
                                        member.rank(),
                                        isOnline)
                                : member;
        return new AllegianceState(
                name,
                rank,
                size,
                update.apply(monarch),
                patron.map(update),
                vassals.stream().map(update).toList());
    }

    private record Kin(ObjectGuid guid, String name, int level, int rank, boolean isOnline)
            implements Member {
        static Member of(AllegianceMember told) {
            return new Kin(
                    told.guid(),
                    told.name(),
                    Objects.requireNonNullElse(told.level(), 0),
                    told.rank(),
                    told.isOnline());
        }
    }
}
