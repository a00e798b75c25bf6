package org.ispar.client.navigation;

/** Decides when a search has tried enough. Effort is as {@link Trials#effort} counts it. */
final class SearchBudget {
    /** A search gets this much more for each metre that the coarse search expects at first. */
    private static final int EFFORT_A_METRE = 20;

    /** With an end that will do, it stops after this much effort that has brought it no nearer. */
    private static final int PATIENCE = 5_000;

    /** Effort counts so many times while only a last resort is left. */
    private static final int WHEN_HOPELESS = 4;

    private double allowance;
    private double spent;
    private double nearestMetres = Double.POSITIVE_INFINITY;
    private double spentWhenNearest;
    private int coarseVersion = -1;

    SearchBudget(int allowance) {
        this.allowance = allowance;
    }

    /**
     * The search has got to a point that one version of the coarse search puts so far from the
     * goal.
     */
    void reached(double metresToGo, int version) {
        if (coarseVersion < 0 && Double.isFinite(metresToGo)) {
            allowance += EFFORT_A_METRE * Passage.withoutLastResorts(metresToGo);
        }
        if (version != coarseVersion || metresToGo < nearestMetres - 1) {
            coarseVersion = version;
            nearestMetres = metresToGo;
            spentWhenNearest = spent;
        }
    }

    /** What comes before the first point is the coarse search's, which has its own bound. */
    void spend(double effort) {
        if (coarseVersion >= 0) {
            spent += nearestMetres < Passage.LAST_RESORT ? effort : WHEN_HOPELESS * effort;
        }
    }

    boolean isSpent(boolean hasNearMiss) {
        return spent > allowance || (hasNearMiss && spent > spentWhenNearest + PATIENCE);
    }
}
