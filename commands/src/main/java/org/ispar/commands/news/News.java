package org.ispar.commands.news;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.client.Disconnected;
import org.ispar.client.FollowingFailed;
import org.ispar.client.ForcedLogOff;
import org.ispar.client.Reconnected;
import org.ispar.client.SilenceBegan;
import org.ispar.client.SilenceEnded;
import org.ispar.commands.text.Line;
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
 * An event that console and window show to the user.
 *
 * @param name the value of the {@code event} key in JSON
 * @param details writes the other properties
 */
public record News(String name, List<Line> text, Consumer<JsonGenerator> details) {

    private static final List<Wording<?>> GENERAL =
            List.of(
                    new Wording<>(ChatHeard.class, ChatNews::of),
                    new Wording<>(Disconnected.class, News::disconnected),
                    new Wording<>(
                            Reconnected.class,
                            _ -> sentence("reconnected", Tone.GOOD, "Connected again.")),
                    new Wording<>(
                            SilenceBegan.class,
                            _ ->
                                    sentence(
                                            "silenceBegan",
                                            Tone.BAD,
                                            "The server has stopped answering.")),
                    new Wording<>(SilenceEnded.class, News::silenceEnded),
                    new Wording<>(
                            FollowingFailed.class,
                            end ->
                                    sentence(
                                            "followingFailed",
                                            Tone.BAD,
                                            "No longer following. " + end.reason())),
                    new Wording<>(ForcedLogOff.class, News::forcedLogOff),
                    new Wording<>(DamageDealt.class, CombatNews::of),
                    new Wording<>(DamageTaken.class, CombatNews::of),
                    new Wording<>(AttackEvaded.class, CombatNews::of),
                    new Wording<>(
                            CreatureKilled.class,
                            kill -> sentence("killed", Tone.GOOD, kill.text())),
                    new Wording<>(
                            PlayerDied.class, death -> sentence("died", Tone.BAD, death.text())),
                    new Wording<>(PlayerTeleported.class, News::teleported),
                    new Wording<>(ConfirmationAsked.class, News::asked),
                    new Wording<>(ConfirmationExpired.class, News::expired),
                    new Wording<>(TradeChanged.class, SocialNews::of),
                    new Wording<>(FellowshipChanged.class, SocialNews::of));

    private static final List<Wording<?>> WORDINGS =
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

    /** A new set of the kinds of event that can be shown. Listen to these, not to all. */
    public static Set<Class<? extends Event>> kinds() {
        var kinds = new HashSet<Class<? extends Event>>();
        WORDINGS.forEach(wording -> kinds.add(wording.kind()));
        return kinds;
    }

    /** Empty for the many events that only keep the tables up to date. */
    public static Optional<News> of(Event event) {
        return WORDINGS.stream()
                .filter(wording -> wording.kind().isInstance(event))
                .findFirst()
                .map(wording -> wording.of(event));
    }

    /** Told in place of events that came faster than they could be shown. */
    public static News missed(long count) {
        return new News(
                "missed",
                Line.split(Tone.BAD, "(" + count + " events were missed)"),
                json -> json.writeNumberProperty("count", count));
    }

    static News sentence(String name, Tone tone, String text) {
        return new News(
                name, Line.split(tone, text), json -> json.writeStringProperty("text", text));
    }

    /** The same, with more properties after its own. */
    News with(Consumer<JsonGenerator> more) {
        return new News(name, text, details.andThen(more));
    }

    /** Writes the properties of the line that {@code console --json} prints. */
    public void writeProperties(JsonGenerator json) {
        details.accept(json.writeStringProperty("event", name));
    }

    private static News silenceEnded(SilenceEnded end) {
        return sentence(
                "silenceEnded",
                Tone.GOOD,
                "The server answers again, after " + end.length().toSeconds() + " s.");
    }

    private static News forcedLogOff(ForcedLogOff off) {
        return sentence(
                "forcedLogOff",
                Tone.BAD,
                "The server has logged %1$s off. Type enter %1$s to play on."
                        .formatted(off.character()));
    }

    private static News teleported(PlayerTeleported arrival) {
        var place = arrival.position();
        return sentence(
                "teleported",
                Tone.MAGIC,
                place.cell().isIndoors()
                        ? "You arrive indoors."
                        : "You arrive at " + MapCoordinates.of(place) + ".");
    }

    private static News asked(ConfirmationAsked asked) {
        return sentence(
                "confirmation",
                Tone.TELL,
                SocialText.question(asked.confirmation()) + " (yes or no)");
    }

    private static News expired(ConfirmationExpired expired) {
        return sentence(
                "confirmationExpired",
                Tone.FAINT,
                "Too late to answer: " + SocialText.question(expired.confirmation()));
    }

    private static News disconnected(Disconnected drop) {
        var cause = String.valueOf(drop.cause().getMessage());
        return new News(
                "disconnected",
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
