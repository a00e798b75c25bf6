package org.ispar.commands.text;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.HouseType;
import org.ispar.world.player.HouseGuests;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousePayment;
import org.ispar.world.player.HouseTerms;
import org.ispar.world.player.HousesForSale;
import org.ispar.world.player.OwnedHouse;

/** Houses in words. */
public final class HouseText {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT)
                    .withZone(ZoneOffset.UTC);

    private HouseText() {}

    /** As in {@code cottage}. */
    public static String size(HouseType type) {
        return type.name()
                .filter(_ -> !type.equals(HouseType.NONE))
                .orElse("house")
                .toLowerCase(Locale.ROOT);
    }

    /** One sentence: whose it is, or what it costs. */
    public static String summary(HouseOffer offer) {
        var house = "This " + size(offer.type());
        if (offer.isForSale()) {
            return house + " is for sale for " + required(offer.price()) + ".";
        }
        return offer.owner().isEmpty()
                ? house + " is not for sale."
                : house
                        + " belongs to "
                        + offer.ownerName().orElse("someone")
                        + ". "
                        + rentStatus(offer);
    }

    public static List<Line> terms(HouseOffer offer) {
        var rows = new ArrayList<String>();
        rows.add("Price: " + required(offer.price()));
        rows.add("Rent: " + required(offer.rent()));
        offer.minLevel().ifPresent(level -> rows.add("Lowest level: " + level));
        offer.maxLevel().ifPresent(level -> rows.add("Highest level: " + level));
        offer.minRank().ifPresent(rank -> rows.add("Lowest allegiance rank: " + rank));
        offer.maxRank().ifPresent(rank -> rows.add("Highest allegiance rank: " + rank));
        if (offer.requiresMonarch()) {
            rows.add("Only a monarch may buy it.");
        }
        return Line.headed("Terms of the " + size(offer.type()), rows, "");
    }

    public static List<Line> owned(OwnedHouse house) {
        return Line.headed(
                "Your "
                        + size(house.type())
                        + (hasPlaceOnMap(house.type())
                                ? " at " + MapCoordinates.of(house.position())
                                : ""),
                List.of(
                        "Rent: " + required(house.rent()),
                        "This period ends "
                                + TIME.format(house.rentDue())
                                + ". "
                                + rentStatus(house)),
                "");
    }

    public static List<Line> guests(HouseGuests guests) {
        var rows = new ArrayList<String>();
        if (guests.admitsAllegiance()) {
            rows.add(guest("Your allegiance", guests.sharesStorageWithAllegiance()));
        }
        guests.list().forEach(guest -> rows.add(guest(guest.name(), guest.mayUseStorage())));
        return Line.headed(
                "Guests of your house, which is " + (guests.isOpen() ? "open to all" : "closed"),
                rows,
                "None.");
    }

    public static List<Line> forSale(HousesForSale houses) {
        var heading = Plural.of(houses.count(), size(houses.type())) + " for sale";
        var places = places(houses);
        return places.isEmpty()
                ? List.of(Line.plain(heading + "."))
                : Line.headed(heading, places, "");
    }

    /**
     * Map coordinates, each once. A place is known only to its landblock, so this is the middle.
     */
    public static List<String> places(HousesForSale houses) {
        var middle = new Vector3(LandblockId.SIZE / 2f, LandblockId.SIZE / 2f, 0);
        return houses.places().stream()
                .filter(_ -> hasPlaceOnMap(houses.type()))
                .map(cell ->
                        MapCoordinates.of(new Position(cell, middle, Quaternion.IDENTITY))
                                .toString())
                .distinct()
                .toList();
    }

    public static String required(List<HousePayment> payments) {
        return list(payments, HousePayment::required);
    }

    public static String owed(List<HousePayment> payments) {
        return list(payments, HousePayment::owed);
    }

    /** Apartments are in dungeons. */
    private static boolean hasPlaceOnMap(HouseType type) {
        return !type.equals(HouseType.APARTMENT);
    }

    private static String rentStatus(HouseTerms terms) {
        return terms.isRentPaid() ? "No rent is owed." : "Rent owed: " + owed(terms.rent()) + ".";
    }

    private static String guest(String name, boolean mayUseStorage) {
        return name + (mayUseStorage ? " (storage too)" : "");
    }

    private static String list(List<HousePayment> payments, ToIntFunction<HousePayment> count) {
        var parts =
                payments.stream()
                        .filter(part -> count.applyAsInt(part) > 0)
                        .map(part -> part.describe(count.applyAsInt(part)))
                        .toList();
        return parts.isEmpty() ? "nothing" : String.join(" + ", parts);
    }
}
