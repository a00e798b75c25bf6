package org.ispar.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.client.Bot;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.commands.hosting.PluginLibrary;
import org.ispar.commands.hosting.Plugins;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.plugin.Panel;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleExamplesTest {
    private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect();
    private final Interpreter console = new Interpreter(bot, BuiltIns.topics());

    @AfterEach
    void closeTheWorld() {
        world.close();
    }

    @Test
    void everyLineOfTheRouteWorksAndLeavesTheWorldAsTheServerHasIt() throws IOException {
        var landblocks = new HashSet<Object>();
        for (var line : Files.readAllLines(Examples.file("route.txt"))) {
            if (!Interpreter.isSilent(line)) {
                assertThat(console.run(line)).isInstanceOf(Outcome.Done.class);
                world.advance(Duration.ofMillis(50));
                assertThat(world.differences(bot)).as(line).isEmpty();
                landblocks.add(
                        world.object(bot.self().guid())
                                .orElseThrow()
                                .position()
                                .orElseThrow()
                                .cell()
                                .landblock());
            }
        }

        assertThat(landblocks).hasSize(3);
        assertThat(Examples.count(world, "Traveller", "Bread")).isEqualTo(3 + 2);
        assertThat(Examples.count(world, "Traveller", "Rat Pelt")).isZero();
    }

    @Test
    void thePluginCountsKillsAndRemembersThem(@TempDir Path folder) throws IOException {
        Files.copy(Examples.file("KillCounter.java"), folder.resolve("KillCounter.java"));
        var warnings = new CopyOnWriteArrayList<String>();
        var library = PluginLibrary.in(folder, warnings::add);
        try (var plugins =
                Plugins.start(
                        library,
                        new Plugins.Host(console, folder, "practice", _ -> {}, warnings::add))) {
            var rat = world.placeAhead(bot, "Field Rat", 2);
            bot.kill(bot.world().object(rat).orElseThrow()).await();

            assertThat(world.object(rat)).isEmpty();
            assertThat(rowsOf(plugins.panels().getFirst()))
                    .containsExactly("Kills: 1", "Health", "Reset");
        }

        var later = new Interpreter(bot, BuiltIns.topics());
        try (var _ =
                Plugins.start(
                        library,
                        new Plugins.Host(later, folder, "practice", _ -> {}, warnings::add))) {
            assertThat(later.run("kills").text().getFirst().text()).isEqualTo("Kills: 1");
            assertThat(later.run("kills reset").text().getFirst().text()).isEqualTo("Kills: 0");
        }
        assertThat(warnings).isEmpty();
    }

    private static List<String> rowsOf(DeclaredPanel declared) {
        var rows = new ArrayList<String>();
        declared.content()
                .accept(
                        new Panel() {
                            @Override
                            public void text(String text) {
                                rows.add(text);
                            }

                            @Override
                            public void bar(String label, double fraction) {
                                rows.add(label);
                            }

                            @Override
                            public void button(String label, Runnable action) {
                                rows.add(label);
                            }
                        });
        return rows;
    }
}
