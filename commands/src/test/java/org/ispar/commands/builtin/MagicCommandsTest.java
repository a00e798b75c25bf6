package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands for spells and components, typed in the practice world. */
class MagicCommandsTest {
    private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect();
    private final Interpreter interpreter = new Interpreter(bot, BuiltIns.topics());

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aSpellIsDescribedByItsFamilysName() {
        assertThat(text("spell flame bolt"))
                .contains("War Magic, level 1 of Flame Bolt", "Range: 30 m", "Element: Fire");
    }

    @Test
    void aCreatureIsKilledWithASpell() {
        world.placeAhead(bot, "Grey Wolf", 4);
        world.advance(Duration.ofSeconds(1));

        assertThat(text("can-see wolf")).isEqualTo("You have a clear line to Grey Wolf.");
        assertThat(text("kill wolf with frost")).startsWith("It leaves Corpse of Grey Wolf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Imperil Other I", "Heal Other I", "A spell that the files lack"})
    void aCreatureComesBeforeACarriedThingOfTheSameWord(String spell) {
        world.give(bot, "Rat Pelt", 1);
        world.advance(Duration.ofSeconds(1));

        assertThat(SpellLookup.target(bot.world(), bot.spell(spell), new Words("rat", "")).name())
                .isEqualTo("Field Rat");
    }

    @Test
    void theFilterTakesSchoolsAndLevels() {
        assertThat(text("spellbook-filter WAR 7 8"))
                .isEqualTo("The spellbook shows: War, Level 7, Level 8.");
        assertThat(text("spellbook-filter 1"))
                .isEqualTo("The spellbook shows: Creature, Item, Life, War, Level 1, Void.");
        assertThat(text("spellbook-filter all")).isEqualTo("The spellbook shows: every spell.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    forget-spell Heal Self I| type forget-spell Heal Self I now
                    forget-spell heal self now| No spell has the whole name
                    spellbook-filter fire| usage
                    components| the practice world needs none
                    @fillcomps gems| The types are scarabs, herbs, powders, potions, talismans, tapers, peas.
                    /fillcomps herb 0| The most to pay must be
                    /fillcomps PowderedGems 500| No shop is open
                    /fillcomps alchemicalsubstance| No shop is open
                    """)
    void whatCannotBeDoneSaysWhy(String line, String why) {
        int known = bot.spells().size();

        assertThat(interpreter.run(line))
                .isInstanceOfSatisfying(
                        Outcome.Failed.class, failed -> assertThat(failed.error()).contains(why));
        assertThat(bot.spells()).hasSize(known);
    }

    private String text(String line) {
        var outcome = interpreter.run(line);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return ((Outcome.Done) outcome)
                .text().stream().map(Line::text).collect(Collectors.joining("\n"));
    }
}
