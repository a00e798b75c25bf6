package org.ispar.commands.news;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.client.Disconnected;
import org.ispar.client.ForcedLogOff;
import org.ispar.client.Reconnected;
import org.ispar.client.SilenceBegan;
import org.ispar.client.SilenceEnded;
import org.ispar.commands.text.CompanyText;
import org.ispar.commands.text.Line;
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
 * An event that is worth telling.
 *
 * @param name the value of the {@code event} key in JSON
 * @param details writes the other properties
 */
public record News(String name, List<Line> text, Consumer<JsonGenerator> details) {
    /** Empty for the many events that only keep the tables up to date. */
    public static Optional<News> of(Event event) {
        return Optional.ofNullable(
                switch (event) {
                    case ChatHeard chat -> ChatNews.isNoise(chat) ? null : ChatNews.of(chat);
                    case Disconnected drop -> disconnected(drop);
                    case Reconnected _ -> sentence("reconnected", Tone.GOOD, "Connected again.");
                    case SilenceBegan _ ->
                            sentence("silenceBegan", Tone.BAD, "The server has stopped answering.");
                    case SilenceEnded end ->
                            sentence(
                                    "silenceEnded",
                                    Tone.GOOD,
                                    "The server answers again, after "
                                            + end.length().toSeconds()
                                            + " s.");
                    case ForcedLogOff off ->
                            sentence(
                                    "forcedLogOff",
                                    Tone.BAD,
                                    "The server has logged %1$s off. Type enter %1$s to play on."
                                            .formatted(off.character()));
                    case DamageDealt hit -> CombatNews.of(hit);
                    case DamageTaken hit -> CombatNews.of(hit);
                    case AttackEvaded miss -> CombatNews.of(miss);
                    case CreatureKilled kill -> sentence("killed", Tone.GOOD, kill.text());
                    case PlayerDied death -> sentence("died", Tone.BAD, death.text());
                    case PlayerTeleported arrival ->
                            sentence(
                                    "teleported",
                                    Tone.MAGIC,
                                    arrival.position().cell().isIndoors()
                                            ? "You arrive indoors."
                                            : "You arrive at "
                                                    + MapCoordinates.of(arrival.position())
                                                    + ".");
                    case ConfirmationAsked asked ->
                            sentence(
                                    "confirmation",
                                    Tone.TELL,
                                    CompanyText.question(asked.confirmation()) + " (yes or no)");
                    case ConfirmationExpired expired ->
                            sentence(
                                    "confirmationExpired",
                                    Tone.FAINT,
                                    "Too late to answer: "
                                            + CompanyText.question(expired.confirmation()));
                    case TradeChanged change -> CompanyNews.of(change);
                    case FellowshipChanged change -> CompanyNews.of(change);
                    default -> null;
                });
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
