package org.ispar.commands.news;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.client.Disconnected;
import org.ispar.client.FollowingFailed;
import org.ispar.client.ForcedLogOff;
import org.ispar.client.Reconnected;
import org.ispar.client.SilenceBegan;
import org.ispar.client.SilenceEnded;
import org.ispar.commands.json.WorldJson;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SocialText;
import org.ispar.commands.text.Tone;
import org.ispar.core.space.MapCoordinates;
import org.ispar.world.Event;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.events.ConfirmationExpired;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.FellowshipChanged;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.events.PlayerTeleported;
import org.ispar.world.events.TradeChanged;
import tools.jackson.core.JsonGenerator;

/**
 * An event as console and window show it, and as a script gets it.
 *
 * @param name the value of the {@code event} key in JSON
 * @param details writes the other properties
 */
public record News(String name, List<Line> text, Consumer<JsonGenerator> details) {

    /** The name of what a plugin prints, which is no event of the bot API. */
    public static final String PLUGIN = "plugin";

    /** The name of what the hunter tells, which is none either. */
    public static final String HUNT = "hunt";

    /** The name of what stands for events that were dropped. */
    public static final String MISSED = "missed";

    private static final List<Wording<?>> GENERAL =
            List.of(
                    new Wording<>("chat", ChatHeard.class, ChatNews::of),
                    new Wording<>("disconnected", Disconnected.class, News::disconnected),
                    new Wording<>(
                            "reconnected",
                            Reconnected.class,
                            _ -> NewsBody.sentence(Tone.GOOD, "Connected again.")),
                    new Wording<>(
                            "silenceBegan",
                            SilenceBegan.class,
                            _ -> NewsBody.sentence(Tone.BAD, "The server has stopped answering.")),
                    new Wording<>("silenceEnded", SilenceEnded.class, News::silenceEnded),
                    new Wording<>(
                            "followingFailed",
                            FollowingFailed.class,
                            end ->
                                    NewsBody.sentence(
                                            Tone.BAD, "No longer following. " + end.reason())),
                    new Wording<>("forcedLogOff", ForcedLogOff.class, News::forcedLogOff),
                    new Wording<>("damageDealt", DamageDealt.class, CombatNews::of),
                    new Wording<>("damageTaken", DamageTaken.class, CombatNews::of),
                    new Wording<>("evaded", AttackEvaded.class, CombatNews::of),
                    new Wording<>(
                            "killed",
                            CreatureKilled.class,
                            kill -> NewsBody.sentence(Tone.GOOD, kill.text())),
                    new Wording<>(
                            "died",
                            PlayerDied.class,
                            death -> NewsBody.sentence(Tone.BAD, death.text())),
                    new Wording<>("teleported", PlayerTeleported.class, News::teleported),
                    new Wording<>("confirmation", ConfirmationAsked.class, News::asked),
                    new Wording<>("confirmationExpired", ConfirmationExpired.class, News::expired),
                    new Wording<>("trade", TradeChanged.class, SocialNews::of),
                    new Wording<>("fellowship", FellowshipChanged.class, SocialNews::of));

    private static final List<Wording<?>> SHOWN =
            Stream.of(
                            GENERAL,
                            AllegianceNews.WORDINGS,
                            BarberNews.WORDINGS,
                            ChessNews.WORDINGS,
                            HouseNews.WORDINGS,
                            MagicNews.WORDINGS,
                            QuestNews.WORDINGS)
                    .flatMap(List::stream)
                    .toList();

    /** A class of its own, so that only a script that asks for them pays for loading these. */
    private static final class Every {
        static final List<Wording<?>> WORDINGS =
                Stream.of(SHOWN, ObjectNews.WORDINGS, PlayerNews.WORDINGS, MessageNews.WORDINGS)
                        .flatMap(List::stream)
                        .toList();
    }

    /** A new set of the kinds of event that can be shown. Listen to these, not to all. */
    public static Set<Class<? extends Event>> kinds() {
        var kinds = new HashSet<Class<? extends Event>>();
        SHOWN.forEach(wording -> kinds.add(wording.kind()));
        return kinds;
    }

    /** Every kind of event of the bot API, by its name in JSON. */
    public static Map<String, Class<? extends Event>> kindsByName() {
        var kinds = new TreeMap<String, Class<? extends Event>>();
        Every.WORDINGS.forEach(wording -> kinds.put(wording.name(), wording.kind()));
        return kinds;
    }

    /** Empty for the many events that only keep the tables up to date. */
    public static Optional<News> of(Event event) {
        return among(SHOWN, event, NewsBody::isShown);
    }

    /** A line of chat as it would be shown, even if it is one that is left out as noise. */
    public static List<Line> textOf(ChatHeard chat) {
        return ChatNews.of(chat).text();
    }

    /** For a script that has asked for the event, whether or not a person would be shown it. */
    public static Optional<News> ofAny(Event event) {
        return among(Every.WORDINGS, event, _ -> true);
    }

    private static Optional<News> among(
            List<Wording<?>> wordings, Event event, Predicate<NewsBody> wanted) {
        return wordings.stream()
                .filter(wording -> wording.kind().isInstance(event))
                .findFirst()
                .flatMap(wording ->
                        Optional.of(wording.of(event))
                                .filter(wanted)
                                .map(body ->
                                        new News(wording.name(), body.text(), body.details())));
    }

    /** Told in place of events that came faster than they could be shown. */
    public static News missed(long count) {
        return new News(
                MISSED,
                Line.split(Tone.BAD, "(" + count + " events were missed)"),
                json -> json.writeNumberProperty("count", count));
    }

    /** What a plugin prints. */
    public static News fromPlugin(String plugin, String text) {
        return new News(
                PLUGIN,
                Line.split(Tone.PLAIN, "[" + plugin + "] " + text),
                json ->
                        json.writeStringProperty("plugin", plugin)
                                .writeStringProperty("text", text));
    }

    /** Writes the properties of the line that {@code console --json} prints. */
    public void writeProperties(JsonGenerator json) {
        details.accept(json.writeStringProperty("event", name));
    }

    private static NewsBody silenceEnded(SilenceEnded end) {
        return NewsBody.sentence(
                Tone.GOOD, "The server answers again, after " + end.length().toSeconds() + " s.");
    }

    private static NewsBody forcedLogOff(ForcedLogOff off) {
        return NewsBody.sentence(
                Tone.BAD,
                "The server has logged %1$s off. Type enter %1$s to play on."
                        .formatted(off.character()));
    }

    private static NewsBody teleported(PlayerTeleported arrival) {
        var place = arrival.position();
        return NewsBody.sentence(
                        Tone.MAGIC,
                        place.cell().isIndoors()
                                ? "You arrive indoors."
                                : "You arrive at " + MapCoordinates.of(place) + ".")
                .with(json -> WorldJson.writePosition(json.writeName("position"), place));
    }

    private static NewsBody asked(ConfirmationAsked asked) {
        return NewsBody.sentence(
                        Tone.TELL, SocialText.question(asked.confirmation()) + " (yes or no)")
                .with(json -> {
                    json.writeStringProperty("type", Names.key(asked.confirmation().type()));
                    asked.confirmation()
                            .chance()
                            .ifPresent(chance -> json.writeNumberProperty("chance", chance));
                });
    }

    private static NewsBody expired(ConfirmationExpired expired) {
        return NewsBody.sentence(
                Tone.FAINT, "Too late to answer: " + SocialText.question(expired.confirmation()));
    }

    private static NewsBody disconnected(Disconnected drop) {
        var cause = String.valueOf(drop.cause().getMessage());
        return new NewsBody(
                Line.split(
                        Tone.BAD,
                        "Disconnected: "
                                + cause
                                + (drop.willReconnect()
                                        ? " Reconnecting..."
                                        : " Type reconnect to log in again.")),
                json ->
                        json.writeStringProperty("text", cause)
                                .writeBooleanProperty("willReconnect", drop.willReconnect()));
    }
}
