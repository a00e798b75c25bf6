package org.ispar.world.player.house;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.HouseType;
import org.ispar.protocol.message.house.HouseFlags;
import org.ispar.protocol.message.house.HouseProfile;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousePayment;

/** A marker's terms as the API shows them. */
record OfferView(HouseProfile message) implements HouseOffer {
    @Override
    public HouseType type() {
        return message.type();
    }

    @Override
    public List<HousePayment> price() {
        return PaymentView.of(message.price());
    }

    @Override
    public List<HousePayment> rent() {
        return PaymentView.of(message.rent());
    }

    @Override
    public boolean isRentFree() {
        return message.maintenanceFree();
    }

    @Override
    public ObjectGuid marker() {
        return message.crystal();
    }

    @Override
    public Optional<ObjectGuid> owner() {
        return Optional.of(message.owner()).filter(owner -> !owner.isNone());
    }

    @Override
    public Optional<String> ownerName() {
        return Optional.of(message.ownerName()).filter(name -> !name.isEmpty());
    }

    @Override
    public boolean isForSale() {
        return message.owner().isNone() && message.flags().has(HouseFlags.ACTIVE);
    }

    @Override
    public boolean requiresMonarch() {
        return message.flags().has(HouseFlags.REQUIRES_MONARCH);
    }

    @Override
    public OptionalInt minLevel() {
        return limit(message.minLevel());
    }

    @Override
    public OptionalInt maxLevel() {
        return limit(message.maxLevel());
    }

    @Override
    public OptionalInt minRank() {
        return limit(message.minRank());
    }

    @Override
    public OptionalInt maxRank() {
        return limit(message.maxRank());
    }

    private static OptionalInt limit(int value) {
        return value > 0 ? OptionalInt.of(value) : OptionalInt.empty();
    }
}
