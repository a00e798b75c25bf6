package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;
import static org.ispar.system.recorded.RealOutcomesTest.failure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ispar.client.Bot;
import org.ispar.core.identity.TitleId;
import org.ispar.world.events.ContractChanged;
import org.ispar.world.events.StormChanged;
import org.ispar.world.events.TitleGained;
import org.ispar.world.player.Contract;
import org.ispar.world.player.Contract.Stage;
import org.ispar.world.player.StormLevel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Contracts, titles, corpses, storms and PK Lite, as they were played on ACE. */
class PlayedStandingTest {
    private final PlayedSession ace = new PlayedSession("standing");
    private final Bot bot = ace.bot();

    @AfterEach
    void close() {
        ace.close();
    }

    @Test
    void aContractIsTakenAdvancedAndGivenUp() {
        var changes = new ArrayList<Optional<Contract>>();
        bot.on(ContractChanged.class, change -> changes.add(change.after()));

        ace.next().use(ace.thing("Errand Note")).await();
        ace.next().select(bot.self()).await();
        var done = ace.next().world().player().contracts().getFirst();
        bot.sleep(Duration.ofMinutes(1));
        var later = bot.world().player().contracts().getFirst();
        bot.contracts().abandon(done).await();
        ace.next();

        assertThat(changes)
                .map(after -> after.map(Contract::stage).orElse(null))
                .containsExactly(
                        Stage.AVAILABLE, Stage.IN_PROGRESS, Stage.IN_PROGRESS, Stage.DONE, null);
        assertThat(changes.get(1).orElseThrow().progress()).hasValue(1);
        assertThat(done.timeUntilRepeat().orElseThrow())
                .isBetween(Duration.ofHours(19), Duration.ofHours(20));
        assertThat(done.timeLeft().orElseThrow().minus(later.timeLeft().orElseThrow()))
                .isEqualTo(Duration.ofMinutes(1));
        failure(IMPOSSIBLE, bot.contracts().abandon(done));
    }

    @Test
    void onlyAnEarnedTitleIsShown() {
        var gained = bot.expect(TitleGained.class, _ -> true, Duration.ofMinutes(1));
        skip(3);

        assertThat(gained.await().title()).isEqualTo(new TitleId(12));
        failure(IMPOSSIBLE, bot.titles().show(new TitleId(13)));
        assertThat(bot.titles().show(new TitleId(12)).await().player().shownTitle())
                .hasValue(new TitleId(12));
        ace.next();
        assertThat(bot.standing().queryAge().await().text()).matches("\\d+s");
        assertThat(bot.standing().queryBirth().await().text()).startsWith("You were born on ");
    }

    @Test
    void permissionsAreGivenListedAndTakenBack() {
        skip(6);
        var corpses = bot.corpses();

        assertThat(failure(REFUSED, corpses.permit("Nobody"))).isEqualTo("Nobody is not online.");
        assertThat(failure(REFUSED, corpses.revoke("Nobody"))).contains("not online");
        corpses.permit("Friend").await();
        corpses.permit("Friend").await();
        corpses.revoke("Friend").await();
        assertThat(failure(REFUSED, corpses.revoke("Friend"))).contains("doesn't have permission");
        assertThat(corpses.queryConsents().await()).isEmpty();
        ace.skip();
        assertThat(corpses.queryConsents().await()).containsExactly("Friend");
        corpses.removeConsent("Friend").await();
        assertThat(failure(REFUSED, corpses.removeConsent("Friend")))
                .contains("don't have permission");
        corpses.clearConsents().await();
    }

    @Test
    void aStormGathersAndPassesAndPkLiteIsEnteredOnce() {
        var levels = new ArrayList<StormLevel>();
        bot.on(StormChanged.class, change -> levels.add(change.world().player().portalStorm()));
        skip(18);

        assertThat(levels)
                .containsExactly(StormLevel.BREWING, StormLevel.IMMINENT, StormLevel.CALM);
        bot.standing().enterPkLite().await();
        assertThat(failure(REFUSED, ace.next().standing().enterPkLite())).contains("PK Lite");
    }

    private void skip(int requests) {
        IntStream.range(0, requests).forEach(_ -> ace.skip());
    }
}
