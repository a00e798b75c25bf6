package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.Set;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.fixtures.TestData;
import org.ispar.practice.server.ServerOptions;
import org.ispar.testkit.stepped.SteppedWorld;
import org.ispar.testkit.truth.WorldComparison;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;

class LoginTest {
    private static final ConnectOptions ALDRIC =
            ConnectOptions.server("127.0.0.1", "Aldric", "secret");

    private SteppedWorld world = TestWorlds.withoutDats(ServerOptions.DEFAULT);

    @Test
    void connectReturnsWithTheInventoryAndTheSurroundings() {
        var bot = world.runtime().connect(ALDRIC);

        assertThat(bot.world().player().name()).isEqualTo("Aldric");
        assertThat(bot.inventory()).hasSizeGreaterThan(5);
        assertThat(bot.world().within(200, Filters.any())).hasSizeGreaterThanOrEqualTo(60);
        assertThat(WorldComparison.of(bot.world(), world.control())).isEmpty();
    }

    @Test
    void aWrongPasswordIsToldAndNeverRepeated() {
        world.runtime().connect(ALDRIC).close();

        var failure =
                refusal(
                        ConnectOptions.server("127.0.0.1", "Aldric", "hunter2"),
                        Reason.WRONG_PASSWORD);

        assertThat(failure)
                .hasMessageContaining("wrong password for the account 'Aldric'")
                .hasMessageNotContaining("hunter2");
        assertThat(ALDRIC.toString()).doesNotContain("secret");
    }

    @Test
    void anAccountInUseIsTold() {
        world.runtime().connect(ALDRIC);

        assertThat(refusal(ALDRIC, Reason.IN_USE)).hasMessageContaining("already in use");
    }

    @Test
    void aFullServerIsTold() {
        world = TestWorlds.withoutDats(ServerOptions.DEFAULT.withMaxSessions(1));
        world.runtime().connect(ALDRIC.withAccount("first"));

        assertThat(refusal(ALDRIC, Reason.SERVER_FULL)).hasMessageContaining("is full");
    }

    @Test
    void aBanIsTold() {
        world = TestWorlds.withoutDats(ServerOptions.DEFAULT.withBanned(Set.of("aldric")));

        assertThat(refusal(ALDRIC, Reason.BANNED)).hasMessageContaining("is banned");
    }

    @Test
    void anUnknownCharacterIsToldWithTheKnownOnes() {
        assertThat(refusal(ALDRIC.withCharacter("Brenna"), Reason.UNKNOWN_CHARACTER))
                .hasMessageContaining("no character named 'Brenna'. It has: Aldric.");
        assertThat(world.runtime().connect(ALDRIC.withCharacter("aLDRIC")).world().isInWorld())
                .isTrue();
    }

    @Test
    void aSilentPortSuggestsCheckingTheAddressAndBothPorts() {
        assertThat(
                        refusal(
                                ConnectOptions.server("127.0.0.1:9100", "Aldric", "secret"),
                                Reason.NO_ANSWER))
                .hasMessageContaining(
                        "Check the address, and that UDP ports 9100 and 9101 are open");
    }

    @Test
    void aServerThatWantsOtherDatsIsToldWithOurIterations() {
        assertThat(refusal(ALDRIC.withDats(TestData.dat("")), Reason.WRONG_DATS))
                .hasMessageContaining(
                        "other DAT files than yours (portal 37, cell 21, language 9)");
    }

    @Test
    void oneConnectionCanLeaveTheWorldAndEnterAgain() {
        var bot = world.runtime().connect(ALDRIC);

        assertThat(bot.logOff().await().objects()).isEmpty();
        assertThatThrownBy(() -> bot.say("hello").await())
                .isInstanceOf(ActionException.class)
                .hasMessage("No character is in the world.");
        bot.enter("Aldric").await();

        assertThat(WorldComparison.of(bot.world(), world.control())).isEmpty();
    }

    @Test
    void onlyThoseWhoAreConnectedFillAVillage() {
        world = TestWorlds.withoutDats(ServerOptions.DEFAULT.withPlayersPerVillage(2));
        var first = world.runtime().connect(ALDRIC);
        world.runtime().connect(ALDRIC.withAccount("visitor")).close();

        var second = world.runtime().connect(ALDRIC.withAccount("brenna"));
        var third = world.runtime().connect(ALDRIC.withAccount("cora"));

        assertThat(second.world().object(first.self().guid())).isPresent();
        assertThat(third.world().object(first.self().guid())).isEmpty();
    }

    @Test
    void closingBeforeTheServersFirstAnswerLeavesTheAccountFree() {
        var bot = world.runtime().open(ALDRIC, _ -> {}, setup -> setup);
        var login = bot.connect();

        bot.close();

        assertThat(login.isDone()).isTrue();
        assertThat(bot.world().isInWorld()).isFalse();
        assertThat(world.runtime().connect(ALDRIC).world().isInWorld()).isTrue();
    }

    @Test
    void closingWaitsForASlowLogOffAndThenRefusesActions() {
        world = TestWorlds.withoutDats(ServerOptions.DEFAULT.withLogOffTime(Duration.ofSeconds(6)));
        var bot = world.runtime().connect(ALDRIC);

        bot.close();
        bot.close();

        assertThatThrownBy(() -> bot.say("hello").await())
                .isInstanceOfSatisfying(
                        ConnectionException.class,
                        e -> assertThat(e.reason()).isEqualTo(Reason.CLOSED));
        assertThat(world.runtime().connect(ALDRIC).world().isInWorld()).isTrue();
    }

    private ConnectionException refusal(ConnectOptions options, Reason expected) {
        long start = world.loop().nowNanos();
        var failure =
                catchThrowableOfType(
                        ConnectionException.class, () -> world.runtime().connect(options));
        assertThat(failure.reason()).isEqualTo(expected);
        assertThat(Duration.ofNanos(world.loop().nowNanos() - start))
                .isLessThan(Duration.ofSeconds(10));
        return failure;
    }
}
