package org.ispar.world.player;

import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.ObjectGuid;

/** A house as its sale marker, the covenant crystal, shows it. */
public interface HouseOffer extends HouseTerms {
    /** The marker, at which the house is bought and its rent is paid. */
    ObjectGuid marker();

    /** The character that owns it, if any does. */
    Optional<ObjectGuid> owner();

    /** That character's name. */
    Optional<String> ownerName();

    /** Whether it has no owner, and the server has not withdrawn it. */
    boolean isForSale();

    /** Whether only a monarch may buy it. */
    boolean requiresMonarch();

    /** The lowest level that may buy it. */
    OptionalInt minLevel();

    /** The highest level that may buy it. */
    OptionalInt maxLevel();

    /** The lowest allegiance rank that may buy it. */
    OptionalInt minRank();

    /** The highest allegiance rank that may buy it. */
    OptionalInt maxRank();
}
