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
     * The server sent a message instead of a handshake. That message was delivered, and says why.
     */
    REFUSED,

    /** The client logged in again during the handshake. Its next login starts a new connection. */
    LOGIN_REPEATED,

    /** Nothing valid came for a minute. */
    TIMED_OUT,

    /** More was waiting, to be sent or to be put in order, than a connection may hold. */
    OVERLOADED
}
