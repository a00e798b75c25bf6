package org.ispar.bench.harness;

/** One line of the table. */
public record Row(String work, String bar, String measured, String verdict) {
    public static Row judged(String work, String bar, String measured, boolean holds) {
        return new Row(work, bar, measured, holds ? "yes" : "**no**");
    }

    public static Row reported(String work, String measured) {
        return new Row(work, "", measured, "");
    }

    @Override
    public String toString() {
        return "| " + String.join(" | ", work, bar, measured, verdict) + " |";
    }
}
