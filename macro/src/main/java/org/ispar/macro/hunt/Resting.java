package org.ispar.macro.hunt;

import java.util.Optional;
import org.ispar.world.WorldSnapshot;

/** Starts nothing new while the character is hurt, or a mage has no mana, and has no remedy. */
final class Resting implements Duty {
    private final HuntContext hunt;
    private final Armory armory;

    Resting(HuntContext hunt, Armory armory) {
        this.hunt = hunt;
        this.armory = armory;
    }

    /** It moves on when it is struck and may not strike back. */
    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        return hunt.isAttacked()
                ? Optional.empty()
                : lack(world)
                        .map(why ->
                                Step.waiting(
                                        "Resting",
                                        why,
                                        later -> hunt.isAttacked() || lack(later).isEmpty()));
    }

    private Optional<String> lack(WorldSnapshot world) {
        var player = world.player();
        if (player.health().fraction() < hunt.settings.healBelow) {
            return Optional.of("health is low");
        }
        if (player.stamina().fraction() < hunt.settings.staminaBelow / 2) {
            return Optional.of("stamina is low");
        }
        return armory.fightsByMagic() && player.mana().fraction() < hunt.settings.manaBelow
                ? Optional.of("mana is low")
                : Optional.empty();
    }
}
