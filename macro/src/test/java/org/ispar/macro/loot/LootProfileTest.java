package org.ispar.macro.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.ispar.macro.UtlText.KEEP;
import static org.ispar.macro.UtlText.LEAVE;
import static org.ispar.macro.UtlText.SALVAGE;
import static org.ispar.macro.UtlText.SELL;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.GameTables;
import org.ispar.core.terms.Material;
import org.ispar.macro.UtlText;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LootProfileTest {
    private static PracticeWorld world;
    private static Bot bot;
    private static ClientObject unseen;
    private static ClientObject axe;

    @BeforeAll
    static void carryAnAxe() {
        world = PracticeWorld.start();
        bot = world.connect();
        var given = world.give(bot, "Steel Axe", 1);
        world.advance(Duration.ofSeconds(1));
        unseen = bot.world().object(given).orElseThrow();
        axe = bot.appraise(unseen).await();
    }

    @AfterAll
    static void close() {
        world.close();
    }

    /** The axe is of steel (64) and workmanship 7, is worth 450, and does 28. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ':',
            textBlock =
                    """
                    1|^Steel|1 : 1|^steel|1
                    2|450|19 : 2|449|19
                    3|28|218103842 : 3|29|218103842
                    12|64|131 : 12|63|131
                    13|63|131 : 13|64|131
                    12|0|28 : 3|1|28
                    11|3|218103834 : 11|2|218103834
                    4|7,0|167772169 : 4|6.99|167772169
                    5|7E0|167772169 : 5|7,01|167772169
                    7|1 : 7|9
                    8|0 : 8|1
                    9999|false : 9999|true
                    9999|True : 6|0
                    10|1 : 10|29
                    1000|1|24 : 1000|1|1
                    1001|80 : 1001|102
                    1002|1 : 1002|2
                    1003|1 : 1003|0
                    1004|1|0|0 : 1004|24|0|0
                    2000|14 : 2000|29
                    2003|28|218103842 : 2003|28.5|218103842
                    2005|0|152 : 2005|0.01|152
                    2006|50 : 2006|80
                    2007|0 : 2007|1
                    2008|40|0.05|0 : 2008|40|0.1|0
                    1|Axe|1 : 9|.||0
                    1|Axe|1 : 4242|anything|at all
                    """)
    void eachRequirementHoldsJustAsFarAsItShould(String holding, String failing) {
        assertThat(
                        new UtlText()
                                .rule(SELL, failing)
                                .rule(KEEP, holding)
                                .profile()
                                .judge(bot, axe)
                                .rule()
                                .map(LootRule::index))
                .contains(1);
    }

    @Test
    void theFirstRuleDecidesEvenIfItLeaves() {
        var verdict = new UtlText().rule(4, "7|1").rule(KEEP).profile().judge(bot, axe);

        assertThat(verdict).hasToString("leave, by rule 0 (Rule 0)");
    }

    @Test
    void anAppraisalIsAskedForOnlyIfItCanChangeTheAction() {
        var armour = "3|100|28";

        assertThat(new UtlText().rule(KEEP, armour).profile().awaitsAppraisal(bot, unseen))
                .isTrue();
        assertThat(new UtlText().rule(KEEP, armour).profile().awaitsAppraisal(bot, axe)).isFalse();
        assertThat(
                        new UtlText()
                                .rule(KEEP, armour)
                                .rule(SELL, "7|1")
                                .profile()
                                .awaitsAppraisal(bot, unseen))
                .isTrue();
        assertThat(
                        new UtlText()
                                .rule(KEEP, armour)
                                .rule(KEEP, "7|1")
                                .profile()
                                .awaitsAppraisal(bot, unseen))
                .isFalse();
        assertThat(new UtlText().rule(KEEP, armour, "7|2").profile().awaitsAppraisal(bot, unseen))
                .isFalse();
        assertThat(new UtlText().rule(KEEP, "0|Epic").profile().awaitsAppraisal(bot, unseen))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"(.?)", "(a?\\|b?)", "(?:\\|)"})
    void aPatternThatNeverEndsCostsItsRuleAWarning(String group) {
        var pattern = "^.*" + group.repeat(60) + "!";
        var verdict =
                new UtlText()
                        .rule(KEEP, "1|" + pattern + "|1")
                        .rule(SALVAGE)
                        .profile()
                        .judge(bot, axe);

        assertThat(verdict.action()).isEqualTo(LootAction.SALVAGE);
        assertThat(verdict.warnings())
                .containsExactly(
                        "rule 0 (Rule 0) was passed over: a pattern in it backtracks without end");
    }

    @Test
    void aPatternThatCannotBeReadCostsOnlyItsRule() {
        var profile = new UtlText().rule(KEEP, "1|(?'x'Axe)|1").rule(SALVAGE).profile();

        assertThat(profile.warnings())
                .singleElement()
                .asString()
                .startsWith("test.utl:8: this is no regular expression");
        assertThat(profile.judge(bot, axe).action()).isEqualTo(LootAction.SALVAGE);
        assertThat(profile.judge(bot, axe).warnings())
                .containsExactly("rule 0 (Rule 0) was passed over: a pattern in it can't be read");
    }

    @Test
    void coloursComeFromThePalettesOfTheDatFiles() {
        var shirt =
                bot.world().equipment().stream()
                        .filter(Filters.named("shirt"))
                        .findFirst()
                        .orElseThrow();
        var range = bot.world().entities().entity(shirt.guid()).orElseThrow().palettes().getFirst();
        var profile =
                new UtlText()
                        .rule(SELL, "14|200|30|30|40|0.6")
                        .rule(LEAVE, "16|40|60|180|40|0,6|5")
                        .rule(
                                KEEP,
                                "15|40|60|180|40|0.6|Amuli Coat (Chest)",
                                "17|0|" + (range.palette().value() & 0xFFFFFF))
                        .profile();

        assertThat(profile.judge(bot, shirt).action()).isEqualTo(LootAction.KEEP);
        assertThat(profile.judge(bot.world(), GameTables.none(), shirt).warnings())
                .hasSize(2)
                .allMatch(warning -> warning.contains("--dats"));
    }

    @Test
    void takingStopsAtTheCountToKeep() {
        var chest = bot.world().nearest(Filters.named("oak chest")).orElseThrow();
        var profile =
                new UtlText().keepUpTo(1, "1|Cheese|1").keepUpTo(1_000, "1|Pyreal|1").profile();

        assertThat(bot.open(chest).await().stream().filter(profile.filter(bot)))
                .extracting(ClientObject::name)
                .containsExactly("Cheese");
        assertThat(profile.take(bot, chest).await())
                .extracting(ClientObject::name, ClientObject::stackSize)
                .containsExactly(tuple("Cheese", 1));
        assertThat(profile.take(bot, chest).await()).isEmpty();
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved(@TempDir Path folder) throws IOException {
        var clean =
                new UtlText().rule(KEEP, "4242|odd|lines", "1|é|1").rule(SELL, "5|1.5|29").text();
        var expected = words(LootProfile.parse("a", clean));

        for (var saved :
                List.of(
                        "\uFEFF" + clean,
                        clean.replace("\r\n", "\n"),
                        clean.strip(),
                        clean + "\r\n\r\n",
                        clean.replace("1.5", "1,5"),
                        clean.replace("\r\n9\r\n", "\r\n999\r\n"),
                        clean + "Other\r\n3\r\nx\r\n")) {
            assertThat(words(LootProfile.read(Files.writeString(folder.resolve("a.utl"), saved))))
                    .isEqualTo(expected);
        }
        assertThat(words(LootProfile.parse("a", "1\nOld\n0;3;5\n1.5\n29\n")).getFirst())
                .isEqualTo(expected.getLast());
        assertThatThrownBy(() ->
                        LootProfile.read(
                                Files.writeString(
                                        folder.resolve("a.utl"),
                                        clean,
                                        StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("a.utl:11: this is not UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            textBlock =
                    """
                    UTL/2/0 = a:2: this profile is of version 2
                    UTL/1/1/Name//0;1;7 = a:7: the file ends where a requirement's length should be
                    UTL/1/1/Name//0;1;7/3/x = a:8: an object class should be a whole number, not 'x'
                    UTL/1/999999 = a:3: the number of rules should be from 0 to 50000
                    UTL/1/0/Name//0;1 = a:5: the length of a block, after the 0 rules
                    1/CondAct/5 = a:1: this is a VTank meta
                    uTank2 NAV 1.2 = a:1: a loot profile's first line should be UTL
                    """)
    void aBadFileGetsItsLineAndCause(String lines, String message) {
        assertThatThrownBy(() -> LootProfile.parse("a", lines.replace('/', '\n')))
                .hasMessageStartingWith(message);
    }

    @Test
    void aGapBetweenRangesOfSalvageBelongsToTheOneBefore() throws IOException {
        var policy =
                LootProfile.parse(
                                "a",
                                "UTL\n1\n0\nSalvageCombine\n1\n1\n1-6; 7-8.5, 10\n1\n64\n1-10\n1\n64\n5000\n")
                        .salvage();

        assertThat(
                        Stream.of(1.0, 6.9, 7.0, 9.9, 10.0)
                                .map(work -> policy.rangeOf(Material.IRON, work)))
                .containsExactly(1, 1, 2, 2, 3);
        assertThat(policy.rangeOf(Material.STEEL, 1)).isEqualTo(policy.rangeOf(Material.STEEL, 10));
        assertThat(policy.leastValue(Material.STEEL)).hasValue(5000);
    }

    private static List<String> words(LootProfile profile) {
        return profile.rules().stream()
                .map(rule -> rule.actionInWords() + rule.conditions())
                .toList();
    }
}
