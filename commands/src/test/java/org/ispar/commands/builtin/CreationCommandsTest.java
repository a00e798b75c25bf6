package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.text.Line;
import org.ispar.core.terms.Attribute;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CreationCommandsTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot ann = world.connect(ConnectOptions.practice().withAccount("ann"));
    private final Interpreter console = new Interpreter(ann, BuiltIns.topics());

    @Test
    void aChoiceThatContradictsAnotherIsNamed() {
        assertThat(error("preview-character Mira as mage, soldier"))
                .contains("profession is given twice");
        assertThat(error("preview-character Mira as focus 90, focus 10"))
                .contains("focus is given twice");
    }

    @Test
    void onlyWhatTheDatsHaveIsListed() {
        assertThat(run("creation"))
                .contains("Islander: male or female; 330 attribute points, 52 skill credits")
                .doesNotContainIgnoringCase("sho ");
        assertThat(run("creation aluvian female"))
                .contains("Soldier: strength 100", "Village", "Female looks")
                .doesNotContain("Male looks");
        assertThat(error("create-character Mira as viamontian"))
                .endsWith(
                        "There is: soldier, archer, mage, enchanter, male, female, islander, aluvian.");
    }

    @Test
    void choicesAreReadInAnyOrderAndSpelling() {
        assertThat(
                        run(
                                "preview-character Mira as Shirt Colour green,hair color 2, SKIN .9, female islander template mage, untrain life and war magic, specialise healing, focus 90, quickness 40, town vill,"))
                .contains(
                        "quickness 40, focus 90",
                        "specialized in Healing\n",
                        "shirt color 3 (dark green)",
                        "hair color 2 (black)",
                        "skin shade 0.90")
                .doesNotContain("Life Magic", "War Magic")
                .endsWith("town Village");
    }

    @Test
    void theListsExampleMakesACharacter() {
        var example =
                run("creation")
                        .lines()
                        .map(String::strip)
                        .filter(line -> line.startsWith("create-character"))
                        .findFirst()
                        .orElseThrow();

        assertThat(run(example)).isEqualTo("You are Mira.");
        assertThat(ann.world().player().attribute(Attribute.STRENGTH).base()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "create-character Mira as mage, hair|'hair' needs a value",
                "create-character Mira as mage, hair 7|The hair styles are 1 to 1, so there is no 7.",
                "create-character Mira as mage, strength 5|Strength must be a whole number from 10 to 100",
                "create-character Mira as mage, skin shade 2|A shade must be a number from 0 to 1",
                "create-character Mira as mage, town Yaraq|There is no starting town called 'Yaraq'. There is: Village.",
                "barber change hair color 2|No barber has offered to change your looks.",
                "barber change beard 2|'beard' is no part of the looks."
            })
    void aMistakeIsNamedAndCostsNoLogOff(String line, String words) {
        var start = ann.world().time();

        assertThat(error(line)).startsWith(words);
        assertThat(ann.world().time().minus(start)).isLessThan(Duration.ofSeconds(1));
    }

    private String run(String line) {
        var outcome = console.run(line);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return outcome.text().stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    private String error(String line) {
        return ((Outcome.Failed) console.run(line)).error();
    }
}
