package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.ispar.client.ActionException.Reason.CANCELLED;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.junit.jupiter.api.Test;

/** The steps that were recorded on the real world database, each with its right result. */
class RealOutcomesTest {
    private static final int KEN = 0x80000778;

    @Test
    void whatAceWouldConsumeForNothingIsNotUsed() {
        var ace = new RealContent("use-destroys");
        var bot = ace.at(3.6);
        int heard = ace.messagesHeard();

        for (int guid = 0x8000101E; guid <= 0x80001022; guid++) {
            failure(IMPOSSIBLE, bot.use(ace.thing(guid)));
        }

        ace.at(3.65);
        assertThat(ace.messagesHeard()).isEqualTo(heard);
    }

    @Test
    void aTinkeringEndsAfterItsQuestionAndAsTheServerSays() {
        var ace = new RealContent("crafting");

        var applied = ace.at(3.261).useOn(ace.thing(0x80001B3A), ace.thing(KEN));
        var question = applied.awaitQuestion().orElseThrow();
        ace.at(4.17);
        assertThat(applied.isDone()).isFalse();
        ace.bot.answer(question, true).await();
        assertThat(applied.await().object(new ObjectGuid(0x80001B3A))).isEmpty();

        var declined = ace.at(7.452).useOn(ace.thing(0x80001B3B), ace.thing(KEN));
        ace.bot.answer(declined.awaitQuestion().orElseThrow(), false).await();
        assertThat(failure(CANCELLED, declined)).contains("declined");

        assertThat(failure(REFUSED, ace.at(8.825).useOn(ace.thing(0x80001B3B), ace.thing(KEN))))
                .isEqualTo("The target item has been tinkered too many times already!");
        assertThat(failure(REFUSED, ace.at(9.107).useOn(ace.thing(0x80001B3B), ace.thing(KEN))))
                .contains("fails to apply", "destroyed");
    }

    @Test
    void usesAndRecipesEndAsTheyWent() {
        var ace = new RealContent("refusals");
        var bot = ace.at(9.98);
        var shafts = ace.thing(0x80001008);
        var arrowheads = ace.thing(0x80001007);

        assertThat(failure(IMPOSSIBLE, bot.use(ace.thing(0x80001006))))
                .contains("needs something to be used on");
        assertThat(failure(REFUSED, ace.at(10.009).use(ace.thing(0x8000100E))))
                .isEqualTo("Your summoning device does not have enough charges to function!");
        assertThat(failure(REFUSED, ace.at(10.055).useOn(ace.thing(0x8000100D), bot.self())))
                .isEqualTo("You have no items equipped that need mana.");
        assertThat(failure(REFUSED, ace.at(10.107).useOn(ace.thing(0x80001009), shafts)))
                .isEqualTo("You fail to make any deadly fire arrows.");
        assertThat(
                        ace.at(10.168)
                                .useOn(arrowheads, shafts)
                                .await()
                                .isCarried(new ObjectGuid(0x8000101B)))
                .isTrue();
        assertThat(failure(REFUSED, ace.at(10.264).useOn(arrowheads, shafts)))
                .isEqualTo("You fail to make any arrows.");
        ace.at(10.325).use(ace.thing(0x8000100F)).await();
        assertThat(
                        failure(
                                REFUSED,
                                ace.at(15.52).give(ace.thing(0x8000100A), ace.thing(0x80001013))))
                .isNotEmpty();
        assertThat(failure(IMPOSSIBLE, ace.at(23.03).use(ace.thing(0x80001001))))
                .contains("Wield it");
    }

    @Test
    void aBarredAttackAndAResistedSpellAreRefusedInTheServersWords() {
        var ace = new RealContent("refusals-2");

        var kill = ace.at(6.436).kill(ace.thing(0x50000001));
        assertThat(failure(REFUSED, kill)).containsIgnoringCase("player killer");
        ace.at(9);

        assertThat(failure(REFUSED, ace.at(59.369).cast(new SpellId(25), ace.thing(0x800022CA))))
                .isEqualTo("Dark Guardian resists your spell");
    }

    static String failure(Reason reason, Action<?> action) {
        var failure = catchThrowableOfType(ActionException.class, action::await);
        assertThat(failure).as("the failure").isNotNull();
        assertThat(failure.reason()).as(failure.getMessage()).isEqualTo(reason);
        return failure.getMessage();
    }
}
