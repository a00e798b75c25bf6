package org.ispar.client.session;

import java.time.Duration;
import java.util.Objects;
import java.util.regex.Pattern;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.protocol.message.login.AccountBanned;
import org.ispar.protocol.message.login.AccountBoot;
import org.ispar.protocol.message.patch.DatFileTag;
import org.ispar.protocol.transport.CloseCause;

/** Each way that a login or a connection can end, in words that name the cause and the remedy. */
final class LoginFailures {
    /** An operator may reword this refusal. */
    private static final Pattern ABOUT_DATS =
            Pattern.compile("because .*\\bDATs?\\b", Pattern.CASE_INSENSITIVE);

    private final Target target;

    LoginFailures(Target target) {
        this.target = target;
    }

    /**
     * A boot has no code. ACE starts its own sentences with "because"; any other is an
     * administrator's free text.
     */
    ConnectionException of(AccountBoot boot) {
        var text = Objects.requireNonNullElse(boot.reason(), "").strip().replaceAll("\\s+", " ");
        var words = text.replaceFirst("^(because|-) ", "");
        if (text.startsWith("because the password entered")) {
            return wrongPassword();
        }
        if (ABOUT_DATS.matcher(text).lookingAt()) {
            return otherDats(" The server says: " + words);
        }
        return new ConnectionException(
                Reason.REFUSED,
                "%s ended the session%s"
                        .formatted(
                                target, words.isEmpty() ? " and gave no reason." : ": " + words));
    }

    ConnectionException of(AccountBanned ban) {
        var reason = Objects.requireNonNullElse(ban.reason(), "").strip().replaceFirst("^- ", "");
        return new ConnectionException(
                Reason.BANNED,
                "the account '%s' is banned from %s for %s%s. Ask the server's operators."
                        .formatted(
                                target.account(),
                                target,
                                (int) ban.secondsLeft() <= 0
                                        ? "good"
                                        : "another " + span(Duration.ofSeconds(ban.secondsLeft())),
                                reason.isEmpty() ? "" : " (" + reason + ")"));
    }

    /** The same code goes to the newcomer and to the client that it displaces. */
    ConnectionException of(CharacterError error, boolean wasLoggedIn) {
        if (error.equals(CharacterError.ACCOUNT_IN_USE)) {
            return wasLoggedIn
                    ? new ConnectionException(
                            Reason.DISPLACED,
                            "another client has logged in with the account '%s', so this one was dropped."
                                    .formatted(target.account()))
                    : new ConnectionException(
                            Reason.IN_USE,
                            "the account '%s' is already in use on %s, or was a moment ago. The server drops any other client now: try again in a few seconds."
                                    .formatted(target.account(), target));
        }
        if (error.equals(CharacterError.ENTER_GAME_CHARACTER_IN_WORLD)
                || error.equals(CharacterError.ENTER_GAME_CHARACTER_IN_WORLD_SERVER)) {
            return new ConnectionException(
                    Reason.IN_USE,
                    "the character is still in the world on %s from an earlier login. Try again within a minute."
                            .formatted(target));
        }
        if (error.equals(CharacterError.SERVER_FULL)) {
            return new ConnectionException(
                    Reason.SERVER_FULL,
                    "the server %s is full, or closed to players. Try again later."
                            .formatted(target));
        }
        boolean wentDown =
                error.equals(CharacterError.SERVER_CRASH_1)
                        || error.equals(CharacterError.SERVER_CRASH_2);
        return wentDown
                ? new ConnectionException(Reason.LOST, "%s has gone down.".formatted(target))
                : new ConnectionException(
                        Reason.REFUSED, "%s refused: %s".formatted(target, error.sentence()));
    }

    ConnectionException probablyDisplaced() {
        return new ConnectionException(
                Reason.DISPLACED,
                "lost the connection to %s again and again. That server drops a client without a word when another logs in, so see whether one is using the account '%s'."
                        .formatted(target, target.account()));
    }

    private ConnectionException wrongPassword() {
        return new ConnectionException(
                Reason.WRONG_PASSWORD,
                "wrong password for the account '%s' on %s. Check it, or choose an account name that is not taken."
                        .formatted(target.account(), target));
    }

    ConnectionException otherDats(String serversWords) {
        var claim = target.iterations();
        return new ConnectionException(
                Reason.WRONG_DATS,
                "%s wants other DAT files than %s (portal %d, cell %d, language %d). Get the ones that its operators name, and give their folder with --dats; Ispar never patches yours.%s"
                        .formatted(
                                target,
                                target.hasDats() ? "yours" : "the final retail ones",
                                claim.iterationsOf(DatFileTag.PORTAL),
                                claim.iterationsOf(DatFileTag.CELL),
                                claim.iterationsOf(DatFileTag.LANGUAGE),
                                serversWords));
    }

    ConnectionException of(CloseCause cause, int port, Duration waited) {
        return switch (cause) {
            case NO_ANSWER ->
                    new ConnectionException(
                            Reason.NO_ANSWER,
                            "no answer from %s in %s. Check the address, and that UDP ports %d and %d are open."
                                    .formatted(target, span(waited), port, port + 1));
            case HANDSHAKE_UNFINISHED ->
                    new ConnectionException(
                            Reason.NO_ANSWER,
                            "%s answered on UDP port %d, but not on %d. Check the address, and that both ports are open."
                                    .formatted(target, port, port + 1));
            case DROPPED_AFTER_OFFERS ->
                    new ConnectionException(
                            Reason.BANNED,
                            "%s took the login several times and then fell silent, as GDLE does when the account '%s' or your address is banned. Ask the server's operators."
                                    .formatted(target, target.account()));
            case TIMED_OUT ->
                    new ConnectionException(
                            Reason.LOST,
                            "lost the connection: %s has been silent for a minute."
                                    .formatted(target));
            case OVERLOADED ->
                    new ConnectionException(
                            Reason.LOST,
                            "lost the connection to %s: more was waiting than a connection may hold."
                                    .formatted(target));
            case CLOSED_BY_PEER ->
                    new ConnectionException(
                            Reason.LOST, "%s closed the connection.".formatted(target));
            case REFUSED, LOGIN_REPEATED ->
                    new ConnectionException(
                            Reason.REFUSED,
                            "%s refused the login, and gave no reason that Ispar knows."
                                    .formatted(target));
            case BAD_CREDENTIALS -> wrongPassword();
            case SERVER_FULL -> of(CharacterError.SERVER_FULL, false);
            case ACCOUNT_IN_USE ->
                    new ConnectionException(
                            Reason.IN_USE,
                            "the account '%s' is already in use on %s. Log the other client off, or try again in a minute."
                                    .formatted(target.account(), target));
            case WRONG_VERSION -> otherDats("");
            case CLOSED_HERE -> closed();
        };
    }

    ConnectionException stalled(String stage, Duration waited) {
        return new ConnectionException(
                Reason.NO_ANSWER,
                "%s stopped answering while %s, for %s. Try again."
                        .formatted(target, stage, span(waited)));
    }

    ConnectionException inventoryMissing(int missing, int listed, Duration waited) {
        return new ConnectionException(
                Reason.NO_ANSWER,
                "%s listed %d things in the character's inventory, but %d have not come, and none for %s. Try again."
                        .formatted(target, listed, missing, span(waited)));
    }

    static ConnectionException closed() {
        return new ConnectionException(Reason.CLOSED, "the connection is closed.");
    }

    private static String span(Duration time) {
        if (time.toDays() > 1) {
            return time.toDays() + " days";
        }
        if (time.toHours() > 1) {
            return time.toHours() + " hours";
        }
        return time.toMinutes() > 1 ? time.toMinutes() + " minutes" : time.toSeconds() + " s";
    }
}
