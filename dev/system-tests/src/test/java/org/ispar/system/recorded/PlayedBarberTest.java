package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.client.LookPart.EYES;
import static org.ispar.client.LookPart.HAIR;
import static org.ispar.client.LookPart.MOUTH;
import static org.ispar.client.LookPart.NOSE;
import static org.ispar.client.LookPart.SHIRT;
import static org.ispar.client.LookPart.SKIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import org.ispar.client.ActionException;
import org.ispar.client.ChosenLooks;
import org.ispar.client.NewCharacter;
import org.ispar.client.abilities.Barber;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.testdats.MadeUpHeritages;
import org.ispar.world.events.BarberChanged;
import org.ispar.world.player.BarberOffer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Recorded on ACE with {@link MadeUpHeritages} and made-up names. Each offer came from
 * {@code @barbershop}.
 */
class PlayedBarberTest {
    private static final ChosenLooks BALD =
            ChosenLooks.NONE
                    .withStyle(HAIR, 3)
                    .withColor(HAIR, 2)
                    .withShade(SKIN, 0)
                    .withStyle(EYES, 2)
                    .withTrait(false);

    @TempDir private static Path dats;

    @AutoClose
    private final PlayedSession ace =
            new PlayedSession("barber", options -> options.withDats(dats));

    private final Barber barber = ace.next().barber();

    @BeforeAll
    static void writeDats() throws IOException {
        MadeUpHeritages.writeTo(dats);
    }

    @Test
    void whatIsChosenChangesAndTheRestStays() {
        var offers = new ArrayList<Boolean>();
        ace.bot().on(BarberChanged.class, change -> offers.add(change.offer().isPresent()));
        var before = barber.looks();
        assertThat(offer().setup()).isEqualTo(MadeUpHeritages.CROWNED);

        assertThat(barber.finish(BALD).await().player().barber()).isEmpty();

        ace.next();
        assertThat(offers).containsExactly(false, true);
        assertThat(offer().head()).isEqualTo(MadeUpHeritages.head(3));
        assertThat(offer().setup()).isNotEqualTo(MadeUpHeritages.CROWNED);
        // A shade comes back as the middle of its palette's share.
        assertThat(barber.looks())
                .isEqualTo(before.with(BALD).withShade(SKIN, 0.125).withShade(HAIR, 0.5 / 3));
    }

    @Test
    void looksThatTheServerWouldRejectDoNotUseUpTheOffer() {
        assertThatThrownBy(barber.finish(ChosenLooks.NONE.withStyle(HAIR, 5))::await)
                .hasMessage("The hair styles are 1 to 4, so there is no 5.");
        assertThatThrownBy(barber.finish(ChosenLooks.NONE.withStyle(HAIR, 4))::await)
                .hasMessageContaining("shares its head with style 1");
        assertThatThrownBy(barber.finish(ChosenLooks.NONE.withStyle(SHIRT, 1))::await)
                .hasMessage("There is no shirt style to choose.");

        assertThat(ace.bot().world().player().barber()).isPresent();
    }

    @Test
    void silenceIsARefusalAndEachHeritageHasItsOwnRequest() {
        barber.finish(BALD).await();
        ace.next();
        assertThatThrownBy(barber.finish(ChosenLooks.NONE.withStyle(NOSE, 3))::await)
                .isInstanceOfSatisfying(
                        ActionException.class,
                        refusal ->
                                assertThat(refusal.reason())
                                        .isEqualTo(ActionException.Reason.REFUSED));
        ace.next();
        barber.finish(ChosenLooks.NONE.withTrait(true)).await();
        assertThatThrownBy(barber.finish(BALD)::await)
                .hasMessage("No barber has offered to change your looks.");

        play(
                NewCharacter.named("Tin")
                        .with(Heritage.GEARKNIGHT)
                        .with(ChosenLooks.NONE.withStyle(HAIR, 2)));
        assertThat(barber.choices().orElseThrow().styles(HAIR)).isEmpty();
        barber.finish(ChosenLooks.NONE.withStyle(MOUTH, 2)).await();

        play(
                NewCharacter.named("Sky")
                        .with(Heritage.EMPYREAN)
                        .with(Gender.FEMALE)
                        .withTemplate("Hedge Witch")
                        .with(Skill.LIFE_MAGIC, Training.UNTRAINED));
        assertThat(barber.looks().trait()).contains(true);
        barber.finish(ChosenLooks.NONE.withTrait(false)).await();
        assertThat(ace.next().barber().looks().trait()).contains(false);
    }

    private void play(NewCharacter character) {
        ace.bot().createCharacter(character).await();
        ace.bot().enter(character.name()).await();
        ace.next();
    }

    private BarberOffer offer() {
        return ace.bot().world().player().barber().orElseThrow();
    }
}
