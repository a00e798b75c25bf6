package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.wire.layout.Wire;

/** How the server's seconds become days and years. */
@Wire
public record GameCalendar(
        double zeroTimeOfYear,
        int zeroYear,
        float daySeconds,
        int daysPerYear,
        String yearSuffix,
        List<TimeOfDay> timesOfDay,
        List<String> daysOfWeek,
        List<Season> seasons) {
    /** A named part of the day, from a fraction of it. */
    @Wire
    public record TimeOfDay(float start, boolean night, String name) {}

    /** A named part of the year, from a day of it. */
    @Wire
    public record Season(int startDay, String name) {}
}
