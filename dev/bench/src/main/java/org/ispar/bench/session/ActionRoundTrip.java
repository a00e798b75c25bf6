package org.ispar.bench.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Ispar;

/** An action from the call to its end, against a bare UDP echo between two threads. */
public final class ActionRoundTrip implements Measurement {
    private static final int WARM_UP = 100_000;
    private static final int TRIPS = 20_000;
    private static final int BAR = 10;

    private interface Trip {
        void make() throws IOException;
    }

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        double[] action;
        try (var bot =
                Ispar.connect(ConnectOptions.server(bench.serve(), "trip", Workbench.PASSWORD))) {
            action = micros(() -> bot.say("Hello").await());
        }
        double echo = Workbench.percentile(bareEcho(), 50);
        double median = Workbench.percentile(action, 50);
        return List.of(
                Row.judged(
                        "`say` on loopback, from the call to its end",
                        "median within " + BAR + "× a bare echo",
                        "median %.0f µs, 99th percentile %.0f µs; echo %.0f µs: %.1f×"
                                .formatted(
                                        median,
                                        Workbench.percentile(action, 99),
                                        echo,
                                        median / echo),
                        median / echo <= BAR));
    }

    private static double[] bareEcho() throws IOException {
        var anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (var server = DatagramChannel.open().bind(anyPort);
                var client =
                        DatagramChannel.open().bind(anyPort).connect(server.getLocalAddress())) {
            Thread.ofPlatform().daemon().start(() -> echo(server));
            var datagram = ByteBuffer.allocate(64);
            return micros(() -> {
                client.write(datagram.clear());
                client.read(datagram.clear());
            });
        }
    }

    private static void echo(DatagramChannel server) {
        var datagram = ByteBuffer.allocate(64);
        try {
            for (int left = WARM_UP + TRIPS; left > 0; left--) {
                var from = server.receive(datagram.clear());
                server.send(datagram.flip(), from);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double[] micros(Trip trip) throws IOException {
        var micros = new double[TRIPS];
        for (int i = 0; i < WARM_UP + TRIPS; i++) {
            long startNanos = System.nanoTime();
            trip.make();
            micros[i % TRIPS] = (System.nanoTime() - startNanos) / 1e3;
        }
        return micros;
    }
}
