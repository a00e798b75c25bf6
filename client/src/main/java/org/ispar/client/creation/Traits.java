package org.ispar.client.creation;

import java.util.Map;
import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Heritage;
import org.ispar.dat.record.creation.Physique;

/**
 * What a barber can turn off for some heritages. The DAT files don't say: the retail client and ACE
 * both have it in their code.
 */
public final class Traits {
    /** Each Setup with a crown or flames, and its twin without. */
    private static final Map<DataId, DataId> PLAIN_SETUPS =
            Map.ofEntries(
                    twins(0x0200196F, 0x02001A5F), // Umbraen, male
                    twins(0x02001970, 0x02001A5E), // Umbraen, female
                    twins(0x0200196E, 0x02001A5D), // Penumbraen, male
                    twins(0x0200196D, 0x02001A5C), // Penumbraen, female
                    twins(0x02001A9C, 0x02001A9E), // skeleton, male
                    twins(0x02001AA0, 0x02001A9F), // skeleton, female
                    twins(0x02001A9D, 0x02001A96), // zombie, male
                    twins(0x02001AA1, 0x02001AA2)); // zombie, female

    private Traits() {}

    /** The Setup that goes with a hair style. */
    public static DataId setup(Physique physique, Physique.HairStyle hair) {
        return hair.alternateSetup().equals(DataId.NONE) ? physique.setup() : hair.alternateSetup();
    }

    /** The twin of a Setup that has a crown or flames, and any other as it is. */
    public static DataId plain(DataId setup) {
        return PLAIN_SETUPS.getOrDefault(setup, setup);
    }

    public static boolean isPlain(DataId setup) {
        return PLAIN_SETUPS.containsValue(setup);
    }

    static Optional<String> of(Heritage heritage, Physique physique) {
        if (heritage.equals(Heritage.EMPYREAN)) {
            return Optional.of("floating");
        }
        return physique.hairStyles().stream()
                        .anyMatch(hair -> PLAIN_SETUPS.containsKey(setup(physique, hair)))
                ? Optional.of(heritage.equals(Heritage.UNDEAD) ? "flames" : "crown")
                : Optional.empty();
    }

    private static Map.Entry<DataId, DataId> twins(int with, int without) {
        return Map.entry(new DataId(with), new DataId(without));
    }
}
