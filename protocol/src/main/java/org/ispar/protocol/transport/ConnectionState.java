package org.ispar.protocol.transport;

/** How far a connection has come. */
public enum ConnectionState {
    /** The login has had no ConnectRequest yet. */
    LOGGING_IN,

    /** The keys are known, and the ConnectResponse has yet to be accepted. */
    CONNECTING,

    CONNECTED,

    /** A server has sent its last message, and stays a moment to resend it. */
    CLOSING,

    CLOSED
}
