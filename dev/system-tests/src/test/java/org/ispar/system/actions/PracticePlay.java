package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.List;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.Bot;
import org.ispar.core.terms.EquipMask;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A bot in the practice world, on a clean link and on a bad one. Each test ends with its world
 * equal to the server's.
 */
@ParameterizedClass(name = "loss {0}")
@ValueSource(doubles = {0, 0.15})
abstract class PracticePlay {
    final PracticeWorld world = PracticeWorld.start();
    final Bot bot = world.connect();

    @Parameter double loss;

    @BeforeEach
    void spoilTheLink() {
        world.setLoss(loss);
    }

    @AfterEach
    void compareWithTheServer() {
        world.setLoss(0);
        world.advance(Duration.ofSeconds(3));
        try (world) {
            assertThat(world.differences(bot)).isEmpty();
        }
    }

    ClientObject carried(String name) {
        return bot.world().objects(Filters.namedExactly(name)).stream()
                .filter(thing -> bot.world().isCarried(thing.guid()))
                .findFirst()
                .orElseThrow();
    }

    ClientObject nearest(String name) {
        return bot.world().nearest(Filters.named(name)).orElseThrow();
    }

    ClientObject ahead(String template, float metres) {
        var guid = world.placeAhead(bot, template, metres);
        bot.waitUntil(now -> now.object(guid).isPresent(), Duration.ofSeconds(10));
        return bot.world().object(guid).orElseThrow();
    }

    /** Weapons, shield and ammunition. */
    List<String> arms() {
        return bot.world().equipment().stream()
                .filter(Filters.fits(EquipMask.ANY_HAND.with(EquipMask.MISSILE_AMMO)))
                .map(ClientObject::name)
                .toList();
    }

    static String failure(Reason reason, Action<?> action) {
        var failure = catchThrowableOfType(ActionException.class, action::await);
        assertThat(failure).as("the failure").isNotNull();
        assertThat(failure.reason()).as(failure.getMessage()).isEqualTo(reason);
        return failure.getMessage();
    }
}
