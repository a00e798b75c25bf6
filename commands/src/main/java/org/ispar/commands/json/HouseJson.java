package org.ispar.commands.json;

import java.util.List;
import org.ispar.commands.text.HouseText;
import org.ispar.world.player.HouseGuests;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousePayment;
import org.ispar.world.player.HouseTerms;
import org.ispar.world.player.HousesForSale;
import org.ispar.world.player.OwnedHouse;
import tools.jackson.core.JsonGenerator;

/** Houses as JSON. */
public final class HouseJson {
    private HouseJson() {}

    public static void write(JsonGenerator json, HouseOffer offer) {
        writeTerms(json.writeStartObject(), offer);
        json.writeStringProperty("marker", offer.marker().toString())
                .writeBooleanProperty("forSale", offer.isForSale())
                .writeBooleanProperty("requiresMonarch", offer.requiresMonarch());
        offer.owner().ifPresent(owner -> json.writeStringProperty("owner", owner.toString()));
        offer.ownerName().ifPresent(name -> json.writeStringProperty("ownerName", name));
        offer.minLevel().ifPresent(level -> json.writeNumberProperty("minLevel", level));
        offer.maxLevel().ifPresent(level -> json.writeNumberProperty("maxLevel", level));
        offer.minRank().ifPresent(rank -> json.writeNumberProperty("minRank", rank));
        offer.maxRank().ifPresent(rank -> json.writeNumberProperty("maxRank", rank));
        json.writeEndObject();
    }

    public static void write(JsonGenerator json, OwnedHouse house) {
        writeTerms(json.writeStartObject(), house);
        json.writeStringProperty("cell", house.position().cell().toString())
                .writeStringProperty("bought", house.bought().toString())
                .writeStringProperty("rentDue", house.rentDue().toString())
                .writeEndObject();
    }

    public static void write(JsonGenerator json, HouseGuests guests) {
        json.writeStartObject()
                .writeBooleanProperty("open", guests.isOpen())
                .writeBooleanProperty("allegiance", guests.admitsAllegiance())
                .writeBooleanProperty("allegianceStorage", guests.sharesStorageWithAllegiance())
                .writeArrayPropertyStart("guests");
        for (var guest : guests.list()) {
            json.writeStartObject()
                    .writeStringProperty("guid", guest.guid().toString())
                    .writeStringProperty("name", guest.name())
                    .writeBooleanProperty("storage", guest.mayUseStorage())
                    .writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }

    public static void write(JsonGenerator json, HousesForSale houses) {
        json.writeStartObject()
                .writeStringProperty("type", HouseText.size(houses.type()))
                .writeNumberProperty("count", houses.count())
                .writeArrayPropertyStart("places");
        HouseText.places(houses).forEach(json::writeString);
        json.writeEndArray().writeEndObject();
    }

    private static void writeTerms(JsonGenerator json, HouseTerms terms) {
        json.writeStringProperty("type", HouseText.size(terms.type()))
                .writeBooleanProperty("rentPaid", terms.isRentPaid());
        writePayments(json.writeName("price"), terms.price());
        writePayments(json.writeName("rent"), terms.rent());
    }

    private static void writePayments(JsonGenerator json, List<HousePayment> payments) {
        json.writeStartArray();
        for (var payment : payments) {
            json.writeStartObject()
                    .writeNumberProperty(
                            "wcid", Integer.toUnsignedLong(payment.weenieClass().value()))
                    .writeStringProperty("name", payment.name())
                    .writeNumberProperty("required", payment.required())
                    .writeNumberProperty("paid", payment.paid())
                    .writeEndObject();
        }
        json.writeEndArray();
    }
}
