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
import org.ispar.practice.rules.ConfirmationRules;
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
    private static final class Party {
        final String name;
        final boolean sharesExperience;
        final List<ServerPlayer> members = new ArrayList<>();
        boolean open;

        Party(String name, boolean sharesExperience) {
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
    private final Map<ServerPlayer, Party> parties = new HashMap<>();

    public FellowshipRules(GameWorld world, ConfirmationRules confirmations) {
        this.world = world;
        this.confirmations = confirmations;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case CreateFellowship(var name, boolean shares) -> create(player, name, shares);
            case RecruitFellow(var guid) ->
                    withParty(player, party -> recruit(player, party, world.online(guid)));
            case QuitFellowship(boolean disband) ->
                    withParty(player, party -> quit(player, party, disband));
            case DismissFellow(var guid) ->
                    asLeader(
                            player,
                            party ->
                                    other(party, guid)
                                            .ifPresent(fellow ->
                                                    remove(
                                                            party,
                                                            fellow,
                                                            new FellowDismissed(guid))));
            case AssignFellowshipLeader(var guid) ->
                    asLeader(
                            player,
                            party ->
                                    other(party, guid).ifPresent(fellow -> promote(party, fellow)));
            case SetFellowshipOpen(boolean open) -> asLeader(player, party -> setOpen(party, open));
            case WatchFellowship(boolean watching) ->
                    withParty(
                            player,
                            party -> {
                                if (watching) {
                                    player.tell(describe(party));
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
        withParty(player, party -> quit(player, party, false));
    }

    /** Those who divide what a player earns: itself, and the fellows whom it can see. */
    public List<ServerPlayer> sharers(ServerPlayer player) {
        var party = parties.get(player);
        return party == null || !party.sharesExperience
                ? List.of(player)
                : party.members.stream().filter(player.known()::contains).toList();
    }

    private void withParty(ServerPlayer player, Consumer<Party> work) {
        Optional.ofNullable(parties.get(player)).ifPresent(work);
    }

    private void asLeader(ServerPlayer player, Consumer<Party> work) {
        withParty(
                player,
                party -> {
                    if (party.isLedBy(player)) {
                        work.accept(party);
                    } else {
                        player.warn(WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP);
                    }
                });
    }

    private static Optional<ServerPlayer> other(Party party, ObjectGuid guid) {
        return party.members.stream()
                .skip(1)
                .filter(member -> member.guid().equals(guid))
                .findFirst();
    }

    private void create(ServerPlayer player, String name, boolean sharesExperience) {
        leaving(player);
        var party = new Party(ChatRules.clipped(name), sharesExperience);
        party.members.add(player);
        parties.put(player, party);
        player.tell(describe(party));
        player.tell(new FellowUpdateDone());
    }

    private void recruit(ServerPlayer inviter, Party party, @Nullable ServerPlayer invited) {
        if (invited == null) {
            return;
        }
        if (invited.hasOption(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS)) {
            inviter.hear(
                    invited.name() + " is not accepting fellowship requests.", ChatType.FELLOWSHIP);
            inviter.warn(WeenieError.FELLOWSHIP_IGNORING_REQUESTS);
        } else if (!party.open && !party.isLedBy(inviter)) {
            inviter.warn(WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP);
        } else if (parties.containsKey(invited)
                || invited.hasOption(CharacterOption.AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS)) {
            admit(inviter, invited, true);
        } else if (!confirmations.ask(
                invited,
                ConfirmationType.FELLOWSHIP,
                inviter.name(),
                yes -> admit(inviter, invited, yes))) {
            inviter.hear(invited.name() + " is busy.", ChatType.BROADCAST);
        }
    }

    private void admit(ServerPlayer inviter, ServerPlayer invited, boolean accepted) {
        withParty(
                inviter,
                party -> {
                    if (!accepted) {
                        inviter.hear(invited.name() + " declines your invite", ChatType.FELLOWSHIP);
                        inviter.warn(WeenieError.FELLOWSHIP_DECLINED);
                    } else if (party.members.size() == MAX_FELLOWS) {
                        inviter.warn(WeenieError.YOUR_FELLOWSHIP_IS_FULL);
                    } else if (parties.putIfAbsent(invited, party) != null) {
                        inviter.hear(
                                invited.name() + " is already a member of a Fellowship.",
                                ChatType.BROADCAST);
                    } else {
                        party.tell(
                                new FellowUpdate(
                                        invited.guid(), fellow(invited), FellowChange.FULL));
                        party.members.add(invited);
                        party.tell(describe(party));
                        Announce.action(inviter, MotionCommand.BOW_DEEP);
                    }
                });
    }

    private void quit(ServerPlayer player, Party party, boolean disband) {
        boolean led = party.isLedBy(player);
        if (disband && led) {
            party.tell(new FellowshipDisbanded());
            party.members.forEach(parties::remove);
            return;
        }
        remove(party, player, new FellowQuit(player.guid()));
        if (led && !party.members.isEmpty()) {
            promote(party, party.members.getFirst());
        }
    }

    private void remove(Party party, ServerPlayer fellow, GameEvent news) {
        party.tell(news);
        party.members.remove(fellow);
        parties.remove(fellow);
    }

    private static void promote(Party party, ServerPlayer fellow) {
        party.members.remove(fellow);
        party.members.addFirst(fellow);
        party.tell(
                new ErrorNoticeWithText(
                        WeenieError.SOMEONE_IS_NOW_LEADER_OF_FELLOWSHIP, fellow.name()));
        party.tell(describe(party));
    }

    private static void setOpen(Party party, boolean open) {
        party.open = open;
        party.tell(
                new ErrorNoticeWithText(
                        open
                                ? WeenieError.SOMEONE_IS_NOW_OPEN_FELLOWSHIP
                                : WeenieError.SOMEONE_IS_NOW_CLOSED_FELLOWSHIP,
                        party.name));
        party.tell(describe(party));
    }

    private void talk(ServerPlayer player, String text) {
        var party = parties.get(player);
        if (party == null) {
            player.warn(WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP);
        } else {
            ChatRules.onChannel(player, ChatChannel.FELLOWSHIP, party.members.stream(), text);
        }
    }

    private static FellowshipUpdate describe(Party party) {
        var members =
                new Table<>(
                        PlayerDescriptions.BUCKETS,
                        party.members.stream()
                                .map(member -> Map.entry(member.guid(), fellow(member)))
                                .toList());
        return new FellowshipUpdate(
                new FellowshipData(
                        members,
                        party.name,
                        party.members.getFirst().guid(),
                        party.sharesExperience,
                        true,
                        party.open,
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
