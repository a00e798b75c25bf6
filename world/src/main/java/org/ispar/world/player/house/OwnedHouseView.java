package org.ispar.world.player.house;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.core.terms.HouseType;
import org.ispar.protocol.message.house.HouseData;
import org.ispar.protocol.message.house.Payment;
import org.ispar.world.player.HousePayment;
import org.ispar.world.player.OwnedHouse;

/** The player's house as the API shows it. */
record OwnedHouseView(HouseData message) implements OwnedHouse {
    private static final Duration PERIOD = Duration.ofDays(30);
    private static final Duration APARTMENT_PERIOD = Duration.ofDays(90);

    OwnedHouseView withRent(long periodStart, List<Payment> rent) {
        return new OwnedHouseView(
                new HouseData(
                        message.boughtTime(),
                        periodStart,
                        message.type(),
                        message.maintenanceFree(),
                        message.price(),
                        rent,
                        message.position()));
    }

    /** Nothing of a new period is paid. */
    OwnedHouseView inPeriodFrom(long start) {
        return withRent(
                start,
                message.rent().stream()
                        .map(old ->
                                new Payment(
                                        old.required(),
                                        0,
                                        old.wcid(),
                                        old.name(),
                                        old.pluralName()))
                        .toList());
    }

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
    public Position position() {
        return message.position();
    }

    @Override
    public Instant bought() {
        return Instant.ofEpochSecond(message.boughtTime());
    }

    @Override
    public Instant rentDue() {
        return Instant.ofEpochSecond(message.rentTime())
                .plus(type().equals(HouseType.APARTMENT) ? APARTMENT_PERIOD : PERIOD);
    }
}
