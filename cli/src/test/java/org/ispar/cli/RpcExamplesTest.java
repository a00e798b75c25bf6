package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.util.List;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

/** The examples in other languages, each with a real Ispar as its child. */
class RpcExamplesTest {
    @Test
    void pythonWalksAsksMeanwhileCancelsAndReactsToATell() throws Exception {
        assertThat(outputOf("python3", "rpc.py"))
                .containsSubsequence(
                        "Traveller is on the way",
                        "The walk has ended: cancelled.",
                        "Town Crier tells me",
                        "I say: Thank you, Town Crier.");
    }

    @Test
    void nodeQueuesTwoActionsAndHearsTheirEvents() throws Exception {
        assertThat(outputOf("node", "rpc.mjs"))
                .containsSubsequence(
                        "Iron Dagger is now in 0x5", "Iron Dagger: taken.", "Huge Ingot: refused.");
    }

    private static String outputOf(String language, String example) throws Exception {
        var builder = Child.builder(Main.class, 256, "rpc");
        builder.command()
                .addAll(
                        0,
                        List.of(
                                language,
                                TestData.projectRoot()
                                        .resolve("examples")
                                        .resolve(example)
                                        .toString()));
        Process process;
        try {
            process = builder.redirectErrorStream(true).start();
        } catch (IOException _) {
            return abort(language + " is not installed");
        }
        try {
            var output = process.inputReader().readAllAsString();
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }
}
