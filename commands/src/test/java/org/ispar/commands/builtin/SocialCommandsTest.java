package org.ispar.commands.builtin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.core.terms.Attribute;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Event;
import org.ispar.world.events.ConfirmationAsked;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocialCommandsTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot ann = world.connect(ConnectOptions.practice().withAccount("ann"));
    private final Bot bob = world.connect(ConnectOptions.practice().withAccount("bob"));

    @Test
    void aTellFindsWhereItsNameEnds() {
        run(bob, "create-character Old Bob");
        var news = newsOf(bob);

        run(
                ann,
                "/t Old Bob, one, two",
                "tell \"Old Bob\" three, four",
                "tell Old Bob, five",
                "t \"Old Bob\", @six");
        run(bob, "tell Ann well, well", "tell Ann, hm", "r seven");

        assertThat(news)
                .containsExactly(
                        "Ann tells you, \"one, two\"",
                        "Ann tells you, \"three, four\"",
                        "Ann tells you, \"five\"",
                        "Ann tells you, \"@six\"",
                        "You tell Ann, \"well, well\"",
                        "You tell Ann, \"hm\"",
                        "You tell Ann, \"seven\"");
    }

    @Test
    void whatIsMeantForOneNameDoesNotReachItsFirstWord() {
        var news = newsOf(bob);

        assertThat(error(ann, "tell Nobody the Bold, secret"))
                .isEqualTo(
                        "Nobody the Bold is not in the world. If the name is only Nobody, put that in quotes.");
        run(bob, "create-character Old Bob");
        run(ann, "/t old bob no comma");

        assertThat(news).contains("Ann tells you, \"no comma\"");
    }

    @Test
    void aPasswordCommandGoesToNoChannel() {
        for (var command : List.of("/cg", "/e", "/f", "/ab", "/pr")) {
            assertThat(error(ann, command + " /passwd old hunter2"))
                    .doesNotContain("hunter2")
                    .contains("not sent");
        }
    }

    @Test
    void whatBeginsAsACommandIsNeverSaidAloud() {
        var news = newsOf(bob);

        for (var text :
                List.of(
                        "/ls",
                        "/ Tell Bob, secret",
                        "\u200B/allegiance boot Bob",
                        "/passwd old hunter2",
                        "*wave*/passwd old hunter2",
                        "*wave* /tell Bob, secret",
                        "//tell Bob, secret",
                        "\"/t Bob, hi\"")) {
            assertThat(error(ann, "say " + text)).startsWith("That begins as a command");
        }
        run(ann, "say /shrug", "say and/or /ls");

        assertThat(news).containsExactly("Ann says, \"/shrug\"", "Ann says, \"and/or /ls\"");
    }

    @Test
    void aSlipInAnAllegianceCommandShowsItsUsage() {
        for (var words :
                List.of(
                        "boots Bob",
                        "motd hello",
                        "ban Bob",
                        "officer clear Bob",
                        "lock on now",
                        "house guest",
                        "chat",
                        "br",
                        "ch gag")) {
            assertThat(error(ann, "/allegiance " + words)).startsWith("usage:");
        }
    }

    @Test
    void aTradeIsToldAsItGoes() {
        var news = newsOf(bob);

        run(ann, "trade bob", "trade offer guide", "trade accept");
        assertThat(run(bob, "trade"))
                .containsExactly(
                        "Trade with Ann",
                        "  You offer: nothing",
                        "  They offer: Newcomer's Guide (accepted)");
        run(bob, "trade accept", "trade close");

        assertThat(news)
                .containsSubsequence(
                        "You are trading with Ann.",
                        "Ann offers Newcomer's Guide.",
                        "Ann accepts the trade.",
                        "You accept the trade.",
                        "Nothing is on offer now.",
                        "The trade is over.");
    }

    @Test
    void invitationsAreAnsweredAndCompanyIsShown() {
        var news = newsOf(bob);
        bob.on(ConfirmationAsked.class, _ -> new Interpreter(bob, BuiltIns.topics()).run("yes"));

        run(
                ann,
                "fellowship create Good Pals",
                "fellowship recruit bob",
                "f onward",
                "fellowship open",
                "fellowship leader bob",
                "allegiance swear bob",
                "a hail",
                "chat patron liege");
        assertThat(run(ann, "fellowship")).hasSize(3).contains("Good Pals (open)");
        assertThat(run(ann, "allegiance")).anyMatch(line -> line.contains("Patron   Bob"));
        run(ann, "fellowship quit");

        assertThat(run(ann, "allegiance break bob")).containsExactly("You are in no allegiance.");
        assertThat(news)
                .containsSubsequence(
                        "Ann invites you to a fellowship. Join? (yes or no)",
                        "You are in the fellowship Good Pals.",
                        "[Fellowship] Ann says, \"onward\"",
                        "Bob leads the fellowship.",
                        "Ann leaves the fellowship.");
    }

    @Test
    void pagesCountFromOne() {
        run(
                ann,
                "add-page guide First words",
                "add-page guide Second",
                "write-page guide 4 Last words",
                "delete-page guide 3",
                "inscribe bow Mine");

        assertThat(run(ann, "read guide")).endsWith("Page 3, by Ann", "  Last words");
    }

    @Test
    void theSheetTakesNamesInAnyForm() {
        run(ann, "@grantxp 500");

        assertThat(run(ann, "raise STR 110"))
                .containsExactly("Strength is 71. You have 390 experience to spend.");
        assertThat(run(ann, "raise war magic 58").getFirst()).startsWith("War Magic is ");
        assertThat(run(ann, "option ignore-all-trade on"))
                .containsExactly("on   ignore-all-trade-requests");
        assertThat(error(ann, "option ignore on")).startsWith("'ignore' could be: ");
        assertThat(error(ann, "no")).isEqualTo("No question waits for an answer.");
        assertThat(error(ann, "send-action 0x5 123")).contains("pairs of hex digits");
    }

    @Test
    void aChangeToTheAccountEndsInTheWorld() {
        assertThat(error(ann, "create-character Bob")).isEqualTo("The name Bob is taken.");
        assertThat(ann.world().player().name()).isEqualTo("Ann");

        assertThat(run(ann, "create-character Mira as female mage"))
                .containsExactly("You are Mira.");
        assertThat(ann.world().player().attribute(Attribute.SELF).base()).isEqualTo(100);
        assertThat(run(ann, "delete-character Ann", "characters"))
                .containsExactly("Mira", "Ann (deleted)");
        assertThat(run(ann, "restore-character Ann", "characters")).containsExactly("Ann", "Mira");
        assertThat(ann.world().player().name()).isEqualTo("Mira");
    }

    @Test
    void aPasswordReachesNoEchoAndNoRecording(@TempDir Path folder) throws IOException {
        var file = folder.resolve("session.pcapng");
        try (var cat =
                world.connect(ConnectOptions.practice().withAccount("cat").withRecording(file))) {
            var console = new Interpreter(cat, BuiltIns.topics());
            for (var line :
                    List.of(
                            "@passwd old hunter2",
                            "/passwd old hunter2",
                            "/ passwd old hunter2",
                            "/s /passwd old hunter2",
                            "/t Ann, /passwd old hunter2",
                            "@passwd hunter2 " + "x".repeat(500),
                            "@passwd hunter2 " + "x".repeat(9000))) {
                var outcome = console.run(line);
                assertThat(outcome.command() + outcome.text())
                        .contains("passwd")
                        .doesNotContain("hunter2");
            }
        }

        assertThat(Files.readString(file, ISO_8859_1))
                .contains("@passwd ***")
                .doesNotContain("hunter2");
    }

    /** Runs lines that must all succeed, and gives the last one's text. */
    private List<String> run(Bot bot, String... lines) {
        var text = List.<String>of();
        for (var line : lines) {
            var outcome = new Interpreter(bot, BuiltIns.topics()).run(line);
            assertThat(outcome).isInstanceOf(Outcome.Done.class);
            text = outcome.text().stream().map(Line::text).toList();
            world.advance(Duration.ofSeconds(1));
        }
        return text;
    }

    private static String error(Bot bot, String line) {
        return ((Outcome.Failed) new Interpreter(bot, BuiltIns.topics()).run(line)).error();
    }

    private static List<String> newsOf(Bot bot) {
        var lines = new CopyOnWriteArrayList<String>();
        bot.on(
                Event.class,
                event ->
                        News.of(event)
                                .ifPresent(news ->
                                        news.text().forEach(line -> lines.add(line.text()))));
        return lines;
    }
}
