package org.ispar.client;

/** A login failed, or the connection ended. The message names the cause and the remedy. */
public final class ConnectionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The cause, for a program. More may be added. */
    public enum Reason {
        /** The server's name does not resolve. */
        UNKNOWN_HOST,
        /** Nothing answered at the address, or at the port above it. */
        NO_ANSWER,
        /** The password is not the account's. */
        WRONG_PASSWORD,
        /** The account or the character is still logged in. Trying again shortly works. */
        IN_USE,
        /** The server takes no more players, or is closed. */
        SERVER_FULL,
        /** The account is banned. */
        BANNED,
        /** The server wants other DAT files. */
        WRONG_DATS,
        /** The account has no such character, or none at all. */
        UNKNOWN_CHARACTER,
        /** Another client has logged in with the account. */
        DISPLACED,
        /**
         * The server refused or ended the session for a reason of its own, which the message
         * quotes.
         */
        REFUSED,
        /** The server fell silent or went away. */
        LOST,
        /** This side closed the connection. */
        CLOSED,
        /** Something failed on this machine: a file, a socket, or Ispar itself. */
        LOCAL_FAILURE
    }

    /** The cause. */
    private final Reason reason;

    /** Makes one; bots have no need to, except in their tests. */
    public ConnectionException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** The cause, for a program. */
    public Reason reason() {
        return reason;
    }
}
