package com.example;

import org.ispar.client.Bot;
import org.ispar.client.Ispar;
import org.ispar.world.Filters;

/** Kills the nearest monster in the practice world, and takes what it drops. */
public final class RatCatcher {
    private RatCatcher() {}

    public static void main(String[] arguments) {
        try (var bot = Ispar.connect()) {
            IO.println("Killed " + catchOne(bot) + ".");
        }
    }

    static String catchOne(Bot bot) {
        var rat = bot.world().nearest(Filters.monster()).orElseThrow();
        bot.kill(rat).then(bot::loot).await();
        return rat.name();
    }
}
