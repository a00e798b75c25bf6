package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.client.bot.LiveBot;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.Test;

/** The world file's entries lead from a template to the wire, and back to it in the client. */
class ContentMappingTest {
    @Test
    void aSessionKnowsWhichTemplateEachEntityWasMadeFrom() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var apple = world.placeAhead(bot, "Apple", 2);

            var entity = bot.world().entities().entity(apple).orElseThrow();
            assertThat(((LiveBot) bot).session().model().entities().contentOf(entity.id()))
                    .contains(WorldFile.builtIn().named("Apple").orElseThrow().id());
            assertThat(world.differences(bot)).isEmpty();
        }
    }
}
