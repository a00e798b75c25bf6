package org.ispar.cli.replay;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** A capture's dates, for output. */
public final class CaptureDates {
    /** Of one width, so that dates sort as text. */
    private static final DateTimeFormatter FORMAT =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
                    .withZone(ZoneOffset.UTC);

    private CaptureDates() {}

    public static String text(Instant date) {
        return FORMAT.format(date);
    }
}
