package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.REFUSED;
import static org.ispar.client.ActionException.Reason.TIMED_OUT;

import java.time.Duration;
import java.util.HexFormat;
import org.ispar.core.value.Bytes;
import org.junit.jupiter.api.Test;

/** Nothing on the wire says whose an answer is. None may be credited to another action. */
class WhoseAnswerTest extends PracticePlay {
    @Test
    void aCancelledTellsEchoIsNotTakenForTheNextTells() {
        world.setRoundTrip(Duration.ofMillis(200));
        var first = bot.tell(bot.self().name(), "Hello");
        bot.sleep(Duration.ofMillis(20));
        first.cancel();

        assertThat(failure(REFUSED, bot.tell("Nobody", "Hello"))).contains("not in the world");
    }

    @Test
    void aPurchaseThatTimedOutIsNotTakenForTheNextSale() {
        var shop = bot.openShop(nearest("Torvald")).await();
        var dagger =
                shop.wares().stream()
                        .filter(ware -> ware.item().name().equals("Iron Dagger"))
                        .findFirst()
                        .orElseThrow();
        world.setLoss(0);
        world.blackOut(Duration.ofSeconds(45));

        failure(TIMED_OUT, bot.buy(dagger, 1));

        failure(REFUSED, bot.sell(carried("Keepsake")));
        assertThat(carried("Iron Dagger").stackSize()).isOne();
    }

    @Test
    void aTellToNobodyDoesNotRefuseASpell() {
        var spell = bot.cast("Strength Self I");
        while (!spell.isDone()) {
            failure(REFUSED, bot.tell("Nobody", "Hello"));
        }

        assertThat(spell.await().player().enchantments()).hasSize(1);
    }

    @Test
    void aRawPingThatTheServerIgnoresHoldsNothingUp() {
        var name = bot.self().name();
        bot.logOff().await();
        bot.sendMessage(0xF7B1, Bytes.copyOf(HexFormat.of().parseHex("01000000e9010000"))).await();
        bot.enter(name).await();

        assertThat(bot.tell(name, "Hello").succeeds()).isTrue();
    }
}
