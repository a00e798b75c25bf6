package org.ispar.commands.builtin;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ContractDescription;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.TitleId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.player.Contract;
import tools.jackson.core.JsonGenerator;

/** Contracts and titles. Without DAT files they go by number. */
final class QuestCommands {
    static final Topic TOPIC =
            new Topic(
                    "Contracts and titles",
                    new Command(
                                    "contracts [CONTRACT]",
                                    "List your contracts, or show one in full.",
                                    QuestCommands::contracts)
                            .offering("CONTRACT", QuestCommands::contractNames),
                    Command.part(
                                    "contracts abandon CONTRACT",
                                    "Give one up, by its whole name or its number.",
                                    QuestCommands::abandon)
                            .offering("CONTRACT", QuestCommands::contractNames),
                    new Command(
                                    "titles [TITLE]",
                                    "List your titles, or choose the one that others see.",
                                    QuestCommands::titles)
                            .offering(
                                    "TITLE",
                                    bot ->
                                            bot.world().player().titles().stream()
                                                    .map(title -> titleName(bot, title))));

    private QuestCommands() {}

    private static Reply contracts(Bot bot, Words words) {
        var held = Things.requirePlayer(bot.world()).player().contracts();
        if (words.isEmpty()) {
            return new Reply(
                    () ->
                            Line.headed(
                                    "Contracts",
                                    held.stream().map(contract -> row(bot, contract)).toList(),
                                    "You hold none."),
                    json -> {
                        json.writeStartArray();
                        held.forEach(contract -> write(json, bot, contract));
                        json.writeEndArray();
                    });
        }
        var contract =
                byNumber(held, Contract::id, words)
                        .orElseGet(() ->
                                ChoiceLookup.<Contract>pick(
                                        "contract", held, each -> name(bot, each), words.name()));
        return new Reply(
                () ->
                        Line.headed(
                                row(bot, contract).strip(),
                                bot.contracts()
                                        .describe(contract.id())
                                        .map(QuestCommands::details)
                                        .orElse(List.of()),
                                "Its text needs --dats."),
                json -> write(json, bot, contract));
    }

    private static Reply abandon(Bot bot, Words words) {
        var held = bot.world().player().contracts();
        var contract =
                byNumber(held, Contract::id, words)
                        .orElseGet(() ->
                                ChoiceLookup.pickPlayer(
                                        "contract", held, each -> name(bot, each), words.name()));
        bot.contracts().abandon(contract).await();
        return Reply.silent(json -> write(json, bot, contract));
    }

    private static Reply titles(Bot bot, Words words) {
        var earned = Things.requirePlayer(bot.world()).player().titles();
        if (!words.isEmpty()) {
            bot.titles()
                    .show(
                            byNumber(earned, title -> title, words)
                                    .orElseGet(() ->
                                            ChoiceLookup.<TitleId>pick(
                                                    "title",
                                                    earned,
                                                    title -> titleName(bot, title),
                                                    words.name())))
                    .await();
        }
        var shown = bot.world().player().shownTitle().orElse(null);
        return new Reply(
                () ->
                        Line.headed(
                                "Titles",
                                earned.stream()
                                        .filter(title -> words.isEmpty() || title.equals(shown))
                                        .map(title ->
                                                "%4s  %s%s"
                                                        .formatted(
                                                                title,
                                                                titleName(bot, title),
                                                                title.equals(shown)
                                                                        ? " (shown)"
                                                                        : ""))
                                        .toList(),
                                "You have none."),
                json -> {
                    json.writeStartArray();
                    for (TitleId title : earned) {
                        json.writeStartObject().writeNumberProperty("id", title.value());
                        bot.titles()
                                .name(title)
                                .ifPresent(name -> json.writeStringProperty("name", name));
                        json.writeBooleanProperty("shown", title.equals(shown)).writeEndObject();
                    }
                    json.writeEndArray();
                });
    }

    private static <T> Optional<T> byNumber(List<T> choices, Function<T, ?> id, Words words) {
        return choices.stream()
                .filter(choice -> words.name().equals(String.valueOf(id.apply(choice))))
                .findFirst();
    }

    private static String row(Bot bot, Contract contract) {
        var count =
                contract.progress().stream()
                        .mapToObj(done ->
                                ", "
                                        + bot.contracts()
                                                .describe(contract.id())
                                                .flatMap(text -> text.progress(done))
                                                .orElse(done + " so far"))
                        .findFirst();
        return "%4s  %s: %s"
                        .formatted(
                                contract.id(),
                                name(bot, contract),
                                contract.stage().name().toLowerCase(Locale.ROOT).replace('_', ' '))
                + count.orElse("")
                + contract.timeLeft().map(time -> ", " + clock(time) + " left").orElse("")
                + contract.timeUntilRepeat().map(time -> ", again in " + clock(time)).orElse("");
    }

    private static List<String> details(ContractDescription text) {
        return Stream.of(
                        text.text().lines(),
                        place("Begins with ", text.startNpc(), text.start()),
                        place("Done in ", text.area().map(_ -> "the area"), text.area()),
                        place("Ends with ", text.endNpc(), text.end()))
                .flatMap(lines -> lines)
                .toList();
    }

    private static Stream<String> place(
            String lead, Optional<String> who, Optional<Position> where) {
        return who
                .map(name ->
                        lead
                                + name
                                + where.map(place -> ", at " + MapCoordinates.of(place)).orElse(""))
                .stream();
    }

    private static String clock(Duration time) {
        return (time.toDays() > 0 ? time.toDays() + " d " : "")
                + "%d:%02d:%02d"
                        .formatted(time.toHoursPart(), time.toMinutesPart(), time.toSecondsPart());
    }

    private static void write(JsonGenerator json, Bot bot, Contract contract) {
        json.writeStartObject()
                .writeNumberProperty("id", contract.id().value())
                .writeStringProperty("stage", Names.key(contract.stage()));
        bot.contracts()
                .describe(contract.id())
                .ifPresent(text ->
                        json.writeStringProperty("name", text.name())
                                .writeStringProperty("text", text.text()));
        contract.progress().ifPresent(count -> json.writeNumberProperty("progress", count));
        contract.timeLeft()
                .ifPresent(time -> json.writeNumberProperty("secondsLeft", time.toSeconds()));
        contract.timeUntilRepeat()
                .ifPresent(
                        time -> json.writeNumberProperty("secondsUntilRepeat", time.toSeconds()));
        json.writeEndObject();
    }

    private static Stream<String> contractNames(Bot bot) {
        return bot.world().player().contracts().stream().map(contract -> name(bot, contract));
    }

    private static String name(Bot bot, Contract contract) {
        return bot.contracts()
                .describe(contract.id())
                .map(ContractDescription::name)
                .orElse("contract " + contract.id());
    }

    private static String titleName(Bot bot, TitleId title) {
        return bot.titles().name(title).orElse("title " + title);
    }
}
