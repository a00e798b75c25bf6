package org.ispar.commands.builtin;

import java.util.Locale;
import java.util.Optional;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.value.Named;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** Fighting with weapons or spells. */
final class CombatCommands {
    static final Topic TOPIC =
            new Topic(
                    "Fighting",
                    new Command(
                            "attack X [high|medium|low] [POWER%]",
                            "Attack until the server ends it, with what you hold or carry.",
                            CombatCommands::attack),
                    new Command(
                            "kill X [high|medium|low] [POWER%] [with SPELL]",
                            "Walk up to a creature, and fight until it is dead: with your weapon, or a spell.",
                            CombatCommands::kill),
                    new Command(
                            "mode peace|melee|missile|magic",
                            "Change your combat mode.",
                            CombatCommands::mode));

    private static final double HALF_POWER = 0.5;

    private record Order(ClientObject target, AttackHeight height, double power) {}

    private CombatCommands() {}

    private static Reply attack(Bot bot, Words words) {
        var order = order(bot, words);
        var target =
                bot.attack(order.target(), order.height(), order.power())
                        .await()
                        .object(order.target().guid());
        boolean isDead = target.filter(now -> now.healthFraction().orElse(1) > 0).isEmpty();
        return Arguments.thing(
                bot,
                isDead
                        ? order.target().name() + " is no more."
                        : "The attack on " + order.target().name() + " has ended.",
                target.orElse(order.target()));
    }

    private static Reply kill(Bot bot, Words words) {
        var byMagic =
                words.around("with").filter(_ -> !Arguments.isName(bot.world(), words.name()));
        var corpse =
                byMagic.map(halves ->
                                bot.kill(
                                        Arguments.orSelection(
                                                Filters.monster(), bot.world(), halves.before()),
                                        SpellLookup.described(bot, halves.after())))
                        .orElseGet(() -> {
                            var order = order(bot, words);
                            return bot.kill(order.target(), order.height(), order.power());
                        })
                        .await();
        return Arguments.thing(bot, "It leaves " + ObjectLabel.withGuid(corpse), corpse);
    }

    private static Reply mode(Bot bot, Words words) {
        var mode = named(CombatMode.class, words.name()).orElseThrow(words::misused);
        bot.setCombatMode(mode).await();
        var name = Names.of(mode).toLowerCase(Locale.ROOT);
        return Reply.saying(
                "You are in " + name + " mode.", json -> json.writeString(Names.key(mode)));
    }

    private static Order order(Bot bot, Words words) {
        var world = bot.world();
        var rest = words;
        double power = HALF_POWER;
        if (!rest.isEmpty() && rest.last().after().name().endsWith("%")) {
            power = rest.last().after().percentage("The power");
            rest = rest.last().before();
        }
        var height =
                rest.isEmpty() || Arguments.isName(world, rest.name())
                        ? Optional.<AttackHeight>empty()
                        : named(AttackHeight.class, rest.last().after().name());
        var name = height.isPresent() ? rest.last().before() : rest;
        return new Order(
                Arguments.orSelection(Filters.monster(), world, name),
                height.orElse(AttackHeight.MEDIUM),
                power);
    }

    private static <T extends Named> Optional<T> named(Class<T> type, String typed) {
        return Named.all(type).stream()
                .filter(value -> value.toString().equalsIgnoreCase(typed))
                .findFirst();
    }
}
