package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Locale;

/** What a hunt is doing and has done, at one moment. It is immutable. */
public final class HuntReport {
    private static final double SECONDS_AN_HOUR = 3_600;

    private final HuntTally tally;

    HuntReport(HuntTally tally) {
        this.tally = tally.copy();
    }

    /** What the hunter is doing, as in "Fighting Drudge Skulker". */
    public String doing() {
        return tally.doing;
    }

    /** Why, as in "it attacks"; or why the hunt has ended. */
    public String why() {
        return tally.why;
    }

    /** Whether the hunt has ended. */
    public boolean isOver() {
        return tally.isOver;
    }

    /** Whether it ended because the hunter could not go on, and not by the clock or a stop. */
    public boolean hasFailed() {
        return tally.hasFailed;
    }

    /** The monsters to which the character gave the last blow. */
    public long kills() {
        return tally.kills;
    }

    /** The character's own deaths. */
    public long deaths() {
        return tally.deaths;
    }

    /** The things taken from monsters' corpses. A stack counts once, here and below. */
    public long looted() {
        return tally.looted;
    }

    /** Those of them that were salvaged. */
    public long salvaged() {
        return tally.salvaged;
    }

    /** Those of them that were sold. */
    public long sold() {
        return tally.sold;
    }

    /** The experience earned. */
    public long experience() {
        return tally.experience;
    }

    /** How long it has run. */
    public Duration time() {
        return tally.time;
    }

    /**
     * The time in which there was something to do and no action was under way. A rest, a route's
     * pause and the wait for a lost server are not idle.
     */
    public Duration idleTime() {
        return tally.idleTime;
    }

    /** One of its counts as a rate by the hour. */
    public double perHour(long count) {
        return count * SECONDS_AN_HOUR / Math.max(1, tally.time.toMillis() / 1000.0);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%d:%02d:%02d  kills %,d (%,.0f/h)  experience %,d (%,.0f/h)  looted %,d (%,.0f/h)  deaths %d",
                time().toHours(),
                time().toMinutesPart(),
                time().toSecondsPart(),
                kills(),
                perHour(kills()),
                experience(),
                perHour(experience()),
                looted(),
                perHour(looted()),
                deaths());
    }
}
