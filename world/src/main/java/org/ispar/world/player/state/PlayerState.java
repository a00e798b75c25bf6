package org.ispar.world.player.state;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.store.PropertyBag;

/**
 * All that is known of the player beyond its row in the table, which has its properties.
 *
 * @param abilities each attribute's, vital's and skill's state as the server told it; a vital's is
 *     under its maximum
 */
public record PlayerState(
        ObjectGuid guid,
        PropertyBag abilities,
        MagicState magic,
        PlayerSettings preferences,
        Company company,
        Dealings dealings,
        ObjectGuid selection) {
    public static final PlayerState NOBODY =
            new PlayerState(
                    ObjectGuid.NONE,
                    PropertyBag.EMPTY,
                    MagicState.NONE,
                    PlayerSettings.DEFAULT,
                    Company.NONE,
                    Dealings.NONE,
                    ObjectGuid.NONE);

    public PlayerState named(ObjectGuid newGuid) {
        return new PlayerState(
                newGuid, abilities, magic, preferences, company, dealings, selection);
    }

    public PlayerState selecting(ObjectGuid selected) {
        return new PlayerState(guid, abilities, magic, preferences, company, dealings, selected);
    }

    PlayerState with(PropertyBag newAbilities) {
        return new PlayerState(
                guid, newAbilities, magic, preferences, company, dealings, selection);
    }

    PlayerState with(MagicState newMagic) {
        return new PlayerState(
                guid, abilities, newMagic, preferences, company, dealings, selection);
    }

    PlayerState with(PlayerSettings newPreferences) {
        return new PlayerState(
                guid, abilities, magic, newPreferences, company, dealings, selection);
    }

    PlayerState with(Company newCompany) {
        return new PlayerState(
                guid, abilities, magic, preferences, newCompany, dealings, selection);
    }

    PlayerState with(Dealings newDealings) {
        return new PlayerState(
                guid, abilities, magic, preferences, company, newDealings, selection);
    }
}
