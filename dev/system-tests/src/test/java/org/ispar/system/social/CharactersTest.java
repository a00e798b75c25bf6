package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.util.List;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.junit.jupiter.api.Test;

class CharactersTest extends Pair {
    @Test
    void aNewCharacterCanBePlayed() {
        assertThat(
                        ann.createCharacter(
                                        NewCharacter.named(" Mira the Wise ")
                                                .with(Gender.FEMALE)
                                                .with(Profession.MAGE))
                                .await()
                                .isInWorld())
                .isFalse();

        assertThat(ann.enter("mira the wise").await().player().attribute(Attribute.FOCUS).base())
                .isEqualTo(100);
        assertThat(failure(REFUSED, ann.createCharacter("Bob")))
                .hasMessage("The name Bob is taken.");
    }

    @Test
    void whatIsImpossibleCostsNoLogOff() {
        for (var name : List.of("", "+Admin", "@home", "Ann", "Two\nLines", "x".repeat(33))) {
            failure(IMPOSSIBLE, ann.createCharacter(name));
        }
        failure(IMPOSSIBLE, ann.createCharacter(NewCharacter.named("Grub").with(Heritage.OLTHOI)));
        failure(IMPOSSIBLE, ann.deleteCharacter("An"));
        failure(IMPOSSIBLE, ann.restoreCharacter("Ann"));

        assertThat(ann.world().isInWorld()).isTrue();
    }

    @Test
    void aRestoredCharacterKeepsItsSlot() {
        ann.createCharacter("Second").await();
        ann.deleteCharacter("Ann").await();
        assertThat(ann.deletedCharacters()).containsExactly("Ann");
        ann.restoreCharacter("Ann").await();

        ann.deleteCharacter("Second").await();

        assertThat(ann.characters()).containsExactly("Ann");
        assertThat(ann.deletedCharacters()).containsExactly("Second");
    }

    @Test
    void experienceIsSpentInAnyAmount() {
        ann.serverCommand("@grantxp 300").await();

        assertThat(ann.raise(Attribute.STRENGTH, 100).await().ranks()).isZero();
        assertThat(ann.raise(Attribute.STRENGTH, 10).await().ranks()).isEqualTo(1);
        assertThat(ann.raise(Vital.HEALTH, 73).await().ranks()).isEqualTo(1);
        assertThat(ann.raise(Skill.RUN, 58).await().ranks()).isEqualTo(1);
        assertThat(failure(IMPOSSIBLE, ann.raise(Skill.RUN, 60)))
                .hasMessage("That takes 60 experience, and you have 59.");
        failure(IMPOSSIBLE, ann.raise(Skill.RUN, 0));
        failure(IMPOSSIBLE, ann.raise(Skill.LOCKPICK, 1));
    }

    @Test
    void aRequestThatTheServerDropsIsRefusedLongBeforeItsTimeout() {
        ann.serverCommand("@grantxp 300").await();
        var start = ann.world().time();

        failure(REFUSED, ann.raise(Attribute.of(9), 10));

        assertThat(ann.world().time().minus(start)).isLessThan(MOMENT);
    }

    @Test
    void trainingNeedsCredits() {
        assertThat(failure(IMPOSSIBLE, ann.train(Skill.LOCKPICK)))
                .hasMessage("That takes 6 skill credits, and you have 0.");
        assertThat(failure(IMPOSSIBLE, ann.train(Skill.RUN))).hasMessageContaining("already");
        assertThat(failure(REFUSED, ann.train(Skill.MAGIC_DEFENSE)))
                .hasMessageStartingWith("Failed to train");
    }
}
