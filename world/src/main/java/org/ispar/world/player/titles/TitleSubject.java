package org.ispar.world.player.titles;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.core.identity.TitleId;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.social.TitleEarned;
import org.ispar.protocol.message.social.TitleList;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.TitleGained;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the player's titles, and which of them it shows. */
public final class TitleSubject implements Subject {
    public static final StateKey<List<TitleId>> EARNED = new StateKey<>(List.of());
    public static final StateKey<Optional<TitleId>> SHOWN = new StateKey<>(Optional.empty());

    /** The game has about 900. Past this, more are left out. */
    private static final int MAX_TITLES = 4_096;

    private static final int LIST_VERSION = 1;

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof TitleList list) {
            context.set(
                    EARNED,
                    list.titles().stream()
                            .filter(title -> title != 0)
                            .distinct()
                            .limit(MAX_TITLES)
                            .map(TitleId::new)
                            .toList());
            context.set(
                    SHOWN,
                    list.shown() == 0 ? Optional.empty() : Optional.of(new TitleId(list.shown())));
        } else if (event instanceof TitleEarned(int number, boolean isShown)) {
            var title = new TitleId(number);
            var earned = context.get(EARNED);
            if (!earned.contains(title) && earned.size() < MAX_TITLES) {
                context.set(EARNED, Stream.concat(earned.stream(), Stream.of(title)).toList());
                context.emit(world -> new TitleGainedEvent(world, title));
            }
            if (isShown) {
                context.set(SHOWN, Optional.of(title));
            }
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        if (!world.get(EARNED).isEmpty()) {
            out.event(
                    new TitleList(
                            LIST_VERSION,
                            world.get(SHOWN).map(TitleId::value).orElse(0),
                            world.get(EARNED).stream().map(TitleId::value).toList()));
        }
    }

    private record TitleGainedEvent(WorldSnapshot world, TitleId title) implements TitleGained {}
}
