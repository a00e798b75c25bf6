package org.ispar.protocol.transport;

/** Why a connection ended. */
public enum CloseCause {
    /** This end chose to. */
    CLOSED_HERE,

    /** The other end said that it was leaving. */
    CLOSED_BY_PEER,

    /** Nothing ever came from the server. */
    NO_ANSWER,

    /** The login was answered but the handshake never ended, as when the second port is blocked. */
    HANDSHAKE_UNFINISHED,

    /**
     * The server sent a message instead of a handshake, which was delivered and says why; or an
     * error that has no name here.
     */
    REFUSED,

    /** GDLE: the password is wrong, or the account doesn't exist and can't be made. */
    BAD_CREDENTIALS,
    /** GDLE: it takes no more players. */
    SERVER_FULL,
    /** GDLE: the account is logged in already. It says so, or answers all but the login. */
    ACCOUNT_IN_USE,
    /** GDLE: it made offer after offer and fell silent each time, as it does for a ban. */
    DROPPED_AFTER_OFFERS,
    /** GDLE: the client's version, which includes its DAT files, is not the server's. */
    WRONG_VERSION,
    /** The client logged in again during the handshake. Its next login starts a new connection. */
    LOGIN_REPEATED,

    /** Nothing valid came for a minute. */
    TIMED_OUT,

    /** More was waiting, to be sent or to be put in order, than a connection may hold. */
    OVERLOADED
}
