package org.ispar.window.launcher;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ispar.client.runtime.ServerAddress;
import org.ispar.commands.text.SafeText;

/**
 * The community's list of servers, as {@code Servers.xml} gives it.
 *
 * @param leftOut how many entries have no usable address
 */
public record ServerList(List<ListedServer> servers, int leftOut) {
    /** Where the community keeps it. */
    public static final String USUAL_ADDRESS =
            "https://raw.githubusercontent.com/acresources/serverslist/master/Servers.xml";

    /** Seventy times a list of thirty servers. */
    static final int MAX_BYTES = 1 << 20;

    private static final int MAX_NAME = 60;
    private static final int MAX_DESCRIPTION = 400;
    private static final int MAX_TRAIT = 16;
    private static final int OK = 200;
    private static final int ENTRY_DEPTH = 2;

    /** Asks the web for it. It blocks, for no longer than the time given. */
    public static ServerList fetch(String address, Duration timeout) throws IOException {
        var client = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();
        try {
            var response =
                    client.sendAsync(
                                    HttpRequest.newBuilder(URI.create(address)).build(),
                                    BodyHandlers.limiting(BodyHandlers.ofByteArray(), MAX_BYTES))
                            .get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            if (response.statusCode() != OK) {
                throw new IOException(
                        address + " answered with status " + response.statusCode() + ".");
            }
            return parse(address, response.body());
        } catch (TimeoutException e) {
            throw new IOException(address + " didn't answer in " + timeout.toSeconds() + " s.", e);
        } catch (ExecutionException | IllegalArgumentException e) {
            throw new IOException(
                    "can't fetch "
                            + address
                            + " ("
                            + Objects.requireNonNullElse(e.getCause(), e)
                            + "). Check your connection, or read a copy from a file.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the fetch was interrupted.", e);
        } finally {
            client.shutdownNow();
        }
    }

    /** Reads a copy of it. */
    public static ServerList read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file + ".");
        }
        try (var in = Files.newInputStream(file)) {
            return parse(file.toString(), in.readNBytes(MAX_BYTES + 1));
        }
    }

    private static ServerList parse(String source, byte[] xml) throws IOException {
        if (xml.length > MAX_BYTES) {
            throw new IOException(
                    source
                            + " is over "
                            + (MAX_BYTES >> 20)
                            + " MiB, too large for a list of servers.");
        }
        var factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            var entries = entries(factory.createXMLStreamReader(new ByteArrayInputStream(xml)));
            var servers =
                    entries.stream()
                            .flatMap(entry -> server(entry).stream())
                            .sorted(
                                    Comparator.comparing(
                                            ListedServer::name, String.CASE_INSENSITIVE_ORDER))
                            .toList();
            return new ServerList(servers, entries.size() - servers.size());
        } catch (XMLStreamException e) {
            throw new IOException(
                    source
                            + " is not a list of servers: "
                            + line(String.valueOf(e.getMessage()), MAX_DESCRIPTION),
                    e);
        }
    }

    /** The text of each entry's elements, by their names. */
    private static List<Map<String, String>> entries(XMLStreamReader xml)
            throws XMLStreamException {
        var entries = new ArrayList<Map<String, String>>();
        var text = new StringBuilder();
        for (int depth = 0; xml.hasNext(); ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    if (++depth == 1 && !xml.getLocalName().equals("ArrayOfServerItem")) {
                        throw new XMLStreamException("it doesn't begin with <ArrayOfServerItem>.");
                    } else if (depth == ENTRY_DEPTH) {
                        entries.add(new HashMap<>());
                    } else if (depth == ENTRY_DEPTH + 1) {
                        text.setLength(0);
                    }
                }
                case XMLStreamConstants.CHARACTERS -> text.append(xml.getText());
                case XMLStreamConstants.END_ELEMENT -> {
                    if (--depth == ENTRY_DEPTH) {
                        entries.getLast().put(xml.getLocalName(), text.toString().strip());
                    }
                }
                default -> {}
            }
        }
        return entries;
    }

    private static Optional<ListedServer> server(Map<String, String> entry) {
        var host = entry.getOrDefault("server_host", "");
        var port = entry.getOrDefault("server_port", "");
        // No look-alike or hidden letters: the address that is shown is the one that gets the
        // password.
        if (!host.matches("[\\w.-]{1,253}")) {
            return Optional.empty();
        }
        try {
            var address = ServerAddress.parse(port.isEmpty() ? host : host + ":" + port).toString();
            var name = line(entry.getOrDefault("name", ""), MAX_NAME);
            return Optional.of(
                    new ListedServer(
                            name.isEmpty() ? address : name,
                            address,
                            line(entry.getOrDefault("description", ""), MAX_DESCRIPTION),
                            Stream.of("type", "emu", "status")
                                    .map(key -> line(entry.getOrDefault(key, ""), MAX_TRAIT))
                                    .filter(trait -> !trait.isEmpty())
                                    .toList()));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private static String line(String text, int most) {
        var line = SafeText.escape(text.replaceAll("\\s+", " "));
        return line.codePointCount(0, line.length()) <= most
                ? line
                : line.substring(0, line.offsetByCodePoints(0, most - 1)) + "…";
    }
}
