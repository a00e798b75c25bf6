package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Completion;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.text.Line;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The commands for things, fights, spells and shops, typed in the practice world. */
class BodyCommandsTest {
    private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect();
    private final Interpreter interpreter = new Interpreter(bot, BuiltIns.topics());

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void thingsAreSelectedAndAppraised() {
        assertThat(text("select rat")).isEqualTo("Selected: Field Rat (monster, 100% health)");
        assertThat(result("appraise").get("name").asString()).isEqualTo("Field Rat");
        assertThat(text("appraise sword")).contains("Bronze Sword", "Damage", "Material");
        assertThat(result("appraise sword").at("/appraisal/weapon/damage").asInt()).isPositive();
        assertThat(text("deselect")).isEqualTo("Nothing is selected.");
    }

    @Test
    void oneNameMayStandForTwoStacks() {
        assertThat(result("split apple 5").get("stackSize").asInt()).isEqualTo(5);
        assertThat(text("merge apple into apple")).isEqualTo("The stack is now Apple x12.");
        assertThat(text("drop apple 2")).isEqualTo("You drop Apple x2.");
        assertThat(text("get apple")).isEqualTo("You pick up Apple x2.");
    }

    @Test
    void thingsAreMovedWornAndGiven() {
        var friend = world.connect().self();

        assertThat(text("put wand in pack")).isEqualTo("You put Ash Wand in Pack.");
        assertThat(text("put wand in me at 2")).isEqualTo("You put Ash Wand in your main pack.");
        assertThat(text("wield bow")).isEqualTo("You wield Yew Bow.");
        assertThat(text("unwield boots")).isEqualTo("You put away Leather Boots.");
        assertThat(text("shortcut 9 boots")).isEqualTo("Slot 9 holds Leather Boots.");
        assertThat(result("use-shortcut 9").has("wielder")).isTrue();
        assertThat(text("remove-shortcut 9")).isEqualTo("Slot 9 is empty.");
        assertThat(result("give apple 3 to " + friend.name()).get("count").asInt()).isEqualTo(3);
        assertThat(text("salvage sword")).contains("Salvage");
    }

    @Test
    void aRatIsKilledAndLooted() {
        assertThat(result("kill rat low 100%").get("name").asString())
                .isEqualTo("Corpse of Field Rat");
        assertThat(result("open corpse")).hasSize(2);
        assertThat(text("close")).isEqualTo("You close Corpse of Field Rat.");
        assertThat(text("loot corpse")).contains("Rat Pelt", "Pyreal x8");
        assertThat(text("attack rat")).isEqualTo("Field Rat is no more.");
        assertThat(result("mode peace").asString()).isEqualTo("peace");
    }

    @ParameterizedTest
    @CsvSource({
        "cast fl, Flame Bolt I",
        "cast heal self on fi, Field Rat",
        "drop b, Bread|Brass Key|Bronze Sword",
        "sell bow to t, Torvald the Smith",
        "mode me, melee",
        "recall mar, marketplace",
        "/lifes, lifestone"
    })
    void tabOffersWhatTheCommandTakes(String line, String offered) {
        assertThat(Completion.of(interpreter, line).candidates())
                .containsExactlyInAnyOrder(offered.split("\\|"));
    }

    @Test
    void helpFitsAScreenAndHasTopics() {
        assertThat(text("help").lines()).hasSizeLessThan(30).allMatch(line -> line.length() <= 80);
        assertThat(text("help fighting")).contains("kill X").doesNotContain("cast SPELL");
        assertThat(text("help /ls")).contains("lifestone");
    }

    @Test
    void countsAndQuotesAreTakenAsPeopleTypeThem() {
        assertThat(text("drop 2 apple")).isEqualTo("You drop Apple x2.");
        assertThat(text("drop pyreal 1,000")).isEqualTo("You drop Pyreal x1000.");
        assertThat(text("drop “Newcomer’s Guide”")).contains("Newcomer's Guide");
    }

    @Test
    void aShortcutNeverDestroysOnAGuess() {
        world.give(bot, "Steel Axe", 1);
        text("salvage axe");
        text("shortcut 3 salvage");
        world.give(bot, "Iron Dagger", 1);
        text("select dag");

        assertThat(interpreter.run("use-shortcut 3").text().toString())
                .contains("may destroy the selected Iron Dagger");
        assertThat(interpreter.run("shortcut 5 potion").text().toString())
                .contains("fits different things");
    }

    @Test
    void aFileOfCommandsRunsUntilOneFails(@TempDir Path folder) throws IOException {
        var file = folder.resolve("my chores.txt");
        Files.writeString(
                file, "\uFEFF# chores\r\n/drop bow\r\n@loadfile " + file + "\r\ndrop wand\r\n");

        assertThat(interpreter.run("@loadfile " + file).text().toString())
                .contains("my chores.txt:3", "can't load another");
        assertThat(text("inventory")).contains("Ash Wand").doesNotContain("Yew Bow");
    }

    @Test
    void lootSaysWhatItLeft() {
        var chest = world.placeAhead(bot, "Oak Chest", 1);
        text("put bow in " + chest);
        text("split apple 4 into " + chest);
        while (bot.inventory().size() < bot.self().itemCapacity() + 25) {
            world.give(bot, "Old Bone", 1);
        }

        assertThat(text("loot " + chest))
                .contains("Apple x4", "You leave", "No pack has room for the Yew Bow.");
    }

    @Test
    void spellsGoByPartOfANameOrByNumber() {
        assertThat(result("spells bolt")).hasSize(3);
        assertThat(text("cast strength self")).isEqualTo("You cast Strength Self I.");
        assertThat(text("cast strength self 1")).isEqualTo("You cast Strength Self I.");
        assertThat(result("cast 27 on rat").get("name").asString()).isEqualTo("Flame Bolt I");
        assertThat(text("enchantments")).contains("Strength Self I");
        assertThat(text("spell-bar 5 add heal self")).contains("Heal Self I");
        assertThat(result("spell-bar 5 remove 6")).isEmpty();
    }

    @Test
    void aShopIsOpenedByBuyingOrSelling() {
        assertThat(result("buy bread 3 from mara").at("/0/stackSize").asInt())
                .as("with the three that were carried")
                .isEqualTo(6);
        assertThat(text("appraise healing kit")).contains("Uses");
        assertThat(result("sell bow to torvald").get("pyreals").asInt()).isPositive();
        assertThat(text("shop torvald")).contains("Yew Bow (1 left)");
    }

    @Test
    void aPortalIsTakenAndARecallLeadsBack() {
        text("use portal to the outpost");

        assertThat(result("recall").get("cell").asString()).startsWith("0xA9B4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
                    split apple            | usage: split X N
                    split apple 0          | from 1 to
                    drop apple -1          | from 1 to
                    put wand               | usage: put X in Y
                    get keepsake           | already
                    shortcut 18 apple      | from 0 to 17
                    kill rat 150%          | from 0% to 100%
                    kill                   | usage: kill X
                    mode angry             | usage: mode
                    cast fireball          | no spell called 'fireball'
                    cast flame bolt        | needs a target
                    buy unicorn from mara  | sells nothing called 'unicorn'
                    sell barrel to mara    | don't have
                    open apple             | can't be opened
                    wield bow on left      | either side
                    recall moon            | lifestone, marketplace
                    die                    | die now
                    """)
    void aMistakeIsNamed(String line, String words) {
        assertThat(interpreter.run(line))
                .isInstanceOfSatisfying(
                        Outcome.Failed.class, failed -> assertThat(failed.error()).contains(words));
    }

    private String text(String line) {
        return done(line).text().stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    private JsonNode result(String line) {
        return TestData.json(JsonLines.text(done(line).reply().json()));
    }

    private Outcome.Done done(String line) {
        var outcome = interpreter.run(line);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return (Outcome.Done) outcome;
    }
}
