package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.ispar.client.ActionException;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;

class BlackoutTest {
    @Test
    void aKillWhoseCorpseIsHeldUpByABlackoutTimesOutAndDoesNotDenyTheCorpse() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var rat = world.placeAhead(bot, "Field Rat", 1);
            var kill = bot.kill(bot.world().object(rat).orElseThrow());
            bot.waitUntil(
                    now -> now.object(rat).orElseThrow().healthFraction().orElse(1) == 0,
                    Duration.ofMinutes(1));

            world.blackOut(Duration.ofSeconds(50));

            assertThatThrownBy(kill::await)
                    .isInstanceOfSatisfying(
                            ActionException.class,
                            e -> assertThat(e.reason()).isEqualTo(ActionException.Reason.TIMED_OUT))
                    .hasMessageContaining("no corpse in time");
            assertThat(
                            bot.waitUntil(
                                    now -> now.nearest(Filters.corpse()).isPresent(),
                                    Duration.ofSeconds(40)))
                    .isTrue();
        }
    }
}
