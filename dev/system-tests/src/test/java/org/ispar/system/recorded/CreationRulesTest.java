package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ispar.client.LookPart.HAIR;
import static org.ispar.client.LookPart.HEADGEAR;
import static org.ispar.client.LookPart.SHIRT;
import static org.ispar.client.LookPart.SKIN;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.ChosenLooks;
import org.ispar.client.HeritageChoices;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.client.creation.CreationChoices;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.fixtures.TestData;
import org.ispar.testdats.MadeUpHeritages;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CreationRulesTest {
    private static final NewCharacter MIRA = NewCharacter.named("Mira");
    private static final NewCharacter SOLDIER = MIRA.with(Profession.SOLDIER);

    @TempDir private static Path dats;

    private final CharacterCreation creation = creation(dats);

    @BeforeAll
    static void writeDats() throws IOException {
        MadeUpHeritages.writeTo(dats);
    }

    static Stream<Arguments> brokenRules() {
        var looks = ChosenLooks.NONE;
        return Stream.of(
                arguments(
                        MIRA.with(Heritage.LUGIAN),
                        "no heritage lugian. They have: Uplander, Reed Folk, Duskborn"),
                arguments(
                        MIRA.with(Heritage.GEARKNIGHT).with(Gender.FEMALE),
                        "no gender female. It has: male."),
                arguments(
                        MIRA.with(Heritage.SHO).with(Gender.FEMALE),
                        "add up to 330, and the Reed Folk heritage has 300"),
                arguments(
                        MIRA.withTemplate("Rover"),
                        "no template 'Rover'. It has: Blank, Hedge Witch."),
                arguments(MIRA.withTemplate("Blank"), "270 attribute points are left"),
                arguments(MIRA.with(Skill.HEALING, Training.TRAINED), "start from a profession"),
                arguments(SOLDIER.with(Attribute.STRENGTH, 90), "10 attribute points are left"),
                arguments(
                        SOLDIER.with(Attribute.STRENGTH, 101).with(Attribute.ENDURANCE, 59),
                        "strength can't be 101"),
                arguments(
                        SOLDIER.with(Attribute.FOCUS, 9).with(Attribute.SELF, 11),
                        "focus can't be 9"),
                arguments(
                        SOLDIER.with(Skill.LIFE_MAGIC, Training.TRAINED),
                        "cost 54 credits, and the Uplander heritage has 52: Melee Defense 20, Arcane Lore 4"),
                arguments(
                        SOLDIER.with(Skill.COOKING, Training.TRAINED),
                        "don't offer a new character the skill cooking"),
                arguments(
                        SOLDIER.with(Skill.ITEM_TINKERING, Training.SPECIALIZED),
                        "Item Tinkering can't be specialized"),
                arguments(SOLDIER.with(Skill.RUN, Training.UNTRAINED), "Run is free"),
                arguments(
                        SOLDIER.with(Skill.RUN, Training.INACTIVE),
                        "untrained, trained or specialized"),
                arguments(
                        SOLDIER.with(Heritage.OLTHOI),
                        "The server sets the attributes and skills of the Burrower"),
                arguments(
                        MIRA.withTown("Burrow"),
                        "no starting town 'Burrow'. It has: Hill House, Reed Ford."),
                arguments(MIRA.with(looks.withStyle(HAIR, 0)), "hair styles are 1 to 4"),
                arguments(MIRA.with(looks.withColor(HAIR, 3)), "There is: 1 (brown), 2 (black)."),
                arguments(
                        MIRA.with(looks.withColor(SHIRT, MadeUpHeritages.GREEN)),
                        "There is: 2 (blue), 14 (red)."),
                arguments(
                        MIRA.with(looks.withColor(HEADGEAR, MadeUpHeritages.RED)),
                        "no headgear colour"),
                arguments(MIRA.with(looks.withShade(SKIN, Double.NaN)), "A shade is from 0 to 1"),
                arguments(
                        MIRA.with(Heritage.GEARKNIGHT).with(looks.withStyle(SHIRT, 1)),
                        "no shirt style"),
                arguments(
                        MIRA.with(Heritage.EMPYREAN).with(looks.withTrait(false)),
                        "Only a barber"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void brokenRules(NewCharacter character, String words) {
        assertThat(creation.plan(character).problems()).singleElement().asString().contains(words);
    }

    @Test
    void pointsMayBeLeftByGivingAllSixAttributes() {
        var character = MIRA;
        for (var attribute : creation.plan(MIRA).attributes().keySet()) {
            character = character.with(attribute, 50);
        }
        var plan = creation.plan(character);

        assertThat(plan.problems()).isEmpty();
        assertThat(plan.attributePointsLeft()).hasValue(30);
        assertThat(plan.skills()).containsOnlyKeys(Skill.RUN, Skill.JUMP);
    }

    @Test
    void aGarmentGetsAColourThatItComesIn() {
        var plan = creation.plan(MIRA.with(ChosenLooks.NONE.withStyle(SHIRT, 2)));

        assertThat(plan.problems()).isEmpty();
        assertThat(plan.looks().color(SHIRT)).hasValue(MadeUpHeritages.GREEN);
    }

    @Test
    void anotherProgramsTableIsOfferedAsItIs() {
        var other = creation(TestData.dat(""));
        var uplander = other.heritages().getFirst();

        assertThat(other.heritages())
                .extracting(HeritageChoices::name, HeritageChoices::skillCredits)
                .containsExactly(tuple("Uplander", 51), tuple("Fenfolk", 52));
        assertThat(uplander.towns()).containsExactly("Hill House", "Cellars");
        assertThat(uplander.templates().getFirst().skills())
                .containsEntry(Skill.HEAVY_WEAPONS, Training.SPECIALIZED);
        assertThat(uplander.looks(Gender.MALE).orElseThrow().parts()).doesNotContain(HEADGEAR);
        assertThat(uplander.looks(Gender.FEMALE).orElseThrow().styles(HEADGEAR))
                .singleElement()
                .satisfies(cap -> assertThat(cap.name()).contains("Cap"));
        assertThat(
                        other.plan(
                                        MIRA.with(Heritage.GHARUNDIM)
                                                .withTemplate("rover")
                                                .withTown("cellars"))
                                .problems())
                .isEmpty();
    }

    @Test
    void withoutDatsNothingIsChosenThatAServersTableMayLack() {
        var blind = new CreationChoices(Optional.empty());

        assertThat(blind.heritages()).isEmpty();
        assertThat(
                        blind.plan(SOLDIER.with(Heritage.SHO).with(Skill.COOKING, Training.TRAINED))
                                .problems())
                .isEmpty();
        assertThat(
                        blind.plan(
                                        MIRA.with(Heritage.OLTHOI)
                                                .withTemplate("Blank")
                                                .withTown("Yaraq")
                                                .with(ChosenLooks.NONE.withStyle(HAIR, 2)))
                                .problems())
                .hasSize(4)
                .allMatch(problem -> problem.contains("--dats"));
    }

    private static CharacterCreation creation(Path folder) {
        return new CreationChoices(Optional.of(GameFiles.open(folder, _ -> {})));
    }
}
