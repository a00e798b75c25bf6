package org.ispar.client.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.ForcedLogOff;
import org.ispar.client.action.Lane;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.login.AccountBanned;
import org.ispar.protocol.message.login.AccountBoot;
import org.ispar.protocol.message.login.CharacterDeleted;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.protocol.message.login.CharacterList;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.CreationResponse;
import org.ispar.protocol.message.login.DeleteCharacter;
import org.ispar.protocol.message.login.EnterWorld;
import org.ispar.protocol.message.login.EnterWorldRequest;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.login.ServerName;
import org.ispar.protocol.message.login.ServerReady;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.patch.BeginPatch;
import org.ispar.protocol.message.patch.DatInterrogation;
import org.ispar.protocol.message.patch.EndPatch;
import org.ispar.protocol.message.patch.PatchApplied;
import org.ispar.protocol.transport.ServerKind;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * The account's side of a session: logging in, the list of characters, entering and logging off.
 */
public final class Lobby implements SessionPart {
    /**
     * The transport gives up on a silent port sooner; this is for a server that answers and then
     * stalls.
     */
    private static final Duration STEP_TIMEOUT = Duration.ofSeconds(30);

    /** The transport ends a handshake sooner, and with a better reason; it may take over a step. */
    private static final Duration HANDSHAKE_TIMEOUT = Duration.ofMinutes(2);

    /** ACE takes about 6 s. */
    private static final Duration LOG_OFF_TIMEOUT = Duration.ofSeconds(30);

    /** What ACE says when it holds a player killer in the world, by default for 20 s. */
    private static final String DELAYED_LOG_OFF = "Beginning delayed player killer logoff";

    /** What that adds to any wait for the log-off. */
    static final Duration PLAYER_KILLER_DELAY = Duration.ofSeconds(60);

    private static final int NO_SLOT = -1;

    private record ForcedLogOffEvent(WorldSnapshot world, String character)
            implements ForcedLogOff {}

    private final Session session;
    private final Target target;
    private final LoginFailures refusals;
    private volatile List<CharacterEntry> characters = List.of();
    private volatile String serverName = "";

    private volatile boolean loggedIn;
    private volatile @Nullable CharacterList list;
    private @Nullable String lastPlayed;
    private ServerKind serverKind = ServerKind.UNKNOWN;
    private boolean datsAccepted;
    private @Nullable CharacterEntry entering;
    private int slotToDelete = NO_SLOT;
    private boolean playing;
    private boolean isServerReady;
    private int listsHeard;
    private @Nullable CharacterRefused lastRefusal;
    private boolean isLogOffDelayed;

    Lobby(Session session, Target target, LoginFailures refusals) {
        this.session = session;
        this.target = target;
        this.refusals = refusals;
    }

    public boolean isLoggedIn() {
        return loggedIn;
    }

    /** Whether a character is in the world, and not on its way out. */
    boolean isPlaying() {
        return playing;
    }

    public String serverName() {
        return serverName;
    }

    /** In the server's order, by which it knows their slots; those on their way to deletion too. */
    public List<CharacterEntry> characters() {
        return characters;
    }

    public List<CharacterEntry> playable() {
        return characters.stream().filter(character -> character.secondsDisabled() == 0).toList();
    }

    /** Those on their way to deletion. */
    public List<CharacterEntry> deleted() {
        return characters.stream().filter(character -> character.secondsDisabled() != 0).toList();
    }

    /** GDLE deletes only from the list that it last sent, and sends none for a new character. */
    public boolean canDelete(ObjectGuid guid) {
        var latest = list;
        return isServerAce()
                || (latest != null
                        && latest.characters().stream().anyMatch(each -> each.guid().equals(guid)));
    }

    /** How many characters the server allows an account. */
    public int slots() {
        return list == null ? 0 : list.slots();
    }

    /** Throws unless the account is logged in. */
    public void requireLogin() {
        session.requireConnection();
    }

    /** As the server spells it, which every later message must. Any thread may call it. */
    public String account() {
        var latest = list;
        return latest == null ? target.account() : latest.account();
    }

    @Nullable String lastPlayed() {
        return lastPlayed;
    }

    /** As of the last list of characters; it outlasts the connection. */
    ServerKind serverKind() {
        return serverKind;
    }

    private boolean isServerAce() {
        return serverKind == ServerKind.ACE;
    }

    /** Connects, and ends at the list of characters. */
    CompletableFuture<WorldSnapshot> logIn(Task task) {
        return task.adopt(target.locate())
                .thenCompose(address -> {
                    session.open(address);
                    lastRefusal = null;
                    return task.within(
                            HANDSHAKE_TIMEOUT,
                            () -> lastRefusal != null || session.hasShakenHands());
                })
                .thenCompose(_ -> awaitAnswer(task, "logging in", () -> loggedIn));
    }

    /** Enters as the named character, or else the first. */
    public CompletableFuture<WorldSnapshot> enter(Task task, @Nullable String name) {
        session.requireConnection();
        var character = choose(name);
        return logOff(task)
                .thenCompose(_ -> askToEnter(task))
                .thenCompose(_ -> {
                    entering = character;
                    task.send(new EnterWorld(character.guid(), account()));
                    var arrival = new Arrival(task, refusals);
                    return answered(
                                    task,
                                    "entering the world",
                                    () -> task.world().object(character.guid()).isPresent())
                            .thenCompose(_ -> arrival.await());
                });
    }

    /** GDLE answers this only once between log-offs, even if it then refuses the character. */
    private CompletableFuture<WorldSnapshot> askToEnter(Task task) {
        if (isServerReady && !isServerAce()) {
            return task.done();
        }
        isServerReady = false;
        task.send(new EnterWorldRequest());
        return answered(task, "entering the world", () -> isServerReady);
    }

    /** Leaves the world, if the character is in it. */
    public CompletableFuture<WorldSnapshot> logOff(Task task) {
        if (!task.world().isInWorld()) {
            return task.done();
        }
        stopPlaying();
        int before = listsHeard;
        task.send(new LogOff(task.world().player().guid()));
        return task.until(
                        "the log-off", LOG_OFF_TIMEOUT, _ -> listsHeard > before || isLogOffDelayed)
                .thenCompose(_ ->
                        task.until("the log-off", PLAYER_KILLER_DELAY, _ -> listsHeard > before));
    }

    /** Whether the server has said that it holds the character for having fought a player. */
    boolean isLogOffDelayed() {
        return isLogOffDelayed;
    }

    /**
     * The character of this name, in any case and with or without an administrator's {@code +};
     * else the first.
     */
    public CharacterEntry choose(@Nullable String name) {
        var playable = playable();
        if (playable.isEmpty()) {
            throw new ConnectionException(
                    Reason.UNKNOWN_CHARACTER,
                    "the account '"
                            + account()
                            + "' has no character on "
                            + target
                            + ". Make one with the console's create-character NAME.");
        }
        return playable.stream()
                .filter(character -> name == null || PlayerNames.areSame(character.name(), name))
                .findFirst()
                .orElseThrow(() ->
                        new ConnectionException(
                                Reason.UNKNOWN_CHARACTER,
                                "the account '"
                                        + account()
                                        + "' has no character named '"
                                        + name
                                        + "'. It has: "
                                        + playable.stream()
                                                .map(CharacterEntry::name)
                                                .collect(Collectors.joining(", "))
                                        + "."));
    }

    void sent(ClientMessage message) {
        if (message instanceof DeleteCharacter request && !isServerAce()) {
            slotToDelete = request.slot();
        }
    }

    @Override
    public void hear(ServerMessage message) {
        switch (message) {
            case CharacterList latest -> take(latest);
            case CharacterDeleted _ -> dropDeleted();
            case CreationResponse response when response.character() != null ->
                    add(response.character());
            case CreateObject create
                    when entering != null && create.guid().equals(entering.guid()) ->
                    startPlaying(entering);
            case SystemChat chat when !playing && chat.text().startsWith(DELAYED_LOG_OFF) ->
                    isLogOffDelayed = true;
            case LoggedOff _ -> loggedOff();
            case ServerReady _ -> isServerReady = true;
            case ServerName name -> serverName = name.name();
            case DatInterrogation _ -> session.send(target.iterations());
            case EndPatch _ -> {
                datsAccepted = true;
                session.send(new PatchApplied());
            }
            case BeginPatch _ -> session.drop(refusals.otherDats(""));
            case AccountBoot boot -> session.drop(refusals.of(boot));
            case AccountBanned ban -> session.drop(refusals.of(ban));
            case CharacterRefused refusal when endsConnection(refusal) ->
                    session.drop(refusals.of(refusal.error(), loggedIn));
            case CharacterRefused refusal -> lastRefusal = refusal;
            default -> {
                return;
            }
        }
        loggedIn = list != null && datsAccepted;
    }

    @Override
    public void disconnected() {
        list = null;
        datsAccepted = false;
        loggedIn = false;
        isServerReady = false;
        playing = false;
        isLogOffDelayed = false;
    }

    /** On the server's word, since whoever asked to enter may have stopped waiting. */
    private void startPlaying(CharacterEntry character) {
        entering = null;
        playing = true;
        lastPlayed = character.name();
        session.send(new LoginComplete());
    }

    private void loggedOff() {
        boolean wasUnasked = playing;
        isServerReady = false;
        isLogOffDelayed = false;
        stopPlaying();
        if (wasUnasked && lastPlayed != null) {
            session.listeners().accept(new ForcedLogOffEvent(session.world(), lastPlayed));
        }
    }

    private void stopPlaying() {
        playing = false;
        session.tasks()
                .failAll(
                        lane -> lane != Lane.ACCOUNT,
                        () ->
                                new ActionException(
                                        ActionException.Reason.CANCELLED,
                                        "The character has logged off."));
    }

    private void take(CharacterList latest) {
        list = latest;
        serverKind = session.serverKind();
        listsHeard++;
        characters = latest.characters();
        slotToDelete = NO_SLOT;
    }

    /** GDLE of 2019 sends no new list, though the later characters move up a slot. */
    private void dropDeleted() {
        if (slotToDelete < 0 || slotToDelete >= characters.size()) {
            return;
        }
        var left = new ArrayList<>(characters);
        left.remove(slotToDelete);
        characters = List.copyOf(left);
        slotToDelete = NO_SLOT;
    }

    /** No new list follows. A restored character keeps its slot, and a new one takes the next. */
    private void add(CharacterEntry character) {
        var all = new ArrayList<>(characters);
        all.replaceAll(other -> other.guid().equals(character.guid()) ? character : other);
        if (!all.contains(character)) {
            all.add(character);
        }
        characters = List.copyOf(all);
    }

    /**
     * At the list of characters, most refusals answer one request and leave the connection alone.
     */
    private boolean endsConnection(CharacterRefused refusal) {
        var reason = refusals.of(refusal.error(), loggedIn).reason();
        return !loggedIn || reason == Reason.DISPLACED || reason == Reason.LOST || playing;
    }

    private CompletableFuture<WorldSnapshot> answered(
            Task task, String stage, BooleanSupplier isDone) {
        lastRefusal = null;
        return awaitAnswer(task, stage, isDone);
    }

    private CompletableFuture<WorldSnapshot> awaitAnswer(
            Task task, String stage, BooleanSupplier isDone) {
        return task.within(STEP_TIMEOUT, () -> lastRefusal != null || isDone.getAsBoolean())
                .thenApply(isInTime -> {
                    if (lastRefusal != null) {
                        throw refusals.of(lastRefusal.error(), loggedIn);
                    }
                    if (!isInTime) {
                        throw refusals.stalled(stage, STEP_TIMEOUT);
                    }
                    return task.world();
                });
    }
}
