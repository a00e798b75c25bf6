package org.ispar.protocol.transport;

/**
 * How a {@link SimulatedLink} treats each datagram.
 *
 * @param loss the chance that it is dropped, from 0 to 1
 * @param duplication the chance that it comes twice
 * @param reordering the chance that it is held back, so that later ones overtake it
 * @param delayNanos how long every datagram takes
 * @param holdBackNanos how much longer one that is held back may take
 */
public record LinkConditions(
        double loss, double duplication, double reordering, long delayNanos, long holdBackNanos) {
    /** Everything arrives at once. */
    public static final LinkConditions PERFECT = new LinkConditions(0, 0, 0, 0, 0);

    private static final long USUAL_HOLD_BACK = 30 * Nanos.MILLISECOND;

    public LinkConditions {
        requireChance("loss", loss);
        requireChance("duplication", duplication);
        requireChance("reordering", reordering);
        if (delayNanos < 0 || holdBackNanos < 0) {
            throw new IllegalArgumentException("a link's delay can't be negative");
        }
    }

    /** So much loss, with a quarter as much duplication and half as much reordering. */
    public static LinkConditions lossy(double loss) {
        return new LinkConditions(loss, loss / 4, loss / 2, 0, USUAL_HOLD_BACK);
    }

    public LinkConditions withDelayNanos(long nanos) {
        return new LinkConditions(loss, duplication, reordering, nanos, holdBackNanos);
    }

    private static void requireChance(String name, double chance) {
        if (Double.isNaN(chance) || chance < 0 || chance > 1) {
            throw new IllegalArgumentException(name + " must be from 0 to 1, not " + chance);
        }
    }
}
