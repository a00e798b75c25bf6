package org.ispar.window.panels.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.ispar.client.ConnectOptions;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;

class LandmarksTest {
    /** Players leave no corpse in the practice world, so a namesake dies in this one's place. */
    @Test
    void onlyTheCorpseWithOnesOwnNameIsMarkedAndItComesFirst() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect(ConnectOptions.practice().withAccount("goblin"));
            world.setHealth(world.placeAhead(bot, "Field Rat", 2), 0);
            var namesake = world.placeAhead(bot, "Goblin", 4);
            world.setHealth(namesake, 0);
            world.advance(Duration.ofSeconds(4));

            var found = Landmarks.in(bot.world());

            assertThat(bot.world().objects(Filters.corpse())).hasSize(2);
            assertThat(found).filteredOn(mark -> mark.kind() == Landmarks.Kind.CORPSE).hasSize(1);
            assertThat(found.getFirst().name()).isEqualTo("Your corpse");
        }
    }
}
