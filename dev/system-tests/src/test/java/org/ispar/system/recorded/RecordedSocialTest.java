package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import org.ispar.client.ActionException;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.value.Bytes;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.Fellowship;
import org.junit.jupiter.api.Test;

class RecordedSocialTest {
    private static final int BRENNA = 0x50000001;
    private static final int SHIELD = 0x8000004F;
    private static final int ARROWS = 0x80000006;

    @Test
    void speechAndARawActionGoAsAceTookThem() {
        var ace = RecordedAce.playing("login");
        var bot = ace.bot();
        var heard = new ArrayList<String>();
        bot.on(ChatHeard.class, chat -> heard.add(chat.text()));

        ace.does("say hello", () -> bot.say("Hello"));
        ace.does(
                "say 'café au lait' in UTF-8, the length in characters",
                () -> bot.say("café au lait"));
        ace.does("say 600 characters (two fragments)", () -> bot.say("long ".repeat(120)));
        ace.does("ping", () -> bot.sendAction(0x01E9, Bytes.EMPTY));

        assertThat(heard).contains("Hello", "café au lait");
    }

    @Test
    void tellsReachAPlayerButNotOneWhoIsAway() {
        var ace = RecordedAce.playing("social");
        var bot = ace.bot();

        ace.does("tell", () -> bot.tell("Brenna", "Well met"));
        var refusal =
                ace.isRefused(
                        "tell someone who isn't there (refused)",
                        () -> bot.tell("Nobody", "Anyone?"));
        var friend = ace.does("add a friend", () -> bot.addFriend("Brenna"));

        assertThat(refusal.error()).contains(WeenieError.CHARACTER_NOT_AVAILABLE);
        assertThat(friend.isOnline()).isTrue();
    }

    @Test
    void aFellowshipFormsTalksAndEnds() {
        var ace = RecordedAce.playing("social");
        var bot = ace.bot();

        // As the recorded client, which never asked for its fellows' vitals.
        bot.watchFellowship(false).await();

        var founded = ace.does("start a fellowship", () -> bot.createFellowship("Friends"));
        var grown =
                ace.does("recruit", 1, () -> bot.recruit(ace.thing(BRENNA)))
                        .player()
                        .fellowship()
                        .orElseThrow();
        ace.does(
                "speak on the fellowship's channel",
                () -> bot.say(ChatChannel.FELLOWSHIP, "Onward"));
        var after = ace.does("disband the fellowship", bot::disbandFellowship);

        assertThat(founded.name()).isEqualTo("Friends");
        assertThat(grown.members())
                .extracting(Fellowship.Member::name)
                .containsExactlyInAnyOrder("Aldric", "Brenna");
        assertThat(after.player().fellowship()).isEmpty();
    }

    @Test
    void theFirstToAcceptATradeDoesNotWaitForTheOther() {
        var ace = RecordedAce.playing("social");
        var bot = ace.bot();

        var trade = ace.does("open a trade", () -> bot.openTrade(ace.thing(BRENNA)));
        ace.does("offer the shield", () -> bot.offer(ace.thing(SHIELD)));
        var accepted =
                ace.does("accept the trade", bot::acceptTrade).player().trade().orElseThrow();
        var closed = ace.does("close the trade", bot::closeTrade);

        assertThat(trade.partner()).isEqualTo(new ObjectGuid(BRENNA));
        assertThat(accepted.isAccepted()).isTrue();
        assertThat(accepted.isAcceptedByPartner()).isFalse();
        assertThat(closed.player().trade()).isEmpty();
        assertThat(closed.isCarried(new ObjectGuid(ARROWS))).isTrue();
    }

    @Test
    void theOtherPlayerRepliesJoinsAndCompletesTheTrade() {
        var ace = RecordedAce.playing("social-other");
        var bot = ace.bot();

        ace.does("tell back", () -> bot.reply("And you"));
        ace.does("emote", () -> bot.emote("waves"));
        var willing =
                ace.does(
                        "accept fellowship requests",
                        () -> bot.setOption(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS, false));
        ace.does(
                "say yes", () -> bot.answer(bot.world().player().confirmations().getFirst(), true));
        ace.does("offer the arrows", () -> bot.offer(ace.thing(ARROWS)));
        var traded = ace.does("accept the trade", bot::acceptTrade);

        assertThat(willing.player().option(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS)).isFalse();
        assertThat(traded.player().fellowship()).isPresent();
        assertThat(traded.isCarried(new ObjectGuid(SHIELD))).isTrue();
        assertThat(traded.isCarried(new ObjectGuid(ARROWS))).isFalse();
    }

    @Test
    void aPatronSpeaksTakesAVassalAndAsksAboutHer() {
        var ace = RecordedAce.playing("allegiance");
        var bot = ace.bot();

        ace.does(
                "speak on the General channel",
                () -> bot.say(ChatRoom.GENERAL, "Anyone for a hunt? Привет"));
        ace.does(
                "say yes", () -> bot.answer(bot.world().player().confirmations().getFirst(), true));
        var own = ace.does("ask for the allegiance", bot::queryAllegiance).orElseThrow();
        var hers = ace.does("ask about a member", () -> bot.queryAllegiance("Brenna"));
        ace.does("squelch a player", () -> bot.squelch("Brenna"));

        assertThat(own.vassals()).extracting(Allegiance.Member::name).containsExactly("Brenna");
        assertThat(hers.patron().map(Allegiance.Member::name)).contains("Aldric");
        assertThat(hers.vassals()).isEmpty();
    }

    @Test
    void experienceBuysRanksWhileItLasts() {
        var ace = RecordedAce.playing("combat");
        var bot = ace.bot();

        var strength = ace.does("raise strength", () -> bot.raise(Attribute.STRENGTH, 110));
        var run = ace.does("raise run", () -> bot.raise(Skill.RUN, 58));
        ace.skipTo("raise strength with experience that isn't there (refused)");

        assertThat(strength.ranks()).isEqualTo(1);
        assertThat(run.ranks()).isPositive();
        assertThatThrownBy(bot.raise(Attribute.STRENGTH, 3_000_000)::await)
                .isInstanceOf(ActionException.class)
                .hasMessageStartingWith("That takes 3,000,000 experience, and you have ");
    }
}
