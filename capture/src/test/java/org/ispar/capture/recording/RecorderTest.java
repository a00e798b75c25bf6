package org.ispar.capture.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.ispar.capture.testing.CaptureContents;
import org.ispar.capture.testing.Datagram;
import org.ispar.core.terms.ChatType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.PacketBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private final List<Datagram> session = Datagram.of("login");
    private final List<Datagram> afterLogin = session.subList(1, session.size());
    private final List<String> problems = new CopyOnWriteArrayList<>();
    @TempDir Path folder;

    @Test
    void aRecordingReadsBackWithItsAddressesAndTimes() throws IOException {
        var overIpv6 =
                Datagram.of(
                        "login",
                        new InetSocketAddress("::1", 50000),
                        new InetSocketAddress("::1", 9000));
        for (var datagrams : List.of(afterLogin, overIpv6.subList(1, 20))) {
            var contents = CaptureContents.of(recorded(datagrams));

            assertThat(contents.datagrams()).isEqualTo(CaptureContents.describe(datagrams));
            assertThat(contents.times())
                    .isEqualTo(datagrams.stream().map(Datagram::nanos).toList());
            assertThat(contents.warnings()).isEmpty();
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void thePasswordNeverReachesTheFileAndTheCallersBytesStay() throws IOException {
        var login = session.getFirst().bytes();
        var sent = login.clone();
        var endOfPassword =
                new String(Arrays.copyOfRange(login, login.length - 6, login.length), ISO_8859_1);

        var file = new String(recorded(session), ISO_8859_1);

        assertThat(file)
                .contains("aldric", "ispar-recording schema=1")
                .doesNotContain(endOfPassword);
        assertThat(login).isEqualTo(sent);
    }

    @Test
    void aSpokenPasswordIsHiddenWhereverItsFragmentsAreCutAndHoweverTheyCome() throws IOException {
        for (int lead = 425; lead < 445; lead++) {
            var pieces = piecesOf("x".repeat(lead) + " @passwd old hunter2");
            var datagrams = List.of(pieces.getLast(), pieces.getFirst(), pieces.getLast());
            var expected = piecesOf("x".repeat(lead) + " @passwd ***********");

            assertThat(CaptureContents.of(recorded(datagrams)).datagrams())
                    .isEqualTo(
                            CaptureContents.describe(
                                    List.of(
                                            expected.getLast(),
                                            expected.getFirst(),
                                            expected.getLast())));
        }
    }

    @Test
    void aPieceOfAMessageThatNeverCameWholeIsBlanked() throws IOException {
        var tail = piecesOf("x".repeat(430) + " @passwd old hunter2").getLast();

        var file = recorded(List.of(tail));

        assertThat(CaptureContents.of(file).datagrams()).hasSize(1);
        assertThat(file).asString(ISO_8859_1).doesNotContain("hunter2");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadARecording() throws IOException {
        var prepared = Files.createFile(folder.resolve("empty.pcapng"));
        Files.setPosixFilePermissions(prepared, PosixFilePermissions.fromString("rw-rw-rw-"));

        for (var file : List.of(folder.resolve("new.pcapng"), prepared)) {
            Recorder.create(file, false, problems::add).close();

            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void anExistingFileIsLeftAloneUnlessAsked() throws IOException {
        var file = Files.writeString(folder.resolve("old.pcapng"), "precious");

        assertThatThrownBy(() -> Recorder.create(file, false, problems::add))
                .hasMessageContaining("already exists");
        assertThat(file).hasContent("precious");
    }

    @Test
    void aPacketReachesTheFileWithoutAClose() throws Exception {
        var written = new CompletableFuture<byte[]>();
        var disk =
                new ByteArrayOutputStream() {
                    @Override
                    public synchronized void write(byte[] bytes, int offset, int length) {
                        super.write(bytes, offset, length);
                        if (size() > RecordingBlocks.header().length) {
                            written.complete(toByteArray());
                        }
                    }
                };
        try (var recorder = Recorder.start(disk, "live", problems::add)) {
            record(recorder, afterLogin.getFirst());

            assertThat(CaptureContents.of(written.get(20, TimeUnit.SECONDS)).datagrams())
                    .hasSize(1);
        }
    }

    @Test
    void aFullDiskStopsTheRecordingAndSaysSo() {
        var disk =
                new OutputStream() {
                    @Override
                    public void write(int value) throws IOException {
                        throw new IOException("No space left on device");
                    }
                };

        try (var recorder = Recorder.start(disk, "full.pcapng", problems::add)) {
            session.forEach(datagram -> record(recorder, datagram));
        }

        assertThat(problems)
                .singleElement()
                .asString()
                .contains("full.pcapng has stopped: No space left on device");
    }

    @Test
    void aStalledDiskCostsPacketsButNeverBlocksTheCaller() {
        var spunUp = new CompletableFuture<Void>();
        var disk =
                new OutputStream() {
                    @Override
                    public void write(int value) {
                        spunUp.join();
                    }
                };
        var large = afterLogin.getFirst().with(new byte[1024]);

        try (var recorder = Recorder.start(disk, "slow.pcapng", problems::add)) {
            for (int i = 0; i < Recorder.MAX_QUEUED_BYTES / 1024 + 500; i++) {
                record(recorder, large);
            }
            assertThat(recorder.droppedPackets()).isPositive();
            spunUp.complete(null);
        }

        assertThat(problems).singleElement().asString().contains("lacks some packets");
    }

    private List<Datagram> piecesOf(String chat) {
        return Fragment.split(1, 9, Messages.encode(new SystemChat(chat, ChatType.BROADCAST)))
                .stream()
                .map(piece ->
                        afterLogin
                                .getFirst()
                                .with(
                                        new PacketBuilder()
                                                .sequence(2 + piece.index())
                                                .add(piece)
                                                .keyed(77)))
                .toList();
    }

    private byte[] recorded(List<Datagram> datagrams) throws IOException {
        var file = folder.resolve("session.pcapng");
        try (var recorder = Recorder.create(file, true, problems::add)) {
            datagrams.forEach(datagram -> record(recorder, datagram));
        }
        return Files.readAllBytes(file);
    }

    private static void record(Recorder recorder, Datagram datagram) {
        recorder.record(
                datagram.nanos(),
                datagram.from(),
                datagram.to(),
                datagram.bytes(),
                0,
                datagram.bytes().length);
    }
}
