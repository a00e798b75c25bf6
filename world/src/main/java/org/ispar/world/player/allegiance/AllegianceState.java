package org.ispar.world.player.allegiance;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.protocol.message.allegiance.AllegianceInfo;
import org.ispar.protocol.message.allegiance.AllegianceMember;
import org.ispar.protocol.message.allegiance.AllegianceMemberBuilder;
import org.ispar.protocol.message.allegiance.AllegianceProfile;
import org.ispar.protocol.message.allegiance.AllegianceProfile.Follower;
import org.ispar.protocol.message.allegiance.AllegianceProfileBuilder;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.protocol.message.allegiance.MemberFlags;
import org.ispar.world.player.Allegiance;
import org.jspecify.annotations.Nullable;

/** An allegiance as the server last described it. */
public record AllegianceState(
        Optional<String> name,
        int rank,
        int size,
        int followers,
        Optional<Position> hometown,
        Member monarch,
        Optional<Member> patron,
        List<Member> vassals)
        implements Allegiance {
    /** A patron has at most eleven vassals. Past this, more are left out. */
    static final int MAX_VASSALS = 256;

    private static final Position NO_BIND_POINT =
            new Position(new CellId(0), Vector3.ZERO, Quaternion.IDENTITY);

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
                        .map(follower -> MemberState.of(follower.member()))
                        .toList();
        return new AllegianceState(
                Optional.of(profile.name()).filter(name -> !name.isEmpty()),
                update.rank(),
                profile.totalMembers(),
                profile.totalVassals(),
                Optional.of(profile.bindPoint())
                        .filter(place -> !place.cell().equals(NO_BIND_POINT.cell())),
                MemberState.of(monarch),
                patron.map(MemberState::of),
                vassals);
    }

    AllegianceState withOnline(ObjectGuid guid, boolean isOnline) {
        UnaryOperator<Member> update =
                member ->
                        member.guid().equals(guid)
                                ? new MemberState(
                                        guid,
                                        member.name(),
                                        member.level(),
                                        member.rank(),
                                        isOnline,
                                        member.loyalty(),
                                        member.leadership(),
                                        member.experiencePassedUp(),
                                        member.experienceWaiting())
                                : member;
        return new AllegianceState(
                name,
                rank,
                size,
                followers,
                hometown,
                update.apply(monarch),
                patron.map(update),
                vassals.stream().map(update).toList());
    }

    /** The monarch, the patron or a vassal. */
    Optional<Member> member(ObjectGuid guid) {
        return Stream.of(Stream.of(monarch), patron.stream(), vassals.stream())
                .flatMap(members -> members)
                .filter(member -> member.guid().equals(guid))
                .findFirst();
    }

    /** An update from which {@link #of(ObjectGuid, AllegianceUpdate)} makes the same state. */
    AllegianceUpdate toMessage(ObjectGuid player) {
        var records = new ArrayList<Follower>();
        patron.ifPresent(above -> {
            if (!above.guid().equals(monarch.guid())) {
                records.add(new Follower(monarch.guid(), toWire(above)));
            }
            records.add(
                    new Follower(
                            above.guid(),
                            toWire(new MemberState(player, "", 0, rank, true, 0, 0, 0, 0))));
        });
        vassals.forEach(vassal -> records.add(new Follower(player, toWire(vassal))));
        return new AllegianceUpdate(
                rank,
                new AllegianceProfileBuilder()
                        .version(AllegianceProfile.VERSION)
                        .totalMembers(size)
                        .totalVassals(followers)
                        .name(name.orElse(""))
                        .bindPoint(hometown.orElse(NO_BIND_POINT))
                        .monarch(toWire(monarch))
                        .followers(records)
                        .build());
    }

    private static AllegianceMember toWire(Member member) {
        return new AllegianceMemberBuilder()
                .guid(member.guid())
                .name(member.name())
                .level(member.level())
                .rank(member.rank())
                .loyalty(member.loyalty())
                .leadership(member.leadership())
                .tithedExperience(member.experiencePassedUp())
                .cachedExperience(member.experienceWaiting())
                .flags(member.isOnline() ? MemberFlags.LOGGED_IN : MemberFlags.NONE)
                .tenure(new AllegianceMember.Tenure(0, 0))
                .build();
    }

    private record MemberState(
            ObjectGuid guid,
            String name,
            int level,
            int rank,
            boolean isOnline,
            int loyalty,
            int leadership,
            long experiencePassedUp,
            long experienceWaiting)
            implements Member {
        static Member of(AllegianceMember member) {
            return new MemberState(
                    member.guid(),
                    member.name(),
                    Objects.requireNonNullElse(member.level(), 0),
                    member.rank(),
                    member.isOnline(),
                    member.loyalty(),
                    member.leadership(),
                    member.tithedExperience(),
                    member.cachedExperience());
        }
    }
}
