package org.ispar.client;

import java.time.Duration;
import java.util.List;

/** What a bot's connections have carried so far. */
public interface Traffic {
    /** Messages from the server, of every kind. */
    long messagesReceived();

    /** Messages to the server. */
    long messagesSent();

    /** Messages from the server that Ispar doesn't know. */
    long unknownMessages();

    /** Messages from the server that did not fit their layout. */
    long malformedMessages();

    /** The last 16 unknown or malformed messages, oldest first, each cut to 2 KiB. */
    List<RawMessage> undecoded();

    /** Packets that had to be sent again. */
    long resends();

    /** The smoothed time to the server and back; zero until it has been measured. */
    Duration roundTrip();
}
