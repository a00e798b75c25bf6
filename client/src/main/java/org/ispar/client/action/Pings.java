package org.ispar.client.action;

import java.time.Duration;
import org.ispar.client.loop.Alarm;
import org.ispar.protocol.message.player.Ping;

/**
 * Servers handle a client's messages in order, so a ping is a fence: its answer shows that all
 * before it has been handled. That tells a request that was dropped in silence from one that is
 * late.
 */
final class Pings {
    /** A server that is heard all this time, and leaves a ping unanswered, has dropped it. */
    private static final Duration DROPPED_AFTER = Duration.ofSeconds(30);

    private static final Duration AUDIBLE = Duration.ofSeconds(4);

    private final TaskHost host;
    private final Runnable onAnswer;
    private final Alarm watch;
    private long audibleSinceNanos;
    private long sent;
    private long answered;

    Pings(TaskHost host, Runnable onAnswer) {
        this.host = host;
        this.onAnswer = onAnswer;
        this.watch = host.alarm(this::look);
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
        if (host.world().isInWorld()) {
            host.send(new Ping());
        }
        count();
    }

    /** Counts one that a bot has sent raw. */
    void sentElsewhere() {
        count();
    }

    void pong() {
        answered = Math.min(answered + 1, sent);
        restartWatch();
        onAnswer.run();
    }

    boolean isAnswered(long number) {
        return answered >= number;
    }

    void forget() {
        answered = sent;
        watch.cancel();
    }

    private void count() {
        sent++;
        if (!host.world().isInWorld()) {
            // Only a character can ping, so at the list of characters time alone decides.
            forget();
        } else if (sent == answered + 1) {
            restartWatch();
        }
    }

    private void restartWatch() {
        audibleSinceNanos = host.nowNanos();
        look();
    }

    private void look() {
        if (host.silence().compareTo(AUDIBLE) > 0) {
            audibleSinceNanos = host.nowNanos();
        }
        if (answered == sent) {
            watch.cancel();
        } else if (host.nowNanos() - audibleSinceNanos >= DROPPED_AFTER.toNanos()) {
            pong();
        } else {
            watch.set(host.nowNanos() + AUDIBLE.toNanos());
        }
    }
}
