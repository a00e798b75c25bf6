package org.ispar.system.route;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.ispar.client.Bot;
import org.ispar.client.Ispar;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.protocol.transport.LinkConditions;

/** Real sockets on loopback, the real clock, and a real second process. */
final class UdpVenue implements Venue {
    private final LoopbackHost host;
    private final Path dats;

    UdpVenue(LinkConditions link, Path dats) throws IOException {
        this.host = LoopbackHost.start(Walk.WORLD, ServerOptions.DEFAULT, 0, link);
        this.dats = dats;
    }

    @Override
    public Bot connect(Path recording) {
        return Ispar.connect(FreshProcess.options(address(), dats).withRecording(recording));
    }

    @Override
    public Newcomer connectAfresh(Path folder) throws IOException {
        return new FreshProcess(address(), dats, folder);
    }

    @Override
    public <T> T ask(Function<WorldControl, T> question) {
        return host.call(question);
    }

    @Override
    public Duration blackoutLeft() {
        return Duration.ZERO;
    }

    @Override
    public boolean isHarsh() {
        return false;
    }

    @Override
    public void close() {
        host.close();
    }

    private String address() {
        return "127.0.0.1:" + host.address().getPort();
    }
}
