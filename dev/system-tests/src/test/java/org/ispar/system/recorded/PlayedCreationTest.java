package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.client.LookPart.EYES;
import static org.ispar.client.LookPart.HAIR;
import static org.ispar.client.LookPart.HEADGEAR;
import static org.ispar.client.LookPart.MOUTH;
import static org.ispar.client.LookPart.NOSE;
import static org.ispar.client.LookPart.SHIRT;
import static org.ispar.client.LookPart.SKIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.CharacterPlan;
import org.ispar.client.ChosenLooks;
import org.ispar.client.NewCharacter;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Training;
import org.ispar.testdats.MadeUpHeritages;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recorded on ACE with {@link MadeUpHeritages} and made-up names. */
class PlayedCreationTest {
    @TempDir private static Path dats;

    @AutoClose
    private final PlayedSession ace =
            new PlayedSession("creation", options -> options.withDats(dats));

    private final Bot bot = ace.bot();

    @BeforeAll
    static void writeDats() throws IOException {
        MadeUpHeritages.writeTo(dats);
    }

    @Test
    void aCharacterIsWhatItsPlanSaidAndRefusalsNameTheirCause() {
        var mira =
                NewCharacter.named("Mira")
                        .with(Heritage.SHO)
                        .with(Gender.FEMALE)
                        .withTemplate("hedge witch")
                        .with(Skill.HEALING, Training.TRAINED)
                        .with(Skill.HEAVY_WEAPONS, Training.TRAINED)
                        .with(Skill.ARCANE_LORE, Training.SPECIALIZED)
                        .with(
                                ChosenLooks.NONE
                                        .withStyle(HAIR, 2)
                                        .withColor(HAIR, 2)
                                        .withShade(HAIR, 1)
                                        .withShade(SKIN, 0.9)
                                        .withStyle(EYES, 2)
                                        .withColor(EYES, 2)
                                        .withStyle(NOSE, 2)
                                        .withStyle(MOUTH, 2)
                                        .withStyle(HEADGEAR, 1)
                                        .withColor(HEADGEAR, MadeUpHeritages.GREEN)
                                        .withStyle(SHIRT, 2)
                                        .withColor(SHIRT, MadeUpHeritages.RED));
        play(mira);
        isAsPlanned(bot.creation().plan(mira));
        looksAsChosen(mira.looks());

        assertThatThrownBy(
                        bot.createCharacter(
                                        NewCharacter.named("Sky")
                                                .with(Heritage.EMPYREAN)
                                                .with(Gender.FEMALE))
                                ::await)
                .hasMessage(
                        "The server's rules don't allow such a character. Its DAT files must differ from these.");
        bot.enter("Mira").await();

        play(NewCharacter.named("Grub").with(Heritage.OLTHOI));
        assertThat(bot.world().player().get(IntProperty.HERITAGE_GROUP))
                .hasValue(Heritage.OLTHOI.value());
        assertThat(landblock()).isEqualTo(new LandblockId(0x40, 0x40));
        assertThatThrownBy(
                        bot.createCharacter(NewCharacter.named("Grab").with(Heritage.OLTHOI))
                                ::await)
                .hasMessage("The server doesn't allow Olthoi characters.");
    }

    private void play(NewCharacter character) {
        bot.createCharacter(character).await();
        bot.enter(character.name()).await();
        ace.next();
    }

    private void isAsPlanned(CharacterPlan plan) {
        var player = bot.world().player();
        assertThat(plan.attributes())
                .hasSize(6)
                .allSatisfy((attribute, value) ->
                        assertThat(player.attribute(attribute).base()).isEqualTo(value));
        assertThat(player.skills())
                .allSatisfy((skill, level) ->
                        assertThat(level.training())
                                .isEqualTo(plan.skills().getOrDefault(skill, Training.UNTRAINED)))
                .containsKeys(plan.skills().keySet().toArray(Skill[]::new));
        assertThat(player.get(IntProperty.AVAILABLE_SKILL_CREDITS))
                .isEqualTo(plan.skillCreditsLeft())
                .hasValue(4);
        assertThat(player.get(StringProperty.TEMPLATE)).contains("Hedge Witch");
        assertThat(plan.town()).contains("Reed Ford");
        assertThat(landblock()).isEqualTo(new LandblockId(0x30, 0x30));
    }

    /** A barber's offer shows what the server made of the face. */
    private void looksAsChosen(ChosenLooks chosen) {
        var offer = bot.world().player().barber().orElseThrow();
        assertThat(offer.head()).isEqualTo(MadeUpHeritages.head(2));
        assertThat(List.of(offer.skinPalette(), offer.hairPalette(), offer.eyesPalette()))
                .isEqualTo(Stream.of(4, 15, 22).map(MadeUpHeritages::palette).toList());
        assertThat(List.of(HAIR, EYES, NOSE, MOUTH))
                .allSatisfy(part ->
                        assertThat(bot.barber().looks().style(part)).isEqualTo(chosen.style(part)));
        assertThat(bot.world().equipment())
                .extracting(ClientObject::name)
                .containsExactlyInAnyOrder("Thing 118", "Thing 2589", "Thing 127", "Thing 115");
    }

    private LandblockId landblock() {
        return bot.world().position(bot.world().player().guid()).orElseThrow().cell().landblock();
    }
}
