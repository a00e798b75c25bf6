package org.ispar.world.player.barber;

import org.ispar.core.identity.DataId;
import org.ispar.protocol.message.player.BarberStyle;
import org.ispar.world.player.BarberOffer;

/** A barber's offer, with the player's looks as the server told them. */
public record ReceivedBarberOffer(BarberStyle style) implements BarberOffer {
    @Override
    public DataId setup() {
        return style.setup();
    }

    @Override
    public DataId head() {
        return style.head();
    }

    @Override
    public DataId skinPalette() {
        return style.skinPalette();
    }

    @Override
    public DataId hairPalette() {
        return style.hairPalette();
    }

    @Override
    public DataId eyesPalette() {
        return style.eyesPalette();
    }
}
