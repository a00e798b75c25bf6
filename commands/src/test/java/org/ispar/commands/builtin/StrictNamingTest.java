package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Commands that give away, spend or destroy never guess what a name means. */
class StrictNamingTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect();
    private final Interpreter console = new Interpreter(bot, BuiltIns.topics());

    @Test
    void aPartOfAWordIsRefused() {
        var garnet = world.give(bot, "Garnet", 1);

        assertRefused(
                garnet.toString(),
                "salvage net",
                "drop net",
                "give net to crier",
                "sell net to mara",
                "trade offer net",
                "put net in oak chest",
                "use net",
                "use net on bow",
                "use apple on arnet",
                "inscribe net");
        assertRefused(
                "only part of a word",
                "use app",
                "split app 2 into oak chest",
                "put garnet in oak ch",
                "give garnet to cri",
                "sell garnet to mar",
                "buy read from mara",
                "delete-page gui 1",
                "write-page gui 1 gone");
        run("salvage garnet");
        assertThat(world.object(garnet)).isEmpty();
    }

    @Test
    void aPluralNamesTheThingUnlessSomethingElseIsSoCalled() {
        var before = apples();

        run("buy 2 apples from mara");
        run("drop 1 APPLES");

        assertThat(apples()).isEqualTo(before + 1);
        assertRefused("Nothing here is called", "drop apps");
    }

    @Test
    void aPluralNamesNoPersonAndNoWordThatOnlyDescribesAThing() {
        assertRefused(
                "Nothing here is called",
                "drop healings",
                "give apple to criers",
                "sell apple to maras");
    }

    @Test
    void differentThingsThatTieAreListed() {
        var axe = world.give(bot, "Steel Axe", 1);
        var helmet = world.give(bot, "Steel Helmet", 1);
        world.give(bot, "Mana Potion", 1);
        world.give(bot, "Stamina Potion", 1);

        assertRefused("Steel Axe  " + axe + "  workmanship", "salvage steel", "drop steel");
        assertRefused("Steel Helmet  " + helmet, "sell steel to torvald", "use apple on steel");
        assertRefused("fits different things", "use potion", "buy potion from mara");
        run("salvage " + helmet);
        assertThat(world.object(axe)).isPresent();
    }

    @Test
    void twoThingsOfOneNameTieOnceTheyDiffer() {
        var used = world.give(bot, "Healing Kit", 1);
        var fresh = world.give(bot, "Healing Kit", 1);
        world.setHealth(bot.self().guid(), 5);
        run("use " + used + " on me");

        assertRefused(fresh.toString(), "drop healing kit");
    }

    @Test
    void ofStacksThatAreAlikeTheSmallestThatHasEnoughGoes() {
        run("split apple 2");
        run("appraise apple");

        run("drop apple 3");
        run("drop apple");

        assertThat(bot.world().inventory())
                .filteredOn(Filters.named("Apple"))
                .singleElement()
                .satisfies(left -> assertThat(left.stackSize()).isEqualTo(7));
    }

    @Test
    void whatIsWornNeedsItsWholeNameAndGoesAfterItsSpare() {
        run("wield sword");
        var held =
                bot.world().equipment().stream()
                        .filter(Filters.named("Sword"))
                        .findAny()
                        .orElseThrow();

        assertRefused("worn or wielded", "sell sword to torvald", "drop sword", "salvage sword");
        var spare = world.give(bot, "Bronze Sword", 1);
        run("salvage bronze sword");
        assertThat(world.object(spare)).isEmpty();
        run("drop bronze sword");
        assertThat(bot.world().isCarried(held.guid())).isFalse();
    }

    @Test
    void aPlayerNeedsTheWholeName() {
        var bobsled = world.connect(ConnectOptions.practice().withAccount("bobsled"));
        var bob = world.connect(ConnectOptions.practice().withAccount("other"));
        assertThat(new Interpreter(bob, BuiltIns.topics()).run("create-character Old Tom"))
                .isInstanceOf(Outcome.Done.class);

        assertRefused(bobsled.self().guid().toString(), "give pyreal to Bob");
        assertRefused(
                "part of a player's name",
                "give pyreal to Tom",
                "trade Tom",
                "trade open Tom",
                "fellowship recruit Tom",
                "allegiance swear Tom",
                "use apple on Tom");
        run("fellowship create Pals");
        assertRefused("no member called", "fellowship leader " + bot.self().name().substring(1));
        run("give pyreal 1 to old tom");
    }

    private void assertRefused(String reason, String... lines) {
        var before = bot.world().inventory();
        for (var line : lines) {
            assertThat(console.run(line))
                    .as(line)
                    .isInstanceOfSatisfying(
                            Outcome.Failed.class,
                            failed -> assertThat(failed.error()).as(line).contains(reason));
        }
        assertThat(bot.world().inventory()).isEqualTo(before);
    }

    private void run(String line) {
        assertThat(console.run(line)).as(line).isInstanceOf(Outcome.Done.class);
    }

    private int apples() {
        return bot.inventory().stream()
                .filter(Filters.named("Apple"))
                .mapToInt(ClientObject::stackSize)
                .sum();
    }
}
