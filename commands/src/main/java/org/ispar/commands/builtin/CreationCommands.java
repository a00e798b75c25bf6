package org.ispar.commands.builtin;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.HeritageChoices;
import org.ispar.commands.json.CreationJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.CreationText;
import org.ispar.core.terms.Gender;

/** What a new character can be, and what one would be. */
final class CreationCommands {
    static final Command CHOICES =
            new Command(
                            "creation [HERITAGE [GENDER]]",
                            "List the heritages, or all that one of them can choose.",
                            CreationCommands::choices)
                    .offering(
                            "HERITAGE",
                            bot ->
                                    bot.creation().heritages().stream()
                                            .flatMap(CharacterWords::names));

    static final Command PREVIEW =
            new Command(
                            "preview-character NAME [as CHOICE...]",
                            "Show what create-character would make, and the rules that it breaks.",
                            CreationCommands::preview)
                    .offering("CHOICE", bot -> CharacterWords.kindNames(bot.creation()));

    private CreationCommands() {}

    private static Reply choices(Bot bot, Words words) {
        var heritages = bot.creation().heritages();
        if (heritages.isEmpty()) {
            throw new CommandException(
                    "The choices are in the server's DAT files: give them with --dats. Without them, create-character takes a retail heritage, a gender, a profession, attributes and skills, as in: Mira as female sho mage, untrain life magic, train healing.");
        }
        if (words.isEmpty()) {
            return new Reply(
                    () -> CreationText.overview(heritages),
                    json -> CreationJson.heritages(json, heritages));
        }
        var last = words.last();
        var gender =
                Stream.of(Gender.MALE, Gender.FEMALE)
                        .filter(each ->
                                ChoiceLookup.typed(each).equalsIgnoreCase(last.after().name()))
                        .findFirst();
        var heritage = heritage(heritages, (gender.isPresent() ? last.before() : words).name());
        var genders =
                gender.map(wanted ->
                                List.<Gender>of(
                                        ChoiceLookup.pick(
                                                "gender",
                                                heritage.genders(),
                                                ChoiceLookup::typed,
                                                ChoiceLookup.typed(wanted))))
                        .orElse(heritage.genders());
        return new Reply(
                () -> CreationText.heritage(heritage, genders),
                json -> CreationJson.heritage(json, heritage, genders));
    }

    private static HeritageChoices heritage(List<HeritageChoices> heritages, String typed) {
        return heritages.stream()
                .filter(heritage ->
                        CharacterWords.names(heritage).anyMatch(typed::equalsIgnoreCase))
                .findFirst()
                .orElseGet(() ->
                        ChoiceLookup.pick("heritage", heritages, HeritageChoices::name, typed));
    }

    private static Reply preview(Bot bot, Words words) {
        var character = CharacterWords.read(bot.creation(), words);
        var plan = bot.creation().plan(character);
        var choices =
                bot.creation()
                        .heritage(character.heritage())
                        .flatMap(heritage -> heritage.looks(character.gender()));
        return new Reply(
                () -> CreationText.plan(character.name(), plan, choices),
                json -> CreationJson.plan(json, plan));
    }
}
