package org.ispar.practice.social;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.Table;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.rules.ConfirmationRules;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.allegiance.AllegianceInfo;
import org.ispar.protocol.message.allegiance.AllegianceMember;
import org.ispar.protocol.message.allegiance.AllegianceProfile;
import org.ispar.protocol.message.allegiance.AllegianceProfileBuilder;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.protocol.message.allegiance.AllegianceUpdateDone;
import org.ispar.protocol.message.allegiance.BreakAllegiance;
import org.ispar.protocol.message.allegiance.MemberFlags;
import org.ispar.protocol.message.allegiance.QueryAllegianceMember;
import org.ispar.protocol.message.allegiance.SwearAllegiance;
import org.ispar.protocol.message.allegiance.WatchAllegiance;
import org.ispar.protocol.message.chat.TalkOnChannel;
import org.ispar.protocol.message.property.PublicUpdateGuid;
import org.jspecify.annotations.Nullable;

/** Patrons and vassals, and their channels. There are no officers, ranks or tithes. */
public final class AllegianceRules implements GameRule {
    /** Retail's limit. */
    private static final int MAX_VASSALS = 11;

    private static final Position NOWHERE =
            new Position(new CellId(0), Vector3.ZERO, Quaternion.IDENTITY);

    private final GameWorld world;
    private final Approaches approaches;
    private final ConfirmationRules confirmations;
    private final Map<ServerPlayer, List<ServerPlayer>> vassals = new HashMap<>();

    public AllegianceRules(
            GameWorld world, Approaches approaches, ConfirmationRules confirmations) {
        this.world = world;
        this.approaches = approaches;
        this.confirmations = confirmations;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case SwearAllegiance(var guid) ->
                    Optional.ofNullable(world.online(guid))
                            .ifPresent(patron -> offer(player, patron));
            case BreakAllegiance(var guid) -> breakAllegiance(player, world.registry().find(guid));
            case WatchAllegiance _ -> update(player);
            case QueryAllegianceMember(var name) -> describeMember(player, name);
            case TalkOnChannel(var channel, var text) -> talk(player, channel, text);
            default -> {
                return false;
            }
        }
        return true;
    }

    public boolean isMember(ServerPlayer player) {
        return player.patron() != null || !vassalsOf(player).isEmpty();
    }

    /** Breaks a deleted character's links to its patron and vassals. */
    public void release(ServerPlayer player) {
        List.copyOf(vassalsOf(player)).forEach(this::unbind);
        unbind(player);
        vassals.remove(player);
    }

    private List<ServerPlayer> vassalsOf(ServerPlayer player) {
        return vassals.getOrDefault(player, List.of());
    }

    /** A player and all below it. */
    private List<ServerPlayer> tree(ServerPlayer top) {
        var all = new ArrayList<>(List.of(top));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(vassalsOf(all.get(i)));
        }
        return all;
    }

    private void offer(ServerPlayer vassal, ServerPlayer patron) {
        if (maySwear(vassal, patron)) {
            approaches.reach(
                    vassal,
                    patron,
                    () -> {
                        Announce.turn(vassal, patron);
                        if (!confirmations.ask(
                                patron,
                                ConfirmationType.SWEAR_ALLEGIANCE,
                                vassal.name(),
                                yes -> swear(vassal, patron, yes))) {
                            vassal.hear(patron.name() + " is busy.", ChatType.BROADCAST);
                        }
                    },
                    () -> vassal.warn(WeenieError.ALLEGIANCE_MAX_DISTANCE_EXCEEDED));
        }
    }

    private boolean maySwear(ServerPlayer vassal, ServerPlayer patron) {
        if (patron.hasOption(CharacterOption.IGNORE_ALLEGIANCE_REQUESTS)) {
            vassal.hear("Your offer of allegiance was ignored.", ChatType.BROADCAST);
            vassal.warn(WeenieError.YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED);
        } else if (vassal.patron() != null) {
            vassal.hear("You've already sworn allegiance.", ChatType.BROADCAST);
            vassal.warn(WeenieError.YOUVE_ALREADY_SWORN_ALLEGIANCE);
        } else if (patron.level() < vassal.level()) {
            vassal.hear("You cannot swear to a lower level character.", ChatType.BROADCAST);
            vassal.warn(WeenieError.ALLEGIANCE_ILLEGAL_LEVEL);
        } else if (patron.monarch().equals(vassal) || vassalsOf(patron).size() == MAX_VASSALS) {
            vassal.hear(
                    "You cannot swear allegiance to " + patron.name() + ".", ChatType.BROADCAST);
        } else {
            return true;
        }
        return false;
    }

    private void swear(ServerPlayer vassal, ServerPlayer patron, boolean accepted) {
        if (!accepted) {
            vassal.hear(
                    patron.name() + " has declined your offer of allegiance.", ChatType.BROADCAST);
        } else if (vassal.isOnline() && maySwear(vassal, patron)) {
            vassal.setPatron(patron);
            vassals.computeIfAbsent(patron, _ -> new ArrayList<>()).add(vassal);
            announceMonarch(vassal);
            patron.hear(vassal.name() + " has sworn Allegiance to you.", ChatType.BROADCAST);
            vassal.hear(
                    patron.name() + " has accepted your oath of Allegiance!", ChatType.BROADCAST);
            for (var member : List.of(patron, vassal)) {
                update(member);
                member.tell(ChatRules.rooms(member.monarch().guid().value()));
            }
            Announce.motion(vassal, MotionCommand.KNEEL);
        }
    }

    private void breakAllegiance(ServerPlayer player, @Nullable Thing thing) {
        if (thing instanceof ServerPlayer other
                && (other.equals(player.patron()) || player.equals(other.patron()))) {
            unbind(other.equals(player.patron()) ? player : other);
            other.hear(player.name() + " has broken their Allegiance to you!", ChatType.BROADCAST);
            player.hear(
                    "You have broken your Allegiance to " + other.name() + "!", ChatType.BROADCAST);
            update(player);
            update(other);
        }
    }

    private void unbind(ServerPlayer vassal) {
        var patron = vassal.patron();
        if (patron != null) {
            vassalsOf(patron).remove(vassal);
            vassal.setPatron(null);
            announceMonarch(vassal);
        }
    }

    private void announceMonarch(ServerPlayer top) {
        for (var member : tree(top)) {
            var monarch = member.patron() == null ? ObjectGuid.NONE : member.monarch().guid();
            Announce.toWatchers(
                    member,
                    new PublicUpdateGuid(
                            member.counters().nextOfProperty(GuidProperty.MONARCH),
                            member.guid(),
                            GuidProperty.MONARCH,
                            monarch));
        }
    }

    private void update(ServerPlayer player) {
        player.tell(new AllegianceUpdate(isMember(player) ? 1 : 0, profile(player)));
        player.tell(new AllegianceUpdateDone(WeenieError.NONE));
    }

    private void describeMember(ServerPlayer player, String name) {
        var member = world.character(name);
        if (!isMember(player)) {
            player.warn(WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE);
        } else if (member == null || !member.monarch().equals(player.monarch())) {
            player.warn(WeenieError.THAT_PERSON_IS_NOT_IN_YOUR_ALLEGIANCE);
        } else {
            player.tell(new AllegianceInfo(member.guid(), profile(member)));
        }
    }

    private void talk(ServerPlayer player, ChatChannel channel, String text) {
        var patron = player.patron();
        var listeners = Stream.<ServerPlayer>empty();
        if (channel.equals(ChatChannel.VASSALS)) {
            listeners = vassalsOf(player).stream();
        } else if (channel.equals(ChatChannel.PATRON)) {
            listeners = Stream.ofNullable(patron);
        } else if (channel.equals(ChatChannel.MONARCH)) {
            listeners = Stream.of(player.monarch());
        } else if (channel.equals(ChatChannel.ALLEGIANCE_BROADCAST)) {
            listeners = tree(player.monarch()).stream();
        } else if (!channel.equals(ChatChannel.CO_VASSALS)) {
            player.warn(WeenieError.YOU_CANT_USE_THAT_CHANNEL);
            return;
        } else if (patron != null) {
            listeners = Stream.concat(Stream.of(patron), vassalsOf(patron).stream());
        }
        if (isMember(player)) {
            ChatRules.onChannel(player, channel, listeners, text);
        } else {
            player.warn(WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE);
        }
    }

    private AllegianceProfile profile(ServerPlayer player) {
        var profile =
                new AllegianceProfileBuilder()
                        .version(AllegianceProfile.VERSION)
                        .officers(new Table<>(PlayerDescriptions.BUCKETS, List.of()))
                        .officerTitles(List.of())
                        .motd("")
                        .motdSetBy("")
                        .name("")
                        .bindPoint(NOWHERE);
        var followers = new ArrayList<AllegianceProfile.Follower>();
        if (isMember(player)) {
            var monarch = player.monarch();
            var patron = player.patron();
            if (patron != null) {
                if (!patron.equals(monarch)) {
                    followers.add(new AllegianceProfile.Follower(monarch.guid(), member(patron)));
                }
                followers.add(new AllegianceProfile.Follower(patron.guid(), member(player)));
            }
            vassalsOf(player)
                    .forEach(vassal ->
                            followers.add(
                                    new AllegianceProfile.Follower(player.guid(), member(vassal))));
            profile.totalMembers(tree(monarch).size())
                    .totalVassals(tree(player).size() - 1)
                    .chatRoom(monarch.guid().value())
                    .name(monarch.name())
                    .monarch(member(monarch));
        }
        return profile.followers(followers).build();
    }

    private static AllegianceMember member(ServerPlayer player) {
        var flags =
                MemberFlags.HAS_ALLEGIANCE_AGE
                        .with(MemberFlags.HAS_PACKED_LEVEL)
                        .with(player.isOnline() ? MemberFlags.LOGGED_IN : MemberFlags.NONE);
        return new AllegianceMember(
                player.guid(),
                0,
                0,
                flags,
                Gender.MALE,
                Heritage.ALUVIAN,
                1,
                player.level(),
                0,
                0,
                new AllegianceMember.Tenure(0, 0),
                null,
                player.name());
    }
}
