package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.Test;

class BlackoutTest {
    @Test
    void aKillWhoseCorpseIsHeldUpByABlackoutStillGivesTheCorpse() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var rat = world.placeAhead(bot, "Field Rat", 1);
            var kill = bot.kill(bot.world().object(rat).orElseThrow());
            bot.waitUntil(
                    now -> now.object(rat).orElseThrow().healthFraction().orElse(1) == 0,
                    Duration.ofMinutes(1));

            world.blackOut(Duration.ofSeconds(50));

            assertThat(kill.await().name()).isEqualTo("Corpse of Field Rat");
        }
    }
}
