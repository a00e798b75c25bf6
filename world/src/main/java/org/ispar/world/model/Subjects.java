package org.ispar.world.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.player.allegiance.AllegianceSubject;
import org.ispar.world.player.barber.BarberSubject;
import org.ispar.world.player.chat.ChatSubject;
import org.ispar.world.player.chess.ChessSubject;
import org.ispar.world.player.combat.CombatSubject;
import org.ispar.world.player.components.ComponentSubject;
import org.ispar.world.player.confirmations.ConfirmationSubject;
import org.ispar.world.player.containers.ContainerSubject;
import org.ispar.world.player.contracts.ContractSubject;
import org.ispar.world.player.fellowship.FellowshipSubject;
import org.ispar.world.player.friends.FriendsSubject;
import org.ispar.world.player.house.HouseSubject;
import org.ispar.world.player.magic.MagicSubject;
import org.ispar.world.player.magic.SpellBarSubject;
import org.ispar.world.player.options.OptionsSubject;
import org.ispar.world.player.salvage.SalvageSubject;
import org.ispar.world.player.selection.SelectionSubject;
import org.ispar.world.player.squelches.SquelchSubject;
import org.ispar.world.player.stats.StatsSubject;
import org.ispar.world.player.storms.StormSubject;
import org.ispar.world.player.titles.TitleSubject;
import org.ispar.world.player.toolbar.ToolbarSubject;
import org.ispar.world.player.trade.TradeSubject;
import org.ispar.world.player.vendor.VendorSubject;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;
import org.ispar.world.turn.ChangeContext;

/** The game's subjects, and one world's state of them. */
final class Subjects implements SubjectContext {
    /** A new subject goes here. One message's events come in this order. */
    static final List<Subject> ALL =
            List.of(
                    new ChatSubject(),
                    new CombatSubject(),
                    new MagicSubject(),
                    new SpellBarSubject(),
                    new OptionsSubject(),
                    new ToolbarSubject(),
                    new StatsSubject(),
                    new FellowshipSubject(),
                    new AllegianceSubject(),
                    new FriendsSubject(),
                    new SelectionSubject(),
                    new ContainerSubject(),
                    new VendorSubject(),
                    new TradeSubject(),
                    new ConfirmationSubject(),
                    new ContractSubject(),
                    new TitleSubject(),
                    new StormSubject(),
                    new SalvageSubject(),
                    new HouseSubject(),
                    new ChessSubject(),
                    new BarberSubject(),
                    new SquelchSubject(),
                    new ComponentSubject());

    // Most subjects have no use for most calls, and asking all of them is a tenth of a replay.
    private static final Subject[] OF_EVENTS =
            having("apply", GameEvent.class, SubjectContext.class);
    private static final Subject[] OF_MESSAGES =
            having("apply", ServerMessage.class, SubjectContext.class);
    private static final Subject[] OF_ACTIONS =
            having("applyOwn", GameAction.class, SubjectContext.class);
    private static final Subject[] KEEPERS =
            having("keeps", ObjectGuid.class, SubjectContext.class);
    private static final Subject[] FOLLOWERS = having("followObjects", SubjectContext.class);
    private static final Subject[] COMPARERS =
            having("compare", WorldVersion.class, WorldVersion.class, SubjectContext.class);

    private final ChangeContext turn;
    private final Supplier<ObjectIndex> objects;
    private final Consumer<ObjectGuid> reconsider;
    private final List<ObjectGuid> changedObjects = new ArrayList<>();
    private PlayerState state = PlayerState.NOBODY;

    Subjects(ChangeContext turn, Supplier<ObjectIndex> objects, Consumer<ObjectGuid> reconsider) {
        this.turn = turn;
        this.objects = objects;
        this.reconsider = reconsider;
    }

    PlayerState state() {
        return state;
    }

    void namePlayer(ObjectGuid player) {
        state = state.named(player);
    }

    /** Goes back to an earlier state, or to none. */
    void restore(PlayerState earlier) {
        state = earlier;
        changedObjects.clear();
    }

    void apply(GameEvent event) {
        for (var subject : OF_EVENTS) {
            subject.apply(event, this);
        }
    }

    void apply(ServerMessage message) {
        for (var subject : OF_MESSAGES) {
            subject.apply(message, this);
        }
    }

    void applyOwn(GameAction action) {
        for (var subject : OF_ACTIONS) {
            subject.applyOwn(action, this);
        }
    }

    boolean keep(ObjectGuid guid) {
        for (var subject : KEEPERS) {
            if (subject.keeps(guid, this)) {
                return true;
            }
        }
        return false;
    }

    void objectChanged(ObjectGuid guid) {
        changedObjects.add(guid);
    }

    void followObjects() {
        if (!changedObjects.isEmpty()) {
            for (var subject : FOLLOWERS) {
                subject.followObjects(this);
            }
        }
    }

    /** Ends a turn, with the events for what it changed. */
    @SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
    void compare(Snapshot before, Snapshot after) {
        boolean hasChanged = before.state() != after.state() || !changedObjects.isEmpty();
        if (turn.hasListener() && hasChanged && after.isInWorld()) {
            var earlier = before.state().guid().equals(player()) ? before : before.withoutPlayer();
            for (var subject : COMPARERS) {
                subject.compare(earlier, after, this);
            }
        }
        changedObjects.clear();
    }

    @Override
    public ObjectGuid player() {
        return state.guid();
    }

    @Override
    public <S> S get(StateKey<S> key) {
        return state.get(key);
    }

    @Override
    public <S> void set(StateKey<S> key, S value) {
        state = state.with(key, value);
    }

    @Override
    public ObjectIndex objects() {
        return objects.get();
    }

    @Override
    public List<ObjectGuid> changedObjects() {
        return changedObjects;
    }

    @Override
    public long nowNanos() {
        return turn.nowNanos();
    }

    @Override
    public void emit(Function<WorldSnapshot, Event> event) {
        turn.emit(event);
    }

    @Override
    public void reconsider(ObjectGuid guid) {
        reconsider.accept(guid);
    }

    private static Subject[] having(String method, Class<?>... parameters) {
        var found = new ArrayList<Subject>();
        for (var subject : ALL) {
            try {
                if (!subject.getClass().getMethod(method, parameters).isDefault()) {
                    found.add(subject);
                }
            } catch (NoSuchMethodException e) {
                throw new LinkageError(method, e);
            }
        }
        return found.toArray(Subject[]::new);
    }
}
