package org.ispar.practice.social;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.Table;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.TalkOnChannel;
import org.ispar.protocol.message.fellowship.AssignFellowshipLeader;
import org.ispar.protocol.message.fellowship.CreateFellowship;
import org.ispar.protocol.message.fellowship.DismissFellow;
import org.ispar.protocol.message.fellowship.Fellow;
import org.ispar.protocol.message.fellowship.FellowBuilder;
import org.ispar.protocol.message.fellowship.FellowChange;
import org.ispar.protocol.message.fellowship.FellowDismissed;
import org.ispar.protocol.message.fellowship.FellowQuit;
import org.ispar.protocol.message.fellowship.FellowUpdate;
import org.ispar.protocol.message.fellowship.FellowUpdateDone;
import org.ispar.protocol.message.fellowship.FellowshipData;
import org.ispar.protocol.message.fellowship.FellowshipDisbanded;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.protocol.message.fellowship.QuitFellowship;
import org.ispar.protocol.message.fellowship.RecruitFellow;
import org.ispar.protocol.message.fellowship.SetFellowshipOpen;
import org.ispar.protocol.message.fellowship.WatchFellowship;
import org.jspecify.annotations.Nullable;

/** Fellowships, their channel, and who shares a kill. */
public final class FellowshipRules implements GameRule {
    private static final int MAX_FELLOWS = 9;

    /** Its first member leads it. */
    private static final class Band {
        final String name;
        final boolean sharesExperience;
        final List<ServerPlayer> members = new ArrayList<>();
        boolean open;

        Band(String name, boolean sharesExperience) {
            this.name = name;
            this.sharesExperience = sharesExperience;
        }

        boolean isLedBy(ServerPlayer player) {
            return members.getFirst().equals(player);
        }

        void tell(GameEvent event) {
            members.forEach(member -> member.tell(event));
        }
    }

    private final GameWorld world;
    private final ConfirmationRules confirmations;
    private final Map<ServerPlayer, Band> bands = new HashMap<>();

    public FellowshipRules(GameWorld world, ConfirmationRules confirmations) {
        this.world = world;
        this.confirmations = confirmations;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case CreateFellowship(var name, boolean shares) -> create(player, name, shares);
            case RecruitFellow(var guid) ->
                    withBand(player, band -> recruit(player, band, world.online(guid)));
            case QuitFellowship(boolean disband) ->
                    withBand(player, band -> quit(player, band, disband));
            case DismissFellow(var guid) ->
                    asLeader(
                            player,
                            band ->
                                    other(band, guid)
                                            .ifPresent(fellow ->
                                                    remove(
                                                            band,
                                                            fellow,
                                                            new FellowDismissed(guid))));
            case AssignFellowshipLeader(var guid) ->
                    asLeader(
                            player,
                            band -> other(band, guid).ifPresent(fellow -> promote(band, fellow)));
            case SetFellowshipOpen(boolean open) -> asLeader(player, band -> setOpen(band, open));
            case WatchFellowship(boolean watching) ->
                    withBand(
                            player,
                            band -> {
                                if (watching) {
                                    player.tell(describe(band));
                                }
                            });
            case TalkOnChannel(var channel, var text) when channel.equals(ChatChannel.FELLOWSHIP) ->
                    talk(player, text);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void leaving(ServerPlayer player) {
        withBand(player, band -> quit(player, band, false));
    }

    /** Those who divide what a player earns: itself, and the fellows whom it can see. */
    public List<ServerPlayer> sharers(ServerPlayer player) {
        var band = bands.get(player);
        return band == null || !band.sharesExperience
                ? List.of(player)
                : band.members.stream().filter(player.known()::contains).toList();
    }

    private void withBand(ServerPlayer player, Consumer<Band> work) {
        Optional.ofNullable(bands.get(player)).ifPresent(work);
    }

    private void asLeader(ServerPlayer player, Consumer<Band> work) {
        withBand(
                player,
                band -> {
                    if (band.isLedBy(player)) {
                        work.accept(band);
                    } else {
                        player.warn(WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP);
                    }
                });
    }

    private static Optional<ServerPlayer> other(Band band, ObjectGuid guid) {
        return band.members.stream()
                .skip(1)
                .filter(member -> member.guid().equals(guid))
                .findFirst();
    }

    private void create(ServerPlayer player, String name, boolean sharesExperience) {
        leaving(player);
        var band = new Band(ChatRules.clipped(name), sharesExperience);
        band.members.add(player);
        bands.put(player, band);
        player.tell(describe(band));
        player.tell(new FellowUpdateDone());
    }

    private void recruit(ServerPlayer inviter, Band band, @Nullable ServerPlayer invited) {
        if (invited == null) {
            return;
        }
        if (invited.prefers(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS)) {
            inviter.hear(
                    invited.name() + " is not accepting fellowship requests.", ChatType.FELLOWSHIP);
            inviter.warn(WeenieError.FELLOWSHIP_IGNORING_REQUESTS);
        } else if (!band.open && !band.isLedBy(inviter)) {
            inviter.warn(WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP);
        } else if (bands.containsKey(invited)
                || invited.prefers(CharacterOption.AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS)) {
            admit(inviter, invited, true);
        } else if (!confirmations.ask(
                invited,
                ConfirmationType.FELLOWSHIP,
                inviter.name(),
                yes -> admit(inviter, invited, yes))) {
            inviter.hear(invited.name() + " is busy.", ChatType.BROADCAST);
        }
    }

    private void admit(ServerPlayer inviter, ServerPlayer invited, boolean willing) {
        withBand(
                inviter,
                band -> {
                    if (!willing) {
                        inviter.hear(invited.name() + " declines your invite", ChatType.FELLOWSHIP);
                        inviter.warn(WeenieError.FELLOWSHIP_DECLINED);
                    } else if (band.members.size() == MAX_FELLOWS) {
                        inviter.warn(WeenieError.YOUR_FELLOWSHIP_IS_FULL);
                    } else if (bands.putIfAbsent(invited, band) != null) {
                        inviter.hear(
                                invited.name() + " is already a member of a Fellowship.",
                                ChatType.BROADCAST);
                    } else {
                        band.tell(
                                new FellowUpdate(
                                        invited.guid(), fellow(invited), FellowChange.FULL));
                        band.members.add(invited);
                        band.tell(describe(band));
                        Announce.action(inviter, MotionCommand.BOW_DEEP);
                    }
                });
    }

    private void quit(ServerPlayer player, Band band, boolean disband) {
        boolean led = band.isLedBy(player);
        if (disband && led) {
            band.tell(new FellowshipDisbanded());
            band.members.forEach(bands::remove);
            return;
        }
        remove(band, player, new FellowQuit(player.guid()));
        if (led && !band.members.isEmpty()) {
            promote(band, band.members.getFirst());
        }
    }

    private void remove(Band band, ServerPlayer fellow, GameEvent news) {
        band.tell(news);
        band.members.remove(fellow);
        bands.remove(fellow);
    }

    private static void promote(Band band, ServerPlayer fellow) {
        band.members.remove(fellow);
        band.members.addFirst(fellow);
        band.tell(
                new ErrorNoticeWithText(
                        WeenieError.SOMEONE_IS_NOW_LEADER_OF_FELLOWSHIP, fellow.name()));
        band.tell(describe(band));
    }

    private static void setOpen(Band band, boolean open) {
        band.open = open;
        band.tell(
                new ErrorNoticeWithText(
                        open
                                ? WeenieError.SOMEONE_IS_NOW_OPEN_FELLOWSHIP
                                : WeenieError.SOMEONE_IS_NOW_CLOSED_FELLOWSHIP,
                        band.name));
        band.tell(describe(band));
    }

    private void talk(ServerPlayer player, String text) {
        var band = bands.get(player);
        if (band == null) {
            player.warn(WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP);
        } else {
            ChatRules.onChannel(player, ChatChannel.FELLOWSHIP, band.members.stream(), text);
        }
    }

    private static FellowshipUpdate describe(Band band) {
        var members =
                new Table<>(
                        PlayerDescriptions.BUCKETS,
                        band.members.stream()
                                .map(member -> Map.entry(member.guid(), fellow(member)))
                                .toList());
        return new FellowshipUpdate(
                new FellowshipData(
                        members,
                        band.name,
                        band.members.getFirst().guid(),
                        band.sharesExperience,
                        true,
                        band.open,
                        false,
                        new Table<>(PlayerDescriptions.BUCKETS, List.of()),
                        new Table<>(PlayerDescriptions.BUCKETS, List.of())));
    }

    private static Fellow fellow(ServerPlayer player) {
        return new FellowBuilder()
                .name(player.name())
                .level(player.level())
                .maxHealth(player.maximum(Vital.HEALTH))
                .maxStamina(player.maximum(Vital.STAMINA))
                .maxMana(player.maximum(Vital.MANA))
                .health(player.current(Vital.HEALTH))
                .stamina(player.current(Vital.STAMINA))
                .mana(player.current(Vital.MANA))
                .build();
    }
}
