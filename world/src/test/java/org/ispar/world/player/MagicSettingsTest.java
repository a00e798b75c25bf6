package org.ispar.world.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.Map;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.magic.SetDesiredComponents;
import org.ispar.protocol.message.magic.SetSpellbookFilter;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

/** The wanted components and the spellbook's filter, which the server keeps but never confirms. */
class MagicSettingsTest {
    private static final WeenieClassId SCARAB = new WeenieClassId(691);
    private static final WeenieClassId TAPER = new WeenieClassId(20631);

    private final TestWorld world = worldWith();

    @Test
    void wantedComponentsFollowTheClientsOwnActions() {
        world.send(
                new SetDesiredComponents(SCARAB, 5),
                new SetDesiredComponents(TAPER, 9),
                new SetDesiredComponents(SCARAB, 0),
                new SetDesiredComponents(new WeenieClassId(0), -1));

        assertThat(world.player().wantedComponents()).isEqualTo(Map.of(TAPER, 9));
    }

    @Test
    void bothAreRetold() {
        world.send(new SetDesiredComponents(TAPER, 9), new SetSpellbookFilter(SpellbookFilter.WAR));
        var retold = new World(WorldSetup.forReplay(), 0);

        world.model
                .retelling(0)
                .tell((message, nanos) ->
                        retold.apply(
                                ((Decoded.Known<ServerMessage>)
                                                Messages.decodeFromServer(Messages.encode(message)))
                                        .message(),
                                nanos));

        assertThat(retold.snapshot().player().wantedComponents()).isEqualTo(Map.of(TAPER, 9));
        assertThat(retold.snapshot().player().spellbookFilter()).isEqualTo(SpellbookFilter.WAR);
    }
}
