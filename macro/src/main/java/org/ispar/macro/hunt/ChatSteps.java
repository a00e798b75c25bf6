package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.SpellKind;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.CombatMode;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * The commands of UtilityBelt, Mag-Tools and VTank that routes use most. A chat step is never
 * spoken.
 */
final class ChatSteps {
    private static final String NUMBER = "(-?\\d{1,6}(?:[.,]\\d{1,20})?)";
    private static final int LONGEST_LINE = 1_000;

    /** So that a route of nothing but commands can't flood a server. */
    private static final Duration AFTER_A_COMMAND = Duration.ofMillis(300);

    /** A command that is ready for a hunt. */
    interface Ready extends Function<HuntContext, WaypointActions.Planned> {}

    private record Form(Pattern pattern, Function<Matcher, Ready> command) {
        Form(String pattern, Function<Matcher, Ready> command) {
            this(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), command);
        }
    }

    private static final List<Form> FORMS =
            List.of(
                    new Form(
                            "/ub jump([swzxc]*)(?:(?: " + NUMBER + ")? " + NUMBER + ")?",
                            words -> jump(words.group(1), words.group(2), words.group(3))),
                    new Form(
                            "/mt (s?)jump([wzxc]*)(?: " + NUMBER + ")?",
                            words -> jump(words.group(1) + words.group(2), null, words.group(3))),
                    new Form(
                            "/(?:ub|mt) face " + NUMBER,
                            words ->
                                    brief(
                                            "Turning",
                                            bot -> bot.face(number(words.group(1))).await())),
                    new Form(
                            "/(?:ub|mt) use([ilp]*) (.+?)(?: on (.+))?",
                            words -> use(words.group(1), words.group(2), words.group(3))),
                    new Form(
                            "/(?:ub|mt) give(p?) (?:([1-9]\\d{0,5}) )?(.+) to (.+)",
                            words ->
                                    give(
                                            words.group(1),
                                            words.group(2),
                                            words.group(3),
                                            words.group(4))),
                    new Form(
                            "/(?:mt )?cast(p?) (.+?)(?: on (.+))?",
                            words -> cast(words.group(1), words.group(2), words.group(3))),
                    new Form(
                            "/(?:ub|mt) combatstate (peace|melee|missile|magic)",
                            words -> combatMode(words.group(1))),
                    new Form(
                            "/vt opt set enable(combat|looting|buffing) (true|false)",
                            words -> option(words.group(1), Boolean.parseBoolean(words.group(2)))),
                    new Form("/vt stop", _ -> end("Stopping", _ -> {})),
                    new Form(
                            "/mt log(?:out|off)",
                            _ -> end("Logging off", bot -> bot.logOff().await())));

    private ChatSteps() {}

    static Optional<Ready> parse(String line, @Nullable CommandRunner others) {
        if (line.length() > LONGEST_LINE) {
            return Optional.empty();
        }
        var text = line.replaceAll("(?U)\\s+", " ").strip();
        return FORMS.stream()
                .flatMap(form ->
                        Stream.of(form.pattern().matcher(text))
                                .filter(Matcher::matches)
                                .map(form.command()))
                .findFirst()
                .or(() ->
                        others != null && others.knows(text)
                                ? Optional.of(
                                        errand("Running " + describe(text), _ -> others.run(text)))
                                : Optional.empty());
    }

    /** Only a command's name is shown: what follows may be a password. */
    static String describe(String line) {
        var words = line.strip().split("\\s+", 3);
        int shown = words.length > 1 && words[0].matches("(?i)/(ub|mt|vt)") ? 2 : 1;
        var name = String.join(" ", List.of(words).subList(0, shown));
        return "'"
                + name.substring(0, Math.min(name.length(), 40))
                + (words.length > shown ? " ...'" : "'");
    }

    /** It may be broken off, and is then begun again. */
    private static Ready errand(String doing, Consumer<Bot> work) {
        return hunt ->
                WaypointActions.Planned.errand(
                        doing,
                        () -> {
                            work.accept(hunt.bot);
                            hunt.bot.sleep(AFTER_A_COMMAND);
                        });
    }

    private static Ready brief(String doing, Consumer<Bot> work) {
        return hunt ->
                WaypointActions.Planned.atOnce(
                        doing,
                        () -> {
                            work.accept(hunt.bot);
                            hunt.bot.sleep(AFTER_A_COMMAND);
                        });
    }

    private static Ready end(String doing, Consumer<Bot> work) {
        return hunt ->
                new WaypointActions.Planned(
                        doing,
                        () -> work.accept(hunt.bot),
                        () -> {
                            throw new HuntContext.Ended("the route says so", false);
                        },
                        false,
                        true);
    }

    private static Ready option(String name, boolean isOn) {
        return hunt ->
                new WaypointActions.Planned(
                        "Changing an option",
                        () -> hunt.bot.sleep(AFTER_A_COMMAND),
                        () -> {
                            switch (name.toLowerCase(Locale.ROOT)) {
                                case "combat" -> hunt.fights = isOn && hunt.settings.fights;
                                case "looting" -> hunt.loots = isOn;
                                default -> hunt.buffs = isOn && hunt.settings.buffs;
                            }
                        },
                        false,
                        false);
    }

    /** The letters are the retail client's keys, and S is Shift. */
    private static Ready jump(String letters, @Nullable String heading, @Nullable String millis) {
        var keys =
                Map.of(
                                "s",
                                MoveKey.WALK,
                                "w",
                                MoveKey.FORWARD,
                                "x",
                                MoveKey.BACKWARD,
                                "z",
                                MoveKey.STEP_LEFT,
                                "c",
                                MoveKey.STEP_RIGHT)
                        .entrySet()
                        .stream()
                        .filter(key -> has(letters, key.getKey()))
                        .map(Map.Entry::getValue)
                        .collect(Collectors.toSet());
        return brief(
                "Jumping",
                bot -> {
                    if (heading != null) {
                        bot.face(number(heading)).await();
                    }
                    WaypointActions.jump(bot, keys, millis == null ? 0 : number(millis));
                });
    }

    private static Ready combatMode(String name) {
        var mode =
                switch (name.toLowerCase(Locale.ROOT)) {
                    case "melee" -> CombatMode.MELEE;
                    case "missile" -> CombatMode.MISSILE;
                    case "magic" -> CombatMode.MAGIC;
                    default -> CombatMode.PEACE;
                };
        return brief("Changing its stance", bot -> bot.setCombatMode(mode).await());
    }

    /** An empty mana stone destroys what it is used on. */
    private static Ready use(String flags, String name, @Nullable String target) {
        return errand(
                "Using " + name,
                bot -> {
                    var thing = find(bot, flags, name, Filters.emptyManaStone().negate());
                    (target == null
                                    ? bot.use(thing)
                                    : bot.useOn(
                                            thing,
                                            find(
                                                    bot,
                                                    has(flags, "p") ? "p" : "",
                                                    target,
                                                    Filters.player().negate())))
                            .await();
                });
    }

    /**
     * Only to townsfolk, as for a quest: somebody else's route can't have things handed to a
     * player.
     */
    private static Ready give(String flags, @Nullable String count, String name, String receiver) {
        return brief(
                "Giving " + name + " to " + receiver,
                bot -> {
                    var thing = find(bot, flags + "i", name, each -> each.wielder().isEmpty());
                    var npc = find(bot, flags + "l", receiver, Filters.npc());
                    (count == null
                                    ? bot.give(thing, npc)
                                    : bot.give(
                                            thing,
                                            Math.min(Integer.parseInt(count), thing.stackSize()),
                                            npc))
                            .await();
                });
    }

    private static Ready cast(String flags, String name, @Nullable String target) {
        return errand(
                "Casting " + name,
                bot -> {
                    var spell =
                            (name.matches("\\d{1,9}")
                                            ? bot.spell(new SpellId(Integer.parseInt(name)))
                                            : bot.spell(name))
                                    .or(() -> bot.bestSpell(name))
                                    .or(() ->
                                            bot.spells().stream()
                                                    .filter(each ->
                                                            has(flags, "p")
                                                                    && has(each.name(), name))
                                                    .findFirst())
                                    .orElseThrow(() ->
                                            impossible("There is no spell called " + name + "."));
                    if (target != null) {
                        bot.cast(
                                        spell.id(),
                                        find(
                                                bot,
                                                flags,
                                                target,
                                                spell.isBeneficial()
                                                        ? Filters.any()
                                                        : Filters.player().negate()))
                                .await();
                    } else if (!spell.isBeneficial() && spell.kind() != SpellKind.PORTAL) {
                        throw impossible(
                                spell.name() + " could hit a player, so a route doesn't cast it.");
                    } else {
                        (spell.kind() == SpellKind.PORTAL && spell.name().contains("Recall")
                                        ? Recalling.cast(bot, spell.id())
                                        : bot.cast(spell.id()))
                                .await();
                    }
                });
    }

    /** I is for the inventory alone, L for the landscape alone, and P for a part of the name. */
    private static ClientObject find(
            Bot bot, String flags, String name, Predicate<ClientObject> allowed) {
        var world = bot.world();
        var wanted =
                allowed.and(has(flags, "p") ? Filters.named(name) : Filters.namedExactly(name));
        return Stream.concat(world.inventory().stream(), world.equipment().stream())
                .filter(wanted)
                .filter(_ -> !has(flags, "l"))
                .findFirst()
                .or(() -> world.nearest(wanted).filter(_ -> !has(flags, "i")))
                .orElseThrow(() -> impossible("There is no " + name + " at hand for that."));
    }

    private static boolean has(String text, String part) {
        return text.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
    }

    private static double number(String digits) {
        return Double.parseDouble(digits.replace(',', '.'));
    }

    private static ActionException impossible(String why) {
        return new ActionException(ActionException.Reason.IMPOSSIBLE, why);
    }
}
