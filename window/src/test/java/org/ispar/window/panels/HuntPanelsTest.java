package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.macro.route.NavRoute;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HuntPanelsTest {
    @TempDir Path folder;

    @Test
    void aCorpseMarksWhatTheProfileWouldTakeAndOneKeyTakesIt() {
        try (var player = new PanelDriver(folder)) {
            var bot = player.bot;
            var skeleton = player.world.placeAhead(bot, "Skeleton", 2);
            player.world.setHealth(skeleton, 0);
            player.settle();
            bot.open(player.thing("Corpse of Skeleton")).await();
            player.words("container");
            player.settle();

            assertThat(player.tile("container", "Bone Key").badge()).isEqualTo("keep");
            assertThat(player.tile("container", "Old Bone").badge()).isEqualTo("3");

            player.hotkey("loot.profile");

            assertThat(bot.world().inventory().stream().map(ClientObject::name))
                    .contains("Bone Key")
                    .doesNotContain("Old Bone");
        }
    }

    @Test
    void aCharactersFilesAreLoadedAgainInTheNextSession() throws IOException {
        var route = Files.writeString(folder.resolve("my cave.nav"), NavRoute.example().toNav());
        try (var player = new PanelDriver(folder)) {
            player.set.huntPlan().follow(player.bot.world());
            player.press("hunt", "Files");
            player.enter("hunt", "A .nav or .af file", "\"" + route + "\"");
            player.enter("hunt", "A .utl file", route.toString());
            player.set.huntPlan().follow(player.bot.world());

            assertThat(player.complaints).singleElement().asString().contains("my cave.nav");
        }
        try (var player = new PanelDriver(folder)) {
            player.set.huntPlan().follow(player.bot.world());
            player.press("hunt", "Files");

            assertThat(player.words("hunt")).contains("my cave.nav, 15 waypoints", "7 rules");
        }
    }
}
