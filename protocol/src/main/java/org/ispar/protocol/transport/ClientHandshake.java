package org.ispar.protocol.transport;

import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectResponse;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/**
 * Repeats a client's two opening packets until the server takes them.
 *
 * <p>A login that reaches ACE in mid-handshake ends that handshake, and only the next starts
 * another. So logins are repeated slowly at first, and not at all while an offer looks alive.
 *
 * <p>GDLE of 2019 ignores an ordinary login, and wants the password in the account's name. ACE
 * would write such a name to its log, so it is sent only to a server that has answered a status
 * query as that GDLE does. A later GDLE answers the query in another form, and ignores the logins
 * of an account that is in use.
 */
final class ClientHandshake {
    /** Lets a caller report a silent port within 10 s. */
    private static final long ANSWER_TIMEOUT = 8 * Nanos.SECOND;

    /** For all attempts together, once the server has been heard. */
    private static final long TIMEOUT = 30 * Nanos.SECOND;

    private static final long SLOW_LOGIN_INTERVAL = 1_500 * Nanos.MILLISECOND;
    private static final long QUICK_LOGIN_INTERVAL = 200 * Nanos.MILLISECOND;
    private static final int SLOW_LOGINS = 2;

    /** ACE acks every 2 s even in mid-handshake, so a longer silence means that it gave up. */
    private static final long OFFER_SILENCE = 2_500 * Nanos.MILLISECOND;

    /** After several logins, those acks may belong to a later offer that was lost. */
    private static final long DOUBTFUL_OFFER_LIFE = 4 * Nanos.SECOND;

    /** ACE drops a response while it checks the password, which takes some milliseconds. */
    private static final long FIRST_RESPONSE_INTERVAL = 10 * Nanos.MILLISECOND;

    private static final long MAX_RESPONSE_INTERVAL = 200 * Nanos.MILLISECOND;

    /** By then so many logins have had no answer that loss is not the cause. */
    private static final long FIRST_QUERY_DELAY = 6 * Nanos.SECOND;

    private static final long QUERY_INTERVAL = 600 * Nanos.MILLISECOND;

    /** For a later GDLE, which asks its database about each login that it ignores. */
    private static final long PATIENT_LOGIN_INTERVAL = 2_500 * Nanos.MILLISECOND;

    /** Every offer of either GDLE has this one. */
    private static final long GDLE_COOKIE = 0x4399_1E0B_588A_C8BEL;

    /**
     * GDLE makes a banned account an offer, and drops it before the reason is sent. A blocked port
     * looks different: GDLE of 2019 needs only one, and the later makes no second offer for 30 s.
     */
    private static final int DEAD_OFFERS_OF_A_BAN = 3;

    private final DatagramSink sink;
    private long startNanos;

    private LoginRequest login;
    private @Nullable ConnectRequest offer;
    private long queryNanos;
    private int unansweredQueries;
    private int deadGdleOffers;
    private boolean isLaterGdle;
    private boolean wasHeard;
    private boolean isLossy;
    private long answerNanos;
    private int loginsSinceOffer;
    private long loginNanos;
    private long responseNanos = Nanos.NEVER;
    private long responseIntervalNanos;
    private long offerDoubtedNanos = Nanos.NEVER;
    private long giveUpNanos;

    ClientHandshake(LoginRequest login, ServerKind known, DatagramSink sink, long nowNanos) {
        this.login = login;
        this.sink = sink;
        startNanos = nowNanos;
        loginNanos = nowNanos;
        giveUpNanos = nowNanos + ANSWER_TIMEOUT;
        // ACE logs an error for each query.
        queryNanos = known == ServerKind.ACE ? Nanos.NEVER : nowNanos + FIRST_QUERY_DELAY;
    }

    /** Takes an offer, unless it is the one in hand or an older one. */
    boolean adopt(ConnectRequest candidate, long nowNanos) {
        if (offer != null
                && (candidate.equals(offer) || candidate.serverSeconds() < offer.serverSeconds())) {
            return false;
        }
        if (offer == null) {
            // One login and its answer show how long an answer takes; more show a lossy path.
            isLossy = loginsSinceOffer > 1;
            answerNanos = isLossy ? 0 : nowNanos - startNanos;
            if (isLaterGdle) {
                // The wait for the account was no part of the handshake.
                startNanos = nowNanos;
            }
        }
        offer = candidate;
        offerDoubtedNanos = loginsSinceOffer == 1 ? Nanos.NEVER : nowNanos + DOUBTFUL_OFFER_LIFE;
        loginsSinceOffer = 0;
        responseNanos = nowNanos;
        responseIntervalNanos = FIRST_RESPONSE_INTERVAL;
        giveUpNanos = Math.min(startNanos + TIMEOUT, nowNanos + ANSWER_TIMEOUT);
        onHeard(nowNanos);
        return true;
    }

    /** Something valid came from the first port. */
    void onHeard(long nowNanos) {
        wasHeard = true;
        queryNanos = Nanos.NEVER;
        if (offer != null && loginsSinceOffer == 0) {
            loginNanos = Math.min(offerDoubtedNanos, nowNanos + OFFER_SILENCE);
        } else {
            giveUpNanos = startNanos + TIMEOUT;
        }
    }

    /**
     * Whether a packet turns a status query away, and so is no refusal of the login. If GDLE of
     * 2019 sent it, logins start anew.
     */
    boolean answersQuery(Packet packet, long nowNanos) {
        if (unansweredQueries == 0 || ErrorHeaders.causeIn(packet) != CloseCause.BAD_CREDENTIALS) {
            return false;
        }
        unansweredQueries--;
        if (!packet.has(PacketFlags.LOGIN_ERROR)) {
            if (!isLaterGdle) {
                // After a lost offer it counts the account as in use for 30 s, which this outlasts.
                isLaterGdle = true;
                startNanos = nowNanos;
            }
            onHeard(nowNanos);
        } else if (!hasPasswordInName()) {
            login = login.withPasswordInName();
            queryNanos = Nanos.NEVER;
            loginsSinceOffer = 0;
            loginNanos = nowNanos;
            startNanos = nowNanos;
            giveUpNanos = nowNanos + ANSWER_TIMEOUT;
        }
        return true;
    }

    /** Why to give up now, if it is time to. */
    @Nullable CloseCause failure(long nowNanos) {
        if (deadGdleOffers >= DEAD_OFFERS_OF_A_BAN) {
            return CloseCause.DROPPED_AFTER_OFFERS;
        }
        if (nowNanos < giveUpNanos) {
            return null;
        }
        if (isLaterGdle && offer == null) {
            return CloseCause.ACCOUNT_IN_USE;
        }
        return wasHeard ? CloseCause.HANDSHAKE_UNFINISHED : CloseCause.NO_ANSWER;
    }

    boolean hasPasswordInName() {
        return login.method() == LoginRequest.PASSWORD_IN_NAME;
    }

    void flush(long nowNanos) {
        if (nowNanos >= loginNanos) {
            if (offer != null
                    && offer.cookie() == GDLE_COOKIE
                    && loginsSinceOffer == 0
                    && ++deadGdleOffers == DEAD_OFFERS_OF_A_BAN) {
                giveUpNanos = nowNanos;
                return;
            }
            sendLogin(nowNanos);
        }
        if (nowNanos >= queryNanos) {
            // GDLE takes it on either port. On the first, ACE would answer that it has crashed.
            sink.send(ServerPort.SECOND, login.asStatusQuery().toDatagram());
            unansweredQueries++;
            queryNanos = nowNanos + QUERY_INTERVAL;
        }
        if (offer != null && nowNanos >= responseNanos) {
            // GDLE finds the client by the header's id, and acts at once only on sequence 0.
            sink.send(
                    ServerPort.SECOND,
                    new PacketBuilder()
                            .sender(offer.clientId(), 0, ClientSender.ITERATION)
                            .add(new ConnectResponse(offer.cookie()))
                            .plain());
            responseNanos = nowNanos + responseIntervalNanos;
            responseIntervalNanos = Math.min(MAX_RESPONSE_INTERVAL, 2 * responseIntervalNanos);
        }
    }

    long deadlineNanos() {
        return Math.min(Math.min(giveUpNanos, queryNanos), Math.min(loginNanos, responseNanos));
    }

    private void sendLogin(long nowNanos) {
        sink.send(ServerPort.FIRST, login.toDatagram());
        loginsSinceOffer++;
        if (offer != null && loginsSinceOffer == 1) {
            giveUpNanos =
                    isLossy
                            ? startNanos + TIMEOUT
                            : Math.min(
                                    startNanos + TIMEOUT,
                                    nowNanos + ANSWER_TIMEOUT - OFFER_SILENCE);
        }
        loginNanos = nowNanos + loginIntervalNanos();
    }

    private long loginIntervalNanos() {
        if (isLaterGdle) {
            return PATIENT_LOGIN_INTERVAL;
        }
        return offer == null && loginsSinceOffer <= SLOW_LOGINS
                ? SLOW_LOGIN_INTERVAL
                : Math.max(QUICK_LOGIN_INTERVAL, 2 * answerNanos);
    }
}
