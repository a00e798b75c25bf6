package org.ispar.world.player.house;

import java.util.List;
import java.util.Locale;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.protocol.message.house.Payment;
import org.ispar.world.player.HousePayment;

/** A payment as the API shows it. */
record PaymentView(WeenieClassId weenieClass, String name, String plural, int required, int paid)
        implements HousePayment {
    static List<HousePayment> of(List<Payment> payments) {
        return payments.stream().map(PaymentView::of).toList();
    }

    @Override
    public String describe(long count) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? name : plural);
    }

    private static HousePayment of(Payment payment) {
        var plural = payment.pluralName().isEmpty() ? payment.name() + "s" : payment.pluralName();
        return new PaymentView(
                payment.wcid(), payment.name(), plural, payment.required(), payment.paid());
    }
}
