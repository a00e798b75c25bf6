package org.ispar.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;

/** A bot author's own test, to copy from. It needs only JUnit and the test kit. */
class MedicTest {
    @Test
    void aHurtCharacterDrinksOnePotion() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var me = bot.self().guid();
            bot.inventory().stream()
                    .filter(Filters.named("potion"))
                    .forEach(potion -> world.remove(potion.guid()));
            var potions = world.give(bot, "Health Potion", 3);
            Medic.attend(bot);

            world.setHealth(me, 10);
            world.advance(Duration.ofSeconds(5));

            assertTrue(world.object(me).orElseThrow().health() >= 50);
            assertEquals(2, world.object(potions).orElseThrow().stackSize());
            assertEquals(List.of(), world.differences(bot));
        }
    }
}
