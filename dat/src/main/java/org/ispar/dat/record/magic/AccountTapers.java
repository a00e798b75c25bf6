package org.ispar.dat.record.magic;

import java.util.Arrays;
import java.util.List;
import org.ispar.dat.record.TextHash;

/**
 * Puts an account's own tapers into a formula, which once made players research each spell for
 * themselves. There are three versions of the sums, all in unsigned 32 bits.
 */
final class AccountTapers {
    private static final int FIRST_TAPER = 63;
    private static final int TAPERS = 12;
    private static final int SEED_MODULUS = 0x13D573;

    // Where a formula of full length has its tapers.
    private static final int FIRST = 1;
    private static final int SECOND = 3;
    private static final int THIRD = 6;
    private static final int FULL_LENGTH = 8;

    private AccountTapers() {}

    /** A formula that is too short for its version has no tapers to change. */
    static List<Integer> putInto(List<Integer> formula, int version, String account) {
        int[] slots = formula.stream().mapToInt(Integer::intValue).toArray();
        int key = TextHash.of(account);
        if (version == 1 && slots.length > 5) {
            firstVersion(slots, key % SEED_MODULUS);
        } else if (version == 2 && slots.length == FULL_LENGTH) {
            secondVersion(slots, key % SEED_MODULUS);
        } else if (version == 3 && slots.length > THIRD) {
            thirdVersion(slots, key);
        }
        return Arrays.stream(slots).boxed().toList();
    }

    /** Six components have one taper, seven two and eight three. */
    private static void firstVersion(int[] slots, int seed) {
        int scarab = slots[0];
        int herb = slots[2];
        int powder = slots[slots.length == 6 ? 3 : 4];
        int potion = slots[slots.length == 6 ? 4 : 5];
        int talisman = slots[slots.length - 1];
        int sum = scarab + herb + powder + potion + talisman;
        slots[FIRST] = taper(sum + herb);
        if (slots.length > 6) {
            slots[SECOND] = taper((sum + powder + potion) * share(seed, scarab + powder + potion));
        }
        if (slots.length > 7) {
            slots[THIRD] = taper((sum + talisman) * share(seed, scarab + talisman));
        }
    }

    private static void secondVersion(int[] f, int seed) {
        f[SECOND] = taper(3 * f[0] + f[1] + f[2] + 2 * f[4] * f[5] + f[7]);
        f[THIRD] =
                taper(
                        (3 * f[0] * f[2] + f[4] + 2 * f[5] + f[7])
                                * share(seed, f[1] * f[7] + 2 * f[4]));
    }

    /** Only the remainder by twelve counts, and these sums are too small to overflow. */
    private static void thirdVersion(int[] slots, int key) {
        int a = (slots[0] + key % SEED_MODULUS) % TAPERS;
        int b = (slots[1] + key % 0x4AEFD) % TAPERS;
        int c = (slots[2] + key % 0x96A7F) % TAPERS;
        int d = (slots[4] + key % 0x100A03) % TAPERS;
        int e = (slots[5] + key % 0xEB2EF) % TAPERS;
        int f = ((slots.length == FULL_LENGTH ? slots[7] : 0) + key % 0x121E7D) % TAPERS;
        int sum = a + b + c + d + e + f;
        slots[SECOND] = taper(sum + a * b + c * e + d * f);
        slots[THIRD] =
                taper(sum + 5 * a * b + 11 * c * e + d * f * (a * b * c * e + 7) + key % 0x65039);
    }

    private static int share(int seed, int divisor) {
        return seed / Math.max(1, divisor);
    }

    private static int taper(int sum) {
        return FIRST_TAPER + Integer.remainderUnsigned(sum, TAPERS);
    }
}
