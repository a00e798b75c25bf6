package org.ispar.cli.replay;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.ispar.cli.io.Failure;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.WeenieClassId;
import org.jspecify.annotations.Nullable;

/**
 * The filters by class, place, date and pattern, which {@code replay} and {@code export} share.
 * Each kind that is given must match, by any of its values.
 */
public record ContentFilter(
        Set<WeenieClassId> classes,
        Set<LandblockId> landblocks,
        @Nullable Instant since,
        @Nullable Instant before,
        List<Pattern> patterns) {
    public boolean isEmpty() {
        return classes.isEmpty()
                && landblocks.isEmpty()
                && since == null
                && before == null
                && patterns.isEmpty();
    }

    /** What has no class matches only if none is asked for; and so for a place and a date. */
    public boolean matchesClass(@Nullable WeenieClassId wcid) {
        return classes.isEmpty() || (wcid != null && classes.contains(wcid));
    }

    public boolean matchesLandblock(@Nullable LandblockId landblock) {
        return landblocks.isEmpty() || (landblock != null && landblocks.contains(landblock));
    }

    public boolean matchesDate(@Nullable Instant date) {
        return (since == null || (date != null && !date.isBefore(since)))
                && (before == null || (date != null && date.isBefore(before)));
    }

    public boolean matchesAnyText(Collection<String> texts) {
        return patterns.isEmpty()
                || patterns.stream()
                        .anyMatch(pattern -> texts.stream().anyMatch(text -> finds(pattern, text)));
    }

    private static boolean finds(Pattern pattern, String text) {
        try {
            return pattern.matcher(text).find();
        } catch (StackOverflowError e) {
            throw new Failure(
                    "--regex "
                            + pattern
                            + " repeats a group too often for a text of "
                            + text.length()
                            + " characters. Write [ab]* in place of (a|b)*.",
                    e);
        }
    }
}
