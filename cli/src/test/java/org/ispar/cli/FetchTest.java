package org.ispar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The real {@code ./check} on a bare machine, with a site on loopback whose tools only name
 * themselves.
 */
@DisabledOnOs(OS.WINDOWS)
class FetchTest {
    private static final String JDK = "/OpenJDK25U-jdk_\\w+_hotspot_25[\\d._]+\\.tar\\.gz";
    private static final String MAVEN = "/apache-maven-[\\d.]+-bin\\.tar\\.gz";

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile boolean cutsShort;

    @TempDir Path folder;
    private BareMachine machine;
    private HttpServer site;
    private Path tools;

    @BeforeEach
    void openTheSite() throws Exception {
        machine = new BareMachine(folder);
        assumeTrue(
                Files.exists(folder.resolve("bin/curl"))
                        || Files.exists(folder.resolve("bin/wget")),
                "needs curl or wget");
        machine.copyScriptsTo(folder);
        Files.copy(
                TestData.projectRoot().resolve("check"),
                folder.resolve("check"),
                StandardCopyOption.COPY_ATTRIBUTES);
        machine.java("made/jdk", "25.0.1", "", "java", "javac");
        machine.script("made/maven/bin/mvn", "echo \"fetched Maven on $JAVA_HOME\"");
        publish("jdk", JDK, "SHA-256", "\\.sha256\\.txt");
        publish("maven", MAVEN, "SHA-512", "\\.sha512");

        site = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        site.createContext("/", this::serve);
        site.start();
        machine.environment.put(
                "ISPAR_DOWNLOADS", "http://127.0.0.1:" + site.getAddress().getPort() + "/");
        machine.environment.put("ISPAR_HOME", folder.resolve("my home").toString());
        tools = folder.resolve("my home/cache/tools");
    }

    @AfterEach
    void closeTheSite() {
        if (site != null) {
            site.stop(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"curl", "wget"})
    void bothAreFetchedOnceAndAnnounced(String downloader) throws Exception {
        assumeTrue(Files.exists(folder.resolve("bin/" + downloader)), "needs " + downloader);
        Files.deleteIfExists(folder.resolve(downloader.equals("curl") ? "bin/wget" : "bin/curl"));

        var first = check();
        var second = check();

        assertThat(first.out()).startsWith("fetched Maven on " + tools.resolve("jdk-25"));
        assertThat(first.err())
                .contains(
                        "fetching http://127.0.0.1",
                        "OpenJDK25U",
                        "apache-maven",
                        tools.toString());
        assertThat(second).isEqualTo(new Invocation(0, first.out(), ""));
        assertThat(requests).hasSize(4);
        assertThat(tools.toFile().list()).hasSize(2);
    }

    @Test
    void whatIsInstalledComesFirst() throws Exception {
        check();
        machine.java("own", "25", "", "java", "javac");
        machine.environment.put("JAVA_HOME", folder.resolve("own").toString());
        machine.script("bin/mvn", "echo \"Apache Maven 3.8.7 on $JAVA_HOME\"");

        assertThat(check().out().strip())
                .isEqualTo("Apache Maven 3.8.7 on " + folder.resolve("own"));
    }

    @Test
    void whatIsTooOldIsPassedOver() throws Exception {
        machine.java("own", "17.0.15", "", "java", "javac");
        machine.environment.put("JAVA_HOME", folder.resolve("own").toString());
        machine.script("bin/mvn", "echo 'Apache Maven 3.6.3'");

        assertThat(check().out()).startsWith("fetched Maven on " + tools);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0123  another.tar.gz"})
    void aWrongChecksumLeavesNothing(String checksum) throws Exception {
        files.put(JDK + "\\.sha256\\.txt", checksum.getBytes(UTF_8));

        assertFailsWith("does not match its checksum");
    }

    @Test
    void aDownloadThatBreaksOffLeavesNothingAndWorksTheNextTime() throws Exception {
        cutsShort = true;
        assertFailsWith("can't fetch");
        cutsShort = false;
        // As after a kill; no process has this id.
        Files.createDirectory(tools.resolve("partial.999999999"));

        assertThat(check().exit()).isZero();
        assertThat(tools.toFile().list()).hasSize(2);
    }

    @Test
    void withNoNetworkItSaysWhatToInstall() throws Exception {
        site.stop(0);

        assertFailsWith("Install a JDK 25");
        machine.environment.put("JAVA_HOME", folder.resolve("made/jdk").toString());
        assertFailsWith("Install Maven 3.8.7 or later");
    }

    private void assertFailsWith(String words) throws Exception {
        var run = check();

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(words);
        assertThat(tools).isEmptyDirectory();
    }

    private Invocation check() throws Exception {
        return machine.run(folder.resolve("check").toString(), "validate");
    }

    private void publish(String made, String name, String algorithm, String suffix)
            throws Exception {
        assertThat(machine.run("tar", "-c", "-z", "-f", "made.tgz", "-C", "made", made).exit())
                .isZero();
        var archive = Files.readAllBytes(folder.resolve("made.tgz"));
        var sum = HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(archive));
        files.put(name, archive);
        // Temurin's has the file's name after it, and Maven's has not.
        files.put(
                name + suffix, (made.equals("jdk") ? sum + "  jdk.tar.gz\n" : sum).getBytes(UTF_8));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            var path = exchange.getRequestURI().getPath();
            requests.add(path);
            var body = files.keySet().stream().filter(path::matches).map(files::get).findFirst();
            if (body.isEmpty()) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.sendResponseHeaders(
                    200, body.get().length + (cutsShort && path.endsWith(".gz") ? 1 : 0));
            exchange.getResponseBody().write(body.get());
        }
    }
}
