package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.time.Duration;
import org.ispar.client.Bot;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.Fellowship;
import org.junit.jupiter.api.Test;

class CompanyTest extends Pair {
    @Test
    void theLeadPassesOnWithItsRights() {
        formFellowship();
        assertThat(failure(IMPOSSIBLE, bob.disbandFellowship())).hasMessageContaining("leader");

        assertThat(ann.setFellowshipOpen(true).await().player().fellowship().orElseThrow().isOpen())
                .isTrue();
        ann.makeLeader(member(ann, "Bob")).await();
        world.advance(MOMENT);
        bob.dismiss(member(bob, "Ann")).await();
        world.advance(MOMENT);

        assertThat(ann.world().player().fellowship()).isEmpty();
        assertThat(bob.disbandFellowship().await().player().fellowship()).isEmpty();
    }

    @Test
    void aMemberTalksAndQuits() {
        formFellowship();
        var heard = heardBy(ann);

        failure(IMPOSSIBLE, bob.createFellowship("Another"));
        bob.say(ChatChannel.FELLOWSHIP, "Farewell").await();
        bob.quitFellowship().await();
        world.advance(MOMENT);

        assertThat(heard).contains("CHANNEL Bob: Farewell");
        assertThat(ann.world().player().fellowship().orElseThrow().members()).hasSize(1);
    }

    @Test
    void anInvitationEndsWhenItIsDeclinedOrIgnored() {
        ann.createFellowship("Pals").await();
        var declined = ann.recruit(seen(ann, "Bob"));
        assertThat(ann.say("Talk goes on meanwhile").succeeds()).isTrue();
        answer(bob, false);
        assertThat(failure(REFUSED, declined)).hasMessageContaining("declined");

        bob.setOption(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS, true).await();
        world.advance(MOMENT);
        assertThat(failure(REFUSED, ann.recruit(seen(ann, "Bob"))).error()).isPresent();
    }

    @Test
    void aQuestionThatExpiresIsAnsweredNoByItself() {
        ann.createFellowship("Pals").await();
        var invitation = ann.recruit(seen(ann, "Bob"));
        world.advance(MOMENT);
        var question = bob.world().player().confirmations().getFirst();
        long sent = bob.traffic().messagesSent();

        world.advance(Duration.ofSeconds(35));

        assertThat(bob.traffic().messagesSent()).isEqualTo(sent + 1);
        failure(REFUSED, invitation);
        assertThat(failure(IMPOSSIBLE, bob.answer(question, true)))
                .hasMessageContaining("no longer open");
    }

    @Test
    void anOathIsDeclinedSwornAndBroken() {
        assertThat(bob.queryAllegiance().await()).isEmpty();
        var declined = bob.swearAllegiance(seen(bob, "Ann"));
        answer(ann, false);
        assertThat(failure(REFUSED, declined)).hasMessageContaining("declined");

        var oath = bob.swearAllegiance(seen(bob, "Ann"));
        answer(ann, true);
        var patron = oath.await().player().allegiance().orElseThrow().patron().orElseThrow();
        var heard = heardBy(ann);
        bob.say(ChatRoom.ALLEGIANCE, "Hail").await();
        bob.say(ChatChannel.PATRON, "Liege").await();

        assertThat(ann.queryAllegiance().await().orElseThrow().vassals())
                .extracting(Allegiance.Member::name)
                .containsExactly("Bob");
        assertThat(ann.queryAllegiance("Bob").await().patron().orElseThrow().name())
                .isEqualTo("Ann");
        assertThat(heard).contains("ROOM Bob: Hail", "CHANNEL Bob: Liege");
        assertThat(bob.breakAllegiance(patron).await().player().allegiance()).isEmpty();
        assertThat(failure(REFUSED, bob.breakAllegiance(patron))).hasMessageContaining("neither");
    }

    private void formFellowship() {
        assertThat(ann.createFellowship("Pals").await().name()).isEqualTo("Pals");
        var invitation = ann.recruit(seen(ann, "Bob"));
        answer(bob, true);
        invitation.await();
        world.advance(MOMENT);
    }

    private static Fellowship.Member member(Bot bot, String name) {
        return bot.world().player().fellowship().orElseThrow().members().stream()
                .filter(member -> member.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
