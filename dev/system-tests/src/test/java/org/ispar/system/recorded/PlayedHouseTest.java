package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.ispar.client.Bot;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HouseGuests;
import org.ispar.world.player.Housing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One character buys, shares and abandons a cottage on ACE, and another visits it. */
class PlayedHouseTest {
    private static final CellId PLOT = new CellId(0xA9B4001A);
    private static final String GO_IN = "goto 0xA9B4001A 84 34 94";

    private Path dats;
    private PlayedConsole console;

    @BeforeEach
    void writeTheLand(@TempDir Path folder) throws IOException {
        dats = FlatLand.write(folder, Map.of(PLOT, new ObjectGuid(0x7A9B4001)));
    }

    @Test
    void theOwnersCommandsEndAsTheyDidOnAce() {
        try (var played = new PlayedConsole("house-owner", dats)) {
            console = played;
            lookForAHouse();
            buyIt();
            payTheRent();
            keepAGuestList();
            putPeopleOut();
            shareWithTheAllegiance();
            furnishAndLeave();
        }
    }

    @Test
    void theBarrierStopsAVisitorUntilItIsAGuest() {
        try (var visitor = new PlayedConsole("house-visitor", dats)) {
            var bot = visitor.ace().bot();
            visitor.type("house offer");
            assertThat(visitor.fails("house buy now")).isEqualTo("That house belongs to Odile.");
            assertThat(visitor.fails(GO_IN))
                    .endsWith("it is behind the barrier of a house that you may not enter.");

            bot.face(0).await();
            bot.steer(Set.of(MoveKey.FORWARD)).await();
            bot.sleep(Duration.ofSeconds(3));
            bot.steer(Set.of()).await();
            assertThat(bot.world().position(bot.self().guid()).orElseThrow().origin().y())
                    .isBetween(23.3f, 23.53f);

            var way =
                    bot.goTo(
                            new Position(
                                    new CellId(0xA9B4001B),
                                    new Vector3(84, 54, 94),
                                    Quaternion.IDENTITY));
            while (!way.isDone()) {
                bot.sleep(Duration.ofMillis(100));
                assertThat(cellOf(bot)).isNotEqualTo(PLOT);
            }
            way.await();

            assertThat(visitor.fails("house hooks off")).isEqualTo("You have no house.");
            visitor.type(GO_IN);
            assertThat(cellOf(bot)).isEqualTo(PLOT);
        }
    }

    private void lookForAHouse() {
        assertThat(console.type("/hou")).isEqualTo("You have no house.");
        assertThat(console.type("@hslist Cottage")).isEqualTo("1 cottage for sale\n  42.5N, 33.6E");
        assertThat(console.fails("house guest list")).isEqualTo("You have no house.");
        assertThat(console.fails("house abandon now")).isEqualTo("You have no house.");
        assertThat(console.fails("house buy now")).endsWith("house offer");
        assertThat(console.type("house offer"))
                .isEqualTo(
                        """
                        Terms of the cottage
                          Price: 10,000 Pyreals + 2 Wax Seals + 1 Old Lantern
                          Rent: 1,500 Pyreals + 1 Wax Seal
                          Lowest level: 5\
                        """);
        assertThat(console.fails("house buy now")).startsWith("You are short of 10,000 Pyreals");
        assertThat(console.fails("house rent now")).startsWith("Nobody owns that house");
    }

    private void buyIt() {
        assertThat(console.fails("house offer Old Lantern")).contains("no house's sale marker");
        console.type("house offer");
        assertThat(console.fails("house buy")).endsWith("house buy now");
        assertThat(console.fails("house buy now")).contains("level");
        console.type("house offer");
        assertThat(console.fails("house buy now"))
                .startsWith("Your account must be at least 15 days old");
        console.type("house offer");
        assertThat(console.type("house buy now"))
                .startsWith("Your cottage at 42.2N, 33.6E")
                .endsWith("Rent owed: 1,500 Pyreals + 1 Wax Seal.");
        assertThat(money()).as("of 18,000").isEqualTo(8000);
    }

    private void payTheRent() {
        console.type("house rent now with Wax Seal");
        assertThat(console.fails("house rent")).contains("Rent owed: 1,500 Pyreals.");
        console.type("house rent now");
        assertThat(money()).isEqualTo(6500);
        assertThat(housing().owned().orElseThrow().isRentPaid()).isTrue();
        assertThat(console.fails("house rent now")).contains("can't be paid ahead");
    }

    private void keepAGuestList() {
        assertThat(console.fails("house guest add Nobody")).isEqualTo("Nobody not found");
        console.type("house guest add vance");
        console.type("house guest add Vance");
        assertThat(console.fails("house guest add Odile"))
                .isEqualTo("You already have access to your house.");
        console.type("house storage add Vance");
        assertThat(console.type("@house storage list")).endsWith("closed\n  Vance (storage too)");
        assertThat(after("house storage remove_all").list())
                .singleElement()
                .matches(guest -> !guest.mayUseStorage());
        assertThat(after("house storage add -all").list())
                .singleElement()
                .matches(HouseGuests.Guest::mayUseStorage);
        assertThat(after("house storage remove Vance").list())
                .singleElement()
                .matches(guest -> !guest.mayUseStorage());
        assertThat(console.fails("house storage add Odile"))
                .startsWith("You have permanent access");
    }

    private void putPeopleOut() {
        assertThat(console.fails("house boot Vance")).isEqualTo("Vance is not on your property.");
        assertThat(console.fails("house remove Nobody")).isEqualTo("Nobody is not online.");
        assertThat(console.ace().next().house().bootEveryone().await()).containsExactly("Vance");
        assertThat(console.ace().next().house().bootEveryone().await()).isEmpty();
        assertThat(after("house guest remove Vance").list()).isEmpty();
        assertThat(console.fails("house guest remove Vance"))
                .isEqualTo("Vance is not on your guest list.");
        assertThat(console.fails("house storage remove Vance"))
                .isEqualTo("Vance doesn't have access to your house.");
        assertThat(after("house guest add Vance").list()).hasSize(1);
        assertThat(after("house guest remove_all").list()).isEmpty();
        assertThat(after("house open").isOpen()).isTrue();
        assertThat(after("house close").isOpen()).isFalse();
    }

    private void shareWithTheAllegiance() {
        assertThat(console.fails("house guest add_allegiance"))
                .isEqualTo("You belong to no allegiance.");
        console.type("yes");
        assertThat(after("house guest add_allegiance").admitsAllegiance()).isTrue();
        assertThat(after("house storage add_allegiance"))
                .matches(guests ->
                        guests.admitsAllegiance() && guests.sharesStorageWithAllegiance());
        assertThat(after("house storage remove_allegiance").sharesStorageWithAllegiance())
                .isFalse();
        assertThat(after("house guest remove_allegiance").admitsAllegiance()).isFalse();
        assertThat(after("house guest remove_allegiance").admitsAllegiance()).isFalse();
    }

    private void furnishAndLeave() {
        assertThat(console.fails("put Rush Mat in Wall Peg"))
                .isEqualTo("The Rush Mat can't hang on that hook.");
        console.type("put Old Lantern in Wall Peg");
        console.type("house hooks off");
        console.type("house hooks on");
        assertThat(console.fails("hom")).contains("training academy");
        assertThat(console.fails("house abandon")).endsWith("house abandon now");
        console.type("house abandon now");
        assertThat(housing().owned()).isEmpty();
        assertThat(housing().guests()).isEmpty();
    }

    private HouseGuests after(String line) {
        console.type(line);
        return housing().guests().orElseThrow();
    }

    private Housing housing() {
        return console.ace().bot().world().player().housing();
    }

    private int money() {
        return console.ace().bot().world().inventory().stream()
                .filter(Filters.type(ItemType.MONEY.with(ItemType.PROMISSORY_NOTE)))
                .mapToInt(ClientObject::value)
                .sum();
    }

    private static CellId cellOf(Bot bot) {
        return bot.world().position(bot.self().guid()).orElseThrow().cell();
    }
}
