package org.ispar.client.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ispar.client.ActionException;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ItemType;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HousePayment;
import org.junit.jupiter.api.Test;

class HouseFundsTest {
    private static final WeenieClassId PYREAL = new WeenieClassId(273);
    private static final WeenieClassId COAT = new WeenieClassId(9);
    private static final List<Integer> NOTES = List.of(100, 500, 1500, 2500);

    private record Owed(WeenieClassId weenieClass, String name, int required, int paid)
            implements HousePayment {
        @Override
        public String describe(long count) {
            return count + " " + name;
        }
    }

    @Test
    void aSumIsPaidExactlyWheneverItCanBe() {
        var random = new Random(11);
        int paid = 0;
        for (int trial = 0; trial < 500; trial++) {
            var purse = new ArrayList<ClientObject>();
            random.ints(random.nextInt(3), 1, 300)
                    .forEach(count -> purse.add(thing(PYREAL, ItemType.MONEY, count, 1, 25_000)));
            random.ints(random.nextInt(5), 0, NOTES.size())
                    .map(NOTES::get)
                    .forEach(worth -> purse.add(note(worth, 1 + random.nextInt(4))));
            int sum = 50 * random.nextInt(1, 100);
            var price = List.<HousePayment>of(new Owed(PYREAL, "Pyreals", sum, 0));

            if (sumsOf(purse).testBit(sum)) {
                assertThat(takenOf(HouseFunds.covering(price, List.of(), purse), sum))
                        .isEqualTo(sum);
                paid++;
            } else {
                assertThatThrownBy(() -> HouseFunds.covering(price, List.of(), purse))
                        .isInstanceOf(ActionException.class);
            }
        }
        assertThat(paid).isBetween(100, 400);
    }

    @Test
    void ofTwoThingsThatMayDifferOnlyTheNamedOneIsSpent() {
        var coats =
                List.of(
                        thing(COAT, ItemType.ARMOR, 1, 10, 1),
                        thing(COAT, ItemType.ARMOR, 1, 9000, 1));
        var price = List.<HousePayment>of(new Owed(COAT, "Coats", 1, 0));

        assertThatThrownBy(() -> HouseFunds.covering(price, List.of(), coats))
                .hasMessage("You carry 2 Coats, which may differ. Name what to pay with.");
        assertThat(HouseFunds.covering(price, coats.subList(0, 1), coats))
                .map(share -> share.stack().value())
                .containsExactly(10);
    }

    /** What the server takes: coins, then notes from the smallest up, until it has the sum. */
    private static int takenOf(List<HouseFunds.Share> sent, int sum) {
        int taken = 0;
        for (var share :
                sent.stream()
                        .sorted(Comparator.comparingInt(each -> unit(each.stack())))
                        .toList()) {
            for (int i = 0; i < share.count() && taken < sum; i++) {
                taken += unit(share.stack());
            }
        }
        return taken;
    }

    private static BigInteger sumsOf(List<ClientObject> purse) {
        var sums = BigInteger.ONE;
        for (var stack : purse) {
            for (int i = 0; i < stack.stackSize(); i++) {
                sums = sums.or(sums.shiftLeft(unit(stack)));
            }
        }
        return sums;
    }

    private static int unit(ClientObject stack) {
        return stack.value() / stack.stackSize();
    }

    private static ClientObject note(int worth, int count) {
        return thing(new WeenieClassId(worth), ItemType.PROMISSORY_NOTE, count, worth, 250);
    }

    private static ClientObject thing(
            WeenieClassId kind, ItemType type, int count, int worth, int most) {
        var answers =
                Map.<String, Object>of(
                        "weenieClass",
                        kind,
                        "type",
                        type,
                        "stackSize",
                        count,
                        "value",
                        count * worth,
                        "maxStackSize",
                        most);
        return (ClientObject)
                Proxy.newProxyInstance(
                        ClientObject.class.getClassLoader(),
                        new Class<?>[] {ClientObject.class},
                        (_, method, _) -> answers.get(method.getName()));
    }
}
