package org.ispar.protocol.packet;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.LittleEndian;
import org.ispar.core.wire.TextCoding;
import org.ispar.core.wire.Windows1252;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.jspecify.annotations.Nullable;

/**
 * A client's first packet. Its text is coded as ACE reads it.
 *
 * @param method how the client proves who it is; ACE takes only {@link #BY_PASSWORD}
 * @param timestamp any number; retail sends the Unix time
 * @param actingAs another account that an administrator logs in as, or empty
 */
public record LoginRequest(
        String version,
        int method,
        int flags,
        int timestamp,
        String account,
        String actingAs,
        String password) {
    /** The last retail client's version, and the only one that ACE lets in. */
    public static final String RETAIL_VERSION = "1802";

    /** The only method of GDLE of 2019: the account's name is sent as "account:password". */
    public static final int PASSWORD_IN_NAME = 1;

    public static final int BY_PASSWORD = 2;

    /** ACE refuses a longer name. */
    public static final int MAX_ACCOUNT_LENGTH = 50;

    /** The most that one length byte can say. */
    public static final int MAX_PASSWORD_LENGTH = 255;

    /**
     * An ordinary login.
     *
     * @throws IllegalArgumentException if the account or the password is too long, or the account
     *     has a character outside Windows-1252
     */
    public static LoginRequest of(String account, String password, int timestamp) {
        requireAtMost(MAX_ACCOUNT_LENGTH, account, "an account name");
        requireAtMost(MAX_PASSWORD_LENGTH, password, "a password");
        // The server repeats the name in that code page, and wants it back to enter the world.
        if (!Windows1252.decode(Windows1252.encode(account), 0, account.length()).equals(account)) {
            throw new IllegalArgumentException(
                    "an account name can have only Western European characters (Windows-1252)");
        }
        return new LoginRequest(RETAIL_VERSION, BY_PASSWORD, 0, timestamp, account, "", password);
    }

    /** The login in a packet, or null if it has none that can be read. Ignores the checksum. */
    public static @Nullable LoginRequest in(Packet packet) {
        var login =
                packet.has(PacketFlags.LOGIN_REQUEST)
                        ? packet.header(OptionalHeader.Login.class)
                        : null;
        if (login == null) {
            return null;
        }
        var body = login.body().toArray();
        try {
            return read(new WireReader(body, 0, body.length, TextCoding.ACE_UTF8));
        } catch (WireException _) {
            return null;
        }
    }

    /**
     * A datagram that is safe to record. A login comes back as a new, shorter datagram with an
     * empty password and a right checksum; any other comes back itself.
     */
    public static byte[] withoutPassword(byte[] datagram) {
        if (datagram.length < Packet.HEADER_BYTES
                || (LittleEndian.getInt(datagram, Packet.FLAGS) & PacketFlags.LOGIN_REQUEST) == 0) {
            return datagram;
        }
        var packet = Packet.parse(datagram);
        var login = packet == null ? null : in(packet);
        if (packet == null || login == null) {
            // There is no telling where the password is, so the whole body goes.
            return Arrays.copyOf(datagram, Packet.HEADER_BYTES);
        }
        var blank =
                new LoginRequest(
                        login.version,
                        login.method,
                        login.flags,
                        login.timestamp,
                        login.account,
                        login.actingAs,
                        "");
        return PacketBuilder.from(packet).add(blank.toHeader()).plain();
    }

    /** The same login, as GDLE of 2019 wants it. */
    public LoginRequest withPasswordInName() {
        return new LoginRequest(
                version, PASSWORD_IN_NAME, flags, timestamp, account, actingAs, password);
    }

    /**
     * The login by which the community's launchers ask whether a server is up. Servers know it, and
     * refuse it.
     */
    public LoginRequest asStatusQuery() {
        return new LoginRequest(
                version, PASSWORD_IN_NAME, flags, timestamp, "acservertracker", "", "jj9h26hcsggc");
    }

    public byte[] toDatagram() {
        return new PacketBuilder().add(toHeader()).plain();
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return "LoginRequest[version=" + version + ", account=" + account + "]";
    }

    private OptionalHeader toHeader() {
        boolean isInName = method == PASSWORD_IN_NAME;
        var proof =
                new WireWriter(isInName ? TextCoding.WINDOWS_1252 : TextCoding.ACE_UTF8)
                        .i32(method)
                        .i32(flags)
                        .i32(timestamp)
                        .string(isInName ? account + ":" + password : account)
                        .string(actingAs);
        if (isInName) {
            proof.i32(0);
        } else {
            proof.i32(1 + password.length())
                    .u8(password.length())
                    .bytes(password.getBytes(StandardCharsets.UTF_8));
        }
        var body = new WireWriter().string(version).i32(proof.size()).bytes(proof.toArray());
        return new OptionalHeader.Login(Bytes.copyOf(body.toArray()));
    }

    private static LoginRequest read(WireReader in) {
        var version = in.string();
        in.i32(); // The length of the rest, which the packet's size already gives.
        int method = in.i32();
        int flags = in.i32();
        int timestamp = in.i32();
        if (method != PASSWORD_IN_NAME) {
            return new LoginRequest(
                    version, method, flags, timestamp, in.string(), in.string(), password(in));
        }
        var parts = in.string().split(":", 2);
        return new LoginRequest(
                version, method, flags, timestamp, parts[0], "", parts.length > 1 ? parts[1] : "");
    }

    private static String password(WireReader in) {
        int length = in.remaining() < Integer.BYTES ? 0 : in.count(in.i32(), 1);
        if (length == 0) {
            return "";
        }
        // That length includes a second one, of one byte or two.
        int prefix = length - 1 > MAX_PASSWORD_LENGTH ? 2 : 1;
        in.bytes(prefix);
        var rest = new String(in.bytes(in.remaining()).toArray(), StandardCharsets.UTF_8);
        return rest.substring(0, Math.min(rest.length(), length - prefix));
    }

    private static void requireAtMost(int limit, String text, String what) {
        if (text.length() > limit) {
            throw new IllegalArgumentException(what + " has at most " + limit + " characters");
        }
    }
}
