package org.ispar.macro.hunt;

import java.time.Duration;

/** The counts of a hunt, which only the hunter's thread changes. */
final class HuntTally {
    String doing = "Starting";
    String why = "";
    boolean isOver;
    boolean hasFailed;
    long kills;
    long deaths;
    long looted;
    long salvaged;
    long sold;
    long experience;
    Duration time = Duration.ZERO;
    Duration idleTime = Duration.ZERO;

    HuntTally copy() {
        var copy = new HuntTally();
        copy.doing = doing;
        copy.why = why;
        copy.isOver = isOver;
        copy.hasFailed = hasFailed;
        copy.kills = kills;
        copy.deaths = deaths;
        copy.looted = looted;
        copy.salvaged = salvaged;
        copy.sold = sold;
        copy.experience = experience;
        copy.time = time;
        copy.idleTime = idleTime;
        return copy;
    }
}
