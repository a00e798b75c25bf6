package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;

/** Improving the character, and its options. */
final class AdvancementCommands {
    static final Topic TOPIC =
            new Topic(
                    "Your character",
                    new Command(
                                    "raise NAME [EXPERIENCE]",
                                    "Spend experience on an attribute, vital or skill; by default, what its next rank takes.",
                                    AdvancementCommands::raise)
                            .offering("NAME", bot -> traits(bot).stream().map(ChoiceLookup::typed)),
                    new Command(
                                    "train SKILL",
                                    "Spend credits to train a skill.",
                                    AdvancementCommands::train)
                            .offering(
                                    "SKILL", bot -> skills(bot).stream().map(ChoiceLookup::typed)),
                    new Command(
                            "options",
                            "List your character's options.",
                            AdvancementCommands::options),
                    new Command(
                                    "option NAME on|off",
                                    "Change one, such as ignore-fellowship-requests.",
                                    AdvancementCommands::option)
                            .offering(
                                    "NAME",
                                    _ ->
                                            Named.all(CharacterOption.class).stream()
                                                    .map(ChoiceLookup::typed)));

    private AdvancementCommands() {}

    private static Reply raise(Bot bot, Words words) {
        var last = words.last();
        boolean hasAmount = last.after().isWholeNumber();
        var amount =
                hasAmount
                        ? OptionalLong.of(
                                last.after().wholeNumber("The experience", 1, Integer.MAX_VALUE))
                        : OptionalLong.empty();
        var trait =
                ChoiceLookup.<Named>pick(
                        "attribute, vital or skill",
                        traits(bot),
                        ChoiceLookup::typed,
                        (hasAmount ? last.before() : words).name());
        int base =
                switch (trait) {
                    case Attribute attribute ->
                            bot.raise(attribute, either(amount, bot.costToRaise(attribute)))
                                    .await()
                                    .base();
                    case Vital vital ->
                            bot.raise(vital, either(amount, bot.costToRaise(vital))).await().base();
                    default ->
                            bot.raise((Skill) trait, either(amount, bot.costToRaise((Skill) trait)))
                                    .await()
                                    .base();
                };
        return level(bot, trait, base);
    }

    private static List<Named> traits(Bot bot) {
        return Stream.of(
                        Named.all(Attribute.class),
                        List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA),
                        skills(bot))
                .<Named>flatMap(List::stream)
                .filter(trait -> trait.value() != 0)
                .toList();
    }

    private static long either(OptionalLong amount, OptionalLong nextRank) {
        return amount.orElseGet(() ->
                nextRank.orElseThrow(() ->
                        new CommandException(
                                "Its next rank has no known price: it is untrained or at its highest, or there are no DAT files (--dats). You can give an amount: raise NAME EXPERIENCE")));
    }

    private static Reply train(Bot bot, Words words) {
        var skill =
                ChoiceLookup.<Skill>pick("skill", skills(bot), ChoiceLookup::typed, words.name());
        return level(bot, skill, bot.train(skill).await().base());
    }

    private static List<Skill> skills(Bot bot) {
        var known = bot.world().player().skills();
        return Named.all(Skill.class).stream()
                .filter(skill -> known.containsKey(skill) || bot.costToTrain(skill).isPresent())
                .toList();
    }

    private static Reply level(Bot bot, Named trait, int base) {
        long unspent = bot.world().player().unspentExperience();
        return Reply.saying(
                "%s is %d. You have %,d experience to spend."
                        .formatted(Names.of(trait), base, unspent),
                json ->
                        json.writeStartObject()
                                .writeStringProperty("name", Names.key(trait))
                                .writeNumberProperty("base", base)
                                .writeNumberProperty("unspentExperience", unspent)
                                .writeEndObject());
    }

    private static Reply options(Bot bot, Words words) {
        words.requireNone();
        return show(bot, Named.all(CharacterOption.class));
    }

    private static Reply option(Bot bot, Words words) {
        var halves = words.last();
        boolean on =
                switch (halves.after().name().toLowerCase(Locale.ROOT)) {
                    case "on" -> true;
                    case "off" -> false;
                    default -> throw words.misused();
                };
        var option =
                ChoiceLookup.<CharacterOption>pick(
                        "option",
                        Named.all(CharacterOption.class),
                        ChoiceLookup::typed,
                        halves.before().name());
        bot.setOption(option, on).await();
        return show(bot, List.of(option));
    }

    private static Reply show(Bot bot, List<CharacterOption> options) {
        var player = bot.world().player();
        return new Reply(
                () ->
                        options.stream()
                                .map(option ->
                                        Line.plain(
                                                (player.option(option) ? "on   " : "off  ")
                                                        + ChoiceLookup.typed(option)))
                                .toList(),
                json -> {
                    json.writeStartObject();
                    options.forEach(option ->
                            json.writeBooleanProperty(Names.key(option), player.option(option)));
                    json.writeEndObject();
                });
    }
}
