package org.ispar.client.runtime;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;

/** A server as a user names it. */
public record ServerAddress(String host, int port) {
    public static final int DEFAULT_PORT = 9000;

    /** A server uses the port above this one too. */
    public static final int LAST_PORT = 65534;

    private static final Pattern TEXT =
            Pattern.compile("(?:\\[([\\p{XDigit}:.]+)]|([^\\s:/\\[\\]@]+))(?::(\\d{1,9}))?");

    /**
     * Reads {@code HOST}, {@code HOST:PORT} or {@code [IPv6]:PORT}; anything else throws {@link
     * IllegalArgumentException}.
     */
    public static ServerAddress parse(String text) {
        var match = TEXT.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    "the server's address must be HOST or HOST:PORT, as in example.org:9000");
        }
        int port = match.group(3) == null ? DEFAULT_PORT : Integer.parseInt(match.group(3));
        if (port < 1 || port > LAST_PORT) {
            throw new IllegalArgumentException(
                    "the server's port must be from 1 to " + LAST_PORT + ", not " + port);
        }
        return new ServerAddress(match.group(1) == null ? match.group(2) : match.group(1), port);
    }

    /**
     * Asks the name service, which may block. IPv4 comes first, since that is where servers listen.
     */
    public InetSocketAddress resolve() {
        try {
            var all = InetAddress.getAllByName(host);
            return new InetSocketAddress(
                    Arrays.stream(all)
                            .filter(Inet4Address.class::isInstance)
                            .findFirst()
                            .orElse(all[0]),
                    port);
        } catch (UnknownHostException e) {
            throw unresolved();
        }
    }

    public ConnectionException unresolved() {
        return new ConnectionException(
                Reason.UNKNOWN_HOST,
                "the name '"
                        + host
                        + "' does not resolve to an address. Check its spelling, and this machine's network.");
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
