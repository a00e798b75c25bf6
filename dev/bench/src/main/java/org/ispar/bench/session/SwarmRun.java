package org.ispar.bench.session;

import java.io.IOException;
import org.ispar.bench.harness.ProcessCost;
import org.ispar.bench.harness.Workbench;
import org.ispar.fixtures.TestData;
import tools.jackson.databind.JsonNode;

/** A whole run of the swarm's own bots against a server. */
record SwarmRun(ProcessCost cost, JsonNode report) {
    static SwarmRun of(Workbench bench, int bots, int seconds, String account, String server)
            throws IOException, InterruptedException {
        var output = bench.file("report.json");
        var cost =
                bench.cost(
                        bench.ispar(
                                "swarm",
                                "--bots",
                                bots,
                                "--seconds",
                                seconds,
                                "--json",
                                "--account",
                                account,
                                "--server",
                                server),
                        output);
        return new SwarmRun(cost, TestData.json(output));
    }
}
