package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;

class RatCatcherTest {
    @Test
    void itBringsBackAPelt() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            world.placeAhead(bot, "Field Rat", 2);

            assertEquals("Field Rat", RatCatcher.catchOne(bot));

            assertTrue(bot.inventory().stream().anyMatch(Filters.named("Rat Pelt")));
            assertEquals(List.of(), world.differences(bot));
        }
    }
}
