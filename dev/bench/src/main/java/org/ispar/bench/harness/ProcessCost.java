package org.ispar.bench.harness;

/** What a whole run of a program has cost. */
public record ProcessCost(double seconds, double cpuSeconds, long residentMegabytes) {
    public double cores() {
        return cpuSeconds / seconds;
    }
}
