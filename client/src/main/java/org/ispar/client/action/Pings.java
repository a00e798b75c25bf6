package org.ispar.client.action;

import org.ispar.protocol.message.player.Ping;

/**
 * Servers handle a client's messages in order, so a ping is a fence: its answer shows that all
 * before it has been handled. That tells a request that was dropped in silence from one that is
 * late.
 */
final class Pings {
    private final TaskHost host;
    private long sent;
    private long answered;

    Pings(TaskHost host) {
        this.host = host;
    }

    /** The number that the next ping will have. */
    long next() {
        return sent + 1;
    }

    /** Sends the ping of this number, unless it has gone already for another request's sake. */
    void ensureSent(long number) {
        if (sent >= number) {
            return;
        }
        sent++;
        if (host.world().isInWorld()) {
            host.send(new Ping());
        } else {
            // Only a character can ping, so at the list of characters time alone decides.
            answered = sent;
        }
    }

    /** Counts one that a bot has sent raw. */
    void sentElsewhere() {
        sent++;
    }

    void pong() {
        answered = Math.min(answered + 1, sent);
    }

    boolean isAnswered(long number) {
        return answered >= number;
    }

    void forget() {
        answered = sent;
    }
}
