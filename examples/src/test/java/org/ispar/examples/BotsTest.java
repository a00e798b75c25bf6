package org.ispar.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.launch.Launch;
import org.ispar.commands.source.BotProgram;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotsTest {
    private static final String FIRST = "Traveller";
    private static final String SECOND = "Traveller2";

    private final PracticeWorld world = PracticeWorld.start();

    @AfterEach
    void closeTheWorld() {
        world.close();
    }

    @Test
    void theFirstBotKillsARatTakesWhatItDropsAndSaysSo() throws Exception {
        var heard = heardBy(world.connect(), ChatHeard.Kind.SPEECH);

        Examples.run(world, "Hunt.java");

        assertThat(Examples.count(world, SECOND, "Rat Pelt")).isEqualTo(1);
        assertThat(Examples.count(world, SECOND, "Pyreal")).isEqualTo(1_008);
        assertThat(heard).singleElement().asString().matches("Now carrying \\d+ things");
    }

    @Test
    void thePatrolHuntsAtItsWaypointsHealsRebuffsAndTakesOnlyWhatItsRuleNames() throws Exception {
        world.schedule(
                Duration.ofSeconds(10),
                () -> world.setHealth(Examples.named(world, FIRST).guid(), 15));

        // Its buffs last half an hour.
        world.schedule(Duration.ofSeconds(30), () -> world.advance(Duration.ofMinutes(31)));

        Examples.run(world, "Patrol.java", "3");

        assertThat(Examples.count(world, FIRST, "Pyreal")).isGreaterThan(1_000 + 9 * 8);
        assertThat(Examples.count(world, FIRST, "Rat Pelt")).isZero();
        assertThat(Examples.count(world, FIRST, "Health Potion")).isLessThan(5);
        var again = world.connect(ConnectOptions.practice().withAccount("traveller"));
        assertThat(world.object(again.self().guid()).orElseThrow().contents()).hasSizeLessThan(20);
        assertThat(again.world().player().enchantments())
                .extracting(buff -> again.spell(buff.spell()).orElseThrow().name())
                .contains("Strength Self I", "Armor Self I");
    }

    @Test
    void thePatrolGoesOnAfterALostConnection() throws Exception {
        world.schedule(Duration.ofSeconds(2), () -> world.blackOut(Duration.ofSeconds(90)));

        Examples.run(world, "Patrol.java", "3");

        assertThat(Examples.count(world, FIRST, "Pyreal")).isGreaterThan(1_000);
    }

    @Test
    void theBuffBotServesTellsAndIgnoresChatter() throws Exception {
        var customer = world.connect();
        var me = customer.self().guid();
        int whole = world.object(me).orElseThrow().health();
        var answers = heardBy(customer, ChatHeard.Kind.TELL);
        world.schedule(
                Duration.ofSeconds(5),
                () ->
                        List.of("nice day", "help", " BUFF ")
                                .forEach(text -> customer.tell(SECOND, text)));
        world.schedule(
                Duration.ofSeconds(55),
                () -> {
                    world.setHealth(me, whole - 10);
                    customer.tell(SECOND, "heal");
                });

        Examples.run(world, "BuffBot.java", "1");

        assertThat(answers).containsExactly("Tell me one of: buff, heal", "All done.", "All done.");
        assertThat(customer.world().player().enchantments()).hasSize(2);
        assertThat(world.object(me).orElseThrow().health()).isEqualTo(whole);
    }

    @Test
    void theMuleListsWhatTheServerHasAndNoCellIsAFormula(@TempDir Path folder) throws Exception {
        var file = folder.resolve("things.csv");
        var text =
                new String(
                        PracticeWorld.class
                                .getResourceAsStream(
                                        "/org/ispar/practice/worldfile/practice-world.toml")
                                .readAllBytes(),
                        UTF_8);
        var worldFile =
                Files.writeString(
                        folder.resolve("world.toml"),
                        text.replace("name = \"Keepsake\"", "name = '=SUM(1,\"2\");@x'"));
        try (var odd = PracticeWorld.start(worldFile, 1)) {
            Examples.run(odd, "Mule.java", file.toString());

            var csv = Files.readString(file);
            var mule = Examples.named(odd, FIRST).guid();
            var own =
                    odd.objects().stream()
                            .filter(thing ->
                                    thing.wielder().or(thing::container).equals(Optional.of(mule)))
                            .toList();
            assertThat(own)
                    .hasSizeGreaterThan(10)
                    .allMatch(thing -> csv.contains(thing.guid().toString()));
            assertThat(csv)
                    .contains(
                            "\"Arrow\",\"Traveller\",250,250,0,",
                            "\"Bread\",\"Pack\",3,",
                            "\"Leather Boots\",\"equipped\",1,25,6,",
                            ",\"'=SUM(1,\"\"2\"\");'@x\",");
            assertThatThrownBy(() -> Examples.run(odd, "Mule.java", file.toString()))
                    .isInstanceOf(FileAlreadyExistsException.class);
        }
    }

    @Test
    void aMuleThatIsCutShortLeavesNoFile(@TempDir Path folder) throws Exception {
        try (var cut = PracticeWorld.start()) {
            var program = BotProgram.compile(Examples.file("Mule.java"));
            var launch =
                    new Launch(
                            ConnectOptions.practice(),
                            options -> {
                                var bot = cut.connect(options);
                                cut.schedule(Duration.ZERO, bot::close);
                                return bot;
                            });

            assertThatThrownBy(() ->
                            launch.call(() -> {
                                program.run(List.of(folder.resolve("things.csv").toString()));
                                return 0;
                            }))
                    .isInstanceOf(ActionException.class);
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static List<String> heardBy(Bot bot, ChatHeard.Kind kind) {
        var heard = new ArrayList<String>();
        bot.on(
                ChatHeard.class,
                chat -> {
                    if (chat.kind() == kind && !chat.isOwn()) {
                        heard.add(chat.text());
                    }
                });
        return heard;
    }
}
