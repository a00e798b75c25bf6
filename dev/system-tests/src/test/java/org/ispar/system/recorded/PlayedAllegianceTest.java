package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.commands.news.News;
import org.ispar.core.space.Position;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.events.AllegianceChanged;
import org.ispar.world.events.AllegianceLoginHeard;
import org.ispar.world.events.AllegianceMemberDescribed;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.player.Allegiance;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * An allegiance as it was played on ACE: Maud is its monarch, Old Vic and Wren are her vassals, and
 * Zed is outside.
 */
class PlayedAllegianceTest {
    private static final String NO_AUTHORITY =
            WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE.sentence();

    @Nested
    class AsTheMonarch {
        @AutoClose private final PlayedConsole maud = new PlayedConsole("allegiance-monarch");

        @Test
        void aNameIsToldFromTheMonarchsOwnWhichAceGivesForNone() {
            assertThat(maud.fails("/motd")).isEqualTo("You belong to no allegiance.");
            assertThat(maud.fails("/allegiance name")).isEqualTo("You belong to no allegiance.");
            assertThat(maud.fails("/pr yes?")).startsWith("Nobody has spoken");
            skipUntilHeard(maud, "Wren has sworn");
            assertThat(maud.type("/all").lines()).startsWith("Maud: 3 members, rank 2");
            assertThat(maud.result("/allegiance name")).isEqualTo("null");

            maud.result("@allegiance name set The Teapots");

            assertThat(maud.ace().next().world().player().allegiance().flatMap(Allegiance::name))
                    .contains("The Teapots");
            assertThat(maud.result("/allegiance name")).isEqualTo("'The Teapots'");
            assertThat(maud.result("/allegiance name clear", "/motd")).isEqualTo("null");
        }

        @Test
        void aMessageOfTheDayMayLookLikeItsOwnSignature() {
            skipUntilHeard(maud, "has not set a message");

            maud.result("/motd set Meet \"here\" -- at noon");

            var motd = maud.ace().next().allegiance().queryMotd().await().orElseThrow();

            assertThat(motd.text()).isEqualTo("Meet \"here\" -- at noon");
            assertThat(motd.setBy()).endsWith(" Maud");
            maud.result("/motd clear");
        }

        @Test
        void aReplyGoesToWhoeverLastSpokeOnThatChannel() {
            skipUntilHeard(maud, "my liege");

            var heard = maud.events(ChatHeard.class);

            maud.result("/pr yes?", "/mr speak", "/v kneel");
            maud.ace().next();

            assertThat(heard)
                    .extracting(ChatHeard::text)
                    .containsSubsequence(
                            "You tell Old Vic, \"yes?\"", "You tell Wren, \"speak\"", "kneel");
        }

        @Test
        void officersAreAppointedUnderTheirTitles() {
            skipUntilHeard(maud, "message of the day has been cleared");

            assertThat(maud.result("/allegiance officer")).isEqualTo("[]");
            assertThat(maud.result("/allegiance title set 2 Keeper (of Tea)", "/allegiance title"))
                    .isEqualTo(
                            "{'speaker':'Speaker','seneschal':'Keeper (of Tea)','castellan':'Castellan'}");
            assertThat(maud.result("/allegiance officer add 2 old vic", "/speaker list"))
                    .isEqualTo("[{'name':'Old Vic','title':'Keeper (of Tea)'}]");
            assertThat(maud.fails("/allegiance officer add 1 Zed"))
                    .isEqualTo("Zed not found in this allegiance");
            assertThat(maud.fails("/allegiance officer set 1 Nobody"))
                    .isEqualTo("Nobody not found");
            assertThat(maud.fails("/allegiance officer add 1 Maud")).isEqualTo(NO_AUTHORITY);
            assertThat(maud.fails("/allegiance officer add 4 Wren")).contains("from 1 to 3");
            assertThat(maud.fails("/allegiance officer remove Wren"))
                    .isEqualTo("Wren not found in allegiance officers");
            maud.result(
                    "/allegiance officer remove Wren",
                    "/allegiance officer clear",
                    "/allegiance title clear");
        }

        @Test
        void anotherMembersPlaceIsAlsoAnEvent() {
            skipUntilHeard(maud, "titles have been cleared");

            var described = maud.events(AllegianceMemberDescribed.class);

            assertThat(maud.type("/allegiance info Old Vic").lines())
                    .contains("  Patron   Maud, level 1 (online)");
            maud.ace().next();

            assertThat(described).singleElement().matches(vic -> vic.allegiance().rank() == 1);
        }

        @Test
        void aBroadcastSucceedsThoughAFilterHoldsBackItsEcho() {
            skipUntilHeard(maud, "titles have been cleared");

            assertThat(
                            maud.result(
                                    "/ab To arms",
                                    "/filter -allegiance",
                                    "/allegiance br Unheard by me"))
                    .isEqualTo("'Unheard by me'");
        }

        @Test
        void aLockHasItsExceptions() {
            skipUntilHeard(maud, "has been unsquelched");

            assertThat(maud.result("/allegiance lock")).isEqualTo("false");
            assertThat(maud.result("/allegiance lock on", "/allegiance lock on")).isEqualTo("true");
            assertThat(maud.result("/allegiance lock bypass")).isEqualTo("[]");
            maud.result("/allegiance lock bypass zed", "/allegiance lock bypass Zed");
            assertThat(maud.fails("/allegiance lock bypass Wren"))
                    .isEqualTo("Wren is already in an allegiance.");
            assertThat(maud.result("/allegiance lock bypass")).isEqualTo("['Zed']");
            assertThat(maud.result("/allegiance lock bypass clear", "/allegiance lock toggle"))
                    .isEqualTo("false");
        }

        @Test
        void aGagCanBeEndedButAKickCannot() {
            skipUntilHeard(maud, "is now unlocked");

            maud.result("/allegiance chat gag Old Vic", "/allegiance chat ungag Old Vic");
            assertThat(maud.fails("/allegiance chat ungag Old Vic"))
                    .isEqualTo("Old Vic has not been gagged.");
            assertThat(maud.fails("/allegiance chat gag Maud"))
                    .isEqualTo("You cannot gag yourself.");
            maud.result("/allegiance ch kick Wren, too loud", "/allegiance chat kick Wren");
            assertThat(maud.fails("/allegiance chat ungag Wren"))
                    .isEqualTo("Wren has been booted from allegiance chat.");
            assertThat(maud.fails("/allegiance chat kick Maud"))
                    .startsWith("You cannot boot yourself");

            maud.result("/allegiance chat off");

            assertThat(
                            maud.ace()
                                    .next()
                                    .world()
                                    .player()
                                    .option(CharacterOption.LISTEN_TO_ALLEGIANCE_CHAT))
                    .isFalse();
        }

        @Test
        void theHouseIsOpenedStepByStep() {
            skipUntilHeard(maud, "cannot boot yourself from allegiance chat");

            var house = "/allegiance house";

            assertThat(maud.fails(house))
                    .isEqualTo("Your monarch does not own a mansion or villa.");
            assertThat(maud.result(house)).isEqualTo("'none'");
            assertThat(maud.result(house + " guest open", house + " guest open", house))
                    .isEqualTo("'guest'");
            assertThat(maud.result(house + " storage open", house + " storage open", house))
                    .isEqualTo("'storage'");
            maud.result(
                    house + " storage close",
                    house + " storage close",
                    house + " guest close",
                    house + " guest close");
        }

        @Test
        void bansAndBootsEmptyTheAllegiance() {
            var logins = maud.events(AllegianceLoginHeard.class);
            var changes = maud.events(AllegianceChanged.class);
            skipUntilHeard(maud, "already does not have access");

            assertThat(maud.result("/allegiance ban")).isEqualTo("[]");
            maud.result("/allegiance ban add Zed", "/allegiance ban add Zed");
            assertThat(maud.fails("/allegiance ban add Maud")).startsWith("Maud cannot be banned");
            assertThat(maud.result("/allegiance ban add Wren", "/allegiance ban list"))
                    .isEqualTo("['Zed','Wren']");
            assertThat(maud.ace().next().world().player().allegiance().orElseThrow().vassals())
                    .extracting(Allegiance.Member::name)
                    .containsExactly("Old Vic");
            maud.result("/allegiance ban remove Zed");
            assertThat(maud.fails("/allegiance ban remove Zed")).startsWith("Zed is not banned");
            assertThat(maud.fails("/allegiance boot Maud")).startsWith("You cannot boot yourself");
            assertThat(maud.fails("/allegiance boot Zed")).isEqualTo("Zed not found in allegiance");
            maud.result("/allegiance boot -account Old Vic");

            assertThat(maud.ace().next().world().player().allegiance()).isEmpty();
            assertThat(changes.getLast().after()).isEmpty();
            assertThat(logins)
                    .map(login -> News.of(login).orElseThrow().text().getFirst().text())
                    .containsExactly("Old Vic has logged off.");
        }
    }

    @Nested
    class AsAVassal {
        @AutoClose private final PlayedConsole vic = new PlayedConsole("allegiance-vassal");

        @Test
        void whatTakesAnOfficeIsRefusedWithoutIt() {
            skipUntilHeard(vic, "accepted your oath");

            for (var line :
                    List.of(
                            "/motd set Mine",
                            "/ab Hear me",
                            "/allegiance boot Wren",
                            "/allegiance house",
                            "/allegiance officer add 3 Wren")) {
                assertThat(vic.fails(line)).isEqualTo(NO_AUTHORITY);
            }
            vic.result("/allegiance officer add 1 Wren");
            assertThat(vic.fails("/allegiance boot Maud"))
                    .startsWith("You cannot boot the monarch");
            assertThat(vic.fails("/allegiance chat gag Maud"))
                    .isEqualTo("You cannot gag the monarch.");
        }

        @Test
        void theHometownIsRecalledToOnceThereIsOne() {
            skipUntilHeard(vic, "at noon");
            Stream.of("/motd set Mine", "/ab Hear me", "/allegiance boot Wren", "/allegiance house")
                    .forEach(vic::fails);
            assertThat(vic.fails("/ah")).isEqualTo("Your allegiance has no home town.");
            vic.result("/p my liege", "/c fellows");
            assertThat(vic.fails("/a mmph")).contains("may not speak");
            vic.result("/a free", "/alh", "/allegiance");

            var world = vic.ace().next().world();

            assertThat(
                            world.player()
                                    .allegiance()
                                    .flatMap(Allegiance::hometown)
                                    .map(Position::cell))
                    .isPresent()
                    .isEqualTo(world.position(world.player().guid()).map(Position::cell));
        }
    }

    /** Passes over requests, so that their refusals are not taken for the test's own. */
    private static void skipUntilHeard(PlayedConsole console, String words) {
        var heard = console.events(ChatHeard.class);
        while (heard.stream().noneMatch(line -> line.text().contains(words))) {
            console.ace().skip();
        }
    }
}
