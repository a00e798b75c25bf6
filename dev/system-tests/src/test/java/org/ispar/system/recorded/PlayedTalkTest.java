package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.MotionCommand;
import org.ispar.world.Filters;
import org.ispar.world.events.ChannelListenersListed;
import org.ispar.world.events.ChannelsListed;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.ChatRoomsListed;
import org.ispar.world.events.FriendsChanged;
import org.ispar.world.events.SquelchesChanged;
import org.ispar.world.motion.Gesture;
import org.ispar.world.motion.MotionState;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Talk as it was played on ACE: by Tess, with Big Ben looking on, and by one of the staff. */
class PlayedTalkTest {
    @Nested
    class AsTheSpeaker {
        @AutoClose private final PlayedConsole tess = new PlayedConsole("talk");
        private final List<ChatHeard> heard = tess.events(ChatHeard.class);

        @Test
        void anNpcIsToldByGuidAndAPlayerByName() {
            assertThat(tess.fails("/rt thanks")).isEqualTo("You have told nobody anything yet.");

            tess.result(
                    "/tell Orla the Oracle, riddle",
                    "/rt thanks",
                    "/tell far fay, hello, there",
                    "/retell again",
                    "tell Sam well, well",
                    "tell Maud oh well, never mind");

            assertThat(tess.fails("/w Nobody Here, hi"))
                    .isEqualTo("That character is not in the world.");
            assertThat(heard)
                    .extracting(ChatHeard::text)
                    .containsSubsequence(
                            "The answer is a teapot.",
                            "You tell Orla the Oracle, \"thanks\"",
                            "You tell Far Fay, \"hello, there\"",
                            "You tell Far Fay, \"again\"",
                            "You tell Maud, \"oh well, never mind\"");
        }

        @Test
        void posesAreCutOutOfSpeech() {
            tess.result("/s *wave* Hello <nod> *there*", "pose sit", "*no*", "say /shrug");
            tess.ace().next();

            assertThat(heard)
                    .filteredOn(ChatHeard::isOwn)
                    .extracting(ChatHeard::text)
                    .containsExactly(
                            "waves.",
                            "nods.",
                            "Hello  *there*",
                            "sits.",
                            "shakes his head.",
                            "/shrug");
        }

        @Test
        void beingAwayShowsInTheSnapshot() {
            tess.result("/afk msg Making tea", "/afk");
            assertThat(tess.ace().next().world().player().get(BoolProperty.AFK)).contains(true);

            tess.result("/afk off", "/afk off");
            assertThat(tess.ace().next().world().player().get(BoolProperty.AFK)).contains(false);
            assertThat(tess.fails("/afk msg " + "z".repeat(193))).contains("192");
        }

        @Test
        void squelchesAreByCharacterTypeOrAccount() {
            var changes = tess.events(SquelchesChanged.class);

            tess.result(
                    "/afk",
                    "/squelch -reply -tell -emote",
                    "/unsquelch -tell Far Fay",
                    "/squelch Big Ben",
                    "/squelch -account Sam",
                    "/squelch -account Sam",
                    "/squelch Sam");

            assertThat(tess.type("/squelch").lines())
                    .containsExactly(
                            "Squelched",
                            "  Big Ben: everything",
                            "  Far Fay: Emote",
                            "  Sam (whole account): everything");
            assertThat(tess.fails("/unsquelch -tell Sam")).startsWith("The whole account of Sam");
            assertThat(tess.result("/unsquelch Sam", "/unsquelch Big Ben", "/squelch"))
                    .matches(
                            "\\[\\{'guid':'\\w+','name':'Far Fay','wholeAccount':false,'types':\\['emote']}]");
            assertThat(tess.fails("/squelch Tess")).isEqualTo("You can't squelch yourself!");
            assertThat(tess.fails("/squelch -account Nobody")).isEqualTo("Nobody not found.");
            assertThat(changes)
                    .extracting(change -> change.after().characters().size())
                    .containsExactly(1, 1, 1, 2, 3, 2, 1);
        }

        @Test
        void filtersHoldBackATypeFromEveryone() {
            assertThat(tess.result("/chat off", "@chat off", "say still heard", "/notell on"))
                    .isEqualTo("['speech','tell']");
            assertThat(tess.type("/filter").lines()).containsExactly("Filtered: Speech, Tell.");
            assertThat(tess.result("/filter -all")).isEqualTo(tess.result("/messagetypes"));
            assertThat(tess.result("/unfilter -all")).isEqualTo("[]");
        }

        @Test
        void roomsAreJoinedAndLeftButTheStaffsChannelsAreRefused() {
            var listings = tess.events(ChatRoomsListed.class);

            tess.result("/leave trade");
            assertThat(
                            tess.ace()
                                    .next()
                                    .world()
                                    .player()
                                    .option(CharacterOption.LISTEN_TO_TRADE_CHAT))
                    .isFalse();
            assertThat(tess.ace().bot().channels().isListening(ChatRoom.TRADE)).isFalse();
            tess.result("/join trade", "/cg hi");

            assertThat(listings.getLast().rooms())
                    .contains(ChatRoom.TRADE)
                    .doesNotContain(ChatRoom.ALLEGIANCE, ChatRoom.SOCIETY);
            assertThat(tess.fails("/soc hi")).isEqualTo("You do not belong to a society.");
            for (var line : List.of("/index", "/on help", "/clist help")) {
                assertThat(tess.fails(line)).startsWith("The server ignored that. Only its staff");
            }
        }

        @Test
        void clearedFriendsAreGoneThoughAceSaysNothing() {
            var changes = tess.events(FriendsChanged.class);

            tess.result("/friends_add Big Ben", "/friends add Sam");

            assertThat(tess.type("/friends online").lines())
                    .containsExactly("Friends", "  Big Ben (online)");
            assertThat(tess.result("/friends remove -all")).isEqualTo("[]");
            assertThat(tess.type("/friends add Sam").lines()).containsExactly("Friends", "  Sam");
            tess.ace().next();
            assertThat(changes)
                    .extracting(change -> change.after().size())
                    .containsExactly(1, 2, 2, 0, 1);
        }

        @Test
        void aFellowsVitalsAreWatchedUnasked() {
            tess.result("fellowship create Pals");

            assertThat(tess.type("fellowship").lines()).hasSize(2);
            tess.result("fellowship recruit Big Ben");
            assertThat(tess.type("fellowship").lines()).contains("  Big Ben, level 1, health 1/30");
        }
    }

    @Test
    void anOnlookerSeesThePoses() {
        try (var ben = new PlayedConsole("talk-onlooker")) {

            ben.result("say unheard");

            var tess =
                    ben.ace()
                            .next()
                            .world()
                            .objects(Filters.namedExactly("Tess"))
                            .getFirst()
                            .guid();
            var motion =
                    (MotionState)
                            ben.ace().next().world().entities().entity(tess).orElseThrow().motion();
            assertThat(motion.gestures())
                    .extracting(Gesture::command)
                    .containsExactly(
                            MotionCommand.WAVE, MotionCommand.NOD, MotionCommand.SHAKE_HEAD);
            assertThat(motion.previousCommand()).isEqualTo(MotionCommand.SIT_STATE);
        }
    }

    @Test
    void theStaffListJoinAndLeaveTheirChannels() {
        try (var staff = new PlayedConsole("talk-staff")) {
            var channels = staff.events(ChannelsListed.class);
            var listeners = staff.events(ChannelListenersListed.class);

            assertThat(staff.result("/index")).contains("'Av1'");
            staff.result("/off av1");
            assertThat(staff.fails("/off av1")).startsWith("The server ignored that");
            assertThat(staff.result("/on av1", "/clist av1")).isEqualTo("['+Staff']");
            staff.ace().next();

            assertThat(channels).singleElement().matches(list -> list.names().size() == 8);
            assertThat(listeners)
                    .singleElement()
                    .matches(list -> list.names().equals(List.of("+Staff")));
        }
    }
}
