package org.ispar.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.ispar.cli.Invocation;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.line.Reply;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JunitReportTest {
    @TempDir Path folder;

    @Test
    void theExamplePassesWithACaseForEachCommand() throws Exception {
        var script = Files.readString(TestData.projectRoot().resolve("examples/shopping-test.txt"));

        var run = Invocation.piping(script, "console", "--junit", folder.resolve("new/shop.xml"));

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(
                        find(
                                "new/shop.xml",
                                "concat(/*/@name, /*/@tests, ' ', count(//testcase), ' ', /*/@failures, /*/@errors)"))
                .isEqualTo("shop8 8 00");
    }

    @Test
    void anExpectFailsAnyOtherCommandErrsAndTextStaysText() throws Exception {
        var run =
                Invocation.piping(
                        "expect chat <b>&\"\u0001\uFFFF]]> within 0\nget moon\n@passwd old hunter2\n",
                        "console",
                        "--junit",
                        folder.resolve("r.xml"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(find("r.xml", "//testcase[failure]/@name"))
                .isEqualTo("1: expect chat <b>&\"\\u0001\uFFFD]]> within 0");
        assertThat(find("r.xml", "//error/@message")).startsWith("Nothing here is called 'moon'");
        assertThat(folder.resolve("r.xml")).content(UTF_8).doesNotContain("hunter2");
    }

    @Test
    void aLoginThatFailsIsAnError() throws Exception {
        var run =
                Invocation.piping(
                        "where\n",
                        "console",
                        "--character",
                        "Nobody",
                        "--junit",
                        folder.resolve("r.xml"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(find("r.xml", "//error/@message")).contains("Nobody");
    }

    @Test
    void aRunThatIsKilledLeavesNoEarlierPass() throws Exception {
        JunitReport.begin(folder.resolve("r.xml")).finish();
        JunitReport.begin(folder.resolve("r.xml"));

        assertThat(find("r.xml", "/*/@errors")).isEqualTo("1");
    }

    @Test
    void aFailureAfterEndlessPassesIsStillReported() throws Exception {
        var report = JunitReport.begin(folder.resolve("r.xml"));
        for (int i = 0; i <= JunitReport.MOST_CASES; i++) {
            report.add(new Outcome.Done("where", Reply.saying("Here.")), Duration.ZERO);
        }
        report.add(new Outcome.Failed("fly", "No."), Duration.ZERO);
        report.finish();

        assertThat(find("r.xml", "concat(/*/@tests, ' ', /*/@errors)")).isEqualTo("10001 1");
    }

    @Test
    void aReportThatCannotBeWrittenFailsBeforeTheScriptRuns() {
        var run = Invocation.piping("say hello\n", "console", "--junit", folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("can't write " + folder);
        assertThat(run.out()).isEmpty();
    }

    private String find(String file, String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(folder.resolve(file).toFile()));
    }

    @Test
    void aFileThatIsNoReportIsNeverReplaced(@TempDir Path scripts) throws IOException {
        var script = Files.writeString(scripts.resolve("test.txt"), "where\n");

        var run = Invocation.piping("where\n", "console", "--junit", script);

        assertThat(run.exit()).isOne();
        assertThat(script).hasContent("where");
    }
}
