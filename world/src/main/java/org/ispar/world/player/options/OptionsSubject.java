package org.ispar.world.player.options;

import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.SetOptions;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;

/**
 * Follows the options. The server stores a change but never answers it, so they follow what the
 * client sends.
 */
public final class OptionsSubject implements Subject {

    public static final StateKey<OptionSwitches> OPTIONS = new StateKey<>(OptionSwitches.DEFAULT);

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof PlayerDescription description) {
            context.set(OPTIONS, description.options().switches());
        }
    }

    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        switch (action) {
            case SetOption set ->
                    context.change(OPTIONS, options -> options.with(set.option(), set.on()));
            // It also has shortcuts and spell bars, but ACE ignores those.
            case SetOptions all -> context.set(OPTIONS, all.options().switches());
            default -> {}
        }
    }

    @Override
    public void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {
        options.options(state.get(OPTIONS).first()).moreOptions(state.get(OPTIONS).second());
    }
}
