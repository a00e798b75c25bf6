package org.ispar.practice.assets.catalogue;

import static org.ispar.practice.assets.catalogue.HumanPart.CHEST;
import static org.ispar.practice.assets.catalogue.HumanPart.HEAD;
import static org.ispar.practice.assets.catalogue.HumanPart.HIPS;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_FOOT;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_FOREARM;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_HAND;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_SHIN;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_THIGH;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_TOES;
import static org.ispar.practice.assets.catalogue.HumanPart.LEFT_UPPER_ARM;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_FOOT;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_FOREARM;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_HAND;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_SHIN;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_THIGH;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_TOES;
import static org.ispar.practice.assets.catalogue.HumanPart.RIGHT_UPPER_ARM;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.DataId;

/** What a human can wear, from the innermost layer to the outermost. */
public enum Garment {
    SHIRT(1, PracticeModel.SHIRT),
    TROUSERS(2, PracticeModel.TROUSERS),
    BOOTS(3, PracticeModel.BOOTS),
    ROBE(4, PracticeModel.ROBE),
    CUIRASS(5, PracticeModel.CUIRASS),
    GAUNTLETS(6, PracticeModel.GAUNTLETS),
    HELMET(7, PracticeModel.HELMET);

    private final int number;
    private final PracticeModel look;

    Garment(int number, PracticeModel look) {
        this.number = number;
        this.look = look;
    }

    /** The garment that an item of some look is, if it is one. */
    public static Optional<Garment> of(PracticeModel look) {
        return Arrays.stream(values()).filter(garment -> garment.look == look).findFirst();
    }

    public PracticeModel look() {
        return look;
    }

    public DataId clothingTable() {
        return new DataId(0x10000000 + number);
    }

    /** The eight colours of the palette that a dye replaces, counted in eights. */
    public int paletteRange() {
        return Outfit.HAIR_RANGE + number;
    }

    /** The parts that it replaces. */
    public List<HumanPart> covers() {
        return switch (this) {
            case SHIRT ->
                    List.of(CHEST, LEFT_UPPER_ARM, LEFT_FOREARM, RIGHT_UPPER_ARM, RIGHT_FOREARM);
            case TROUSERS -> List.of(HIPS, LEFT_THIGH, LEFT_SHIN, RIGHT_THIGH, RIGHT_SHIN);
            case BOOTS -> List.of(LEFT_FOOT, LEFT_TOES, RIGHT_FOOT, RIGHT_TOES);
            case ROBE ->
                    List.of(
                            HIPS,
                            LEFT_THIGH,
                            LEFT_SHIN,
                            RIGHT_THIGH,
                            RIGHT_SHIN,
                            CHEST,
                            LEFT_UPPER_ARM,
                            LEFT_FOREARM,
                            RIGHT_UPPER_ARM,
                            RIGHT_FOREARM);
            case CUIRASS -> List.of(CHEST, LEFT_UPPER_ARM, RIGHT_UPPER_ARM);
            case GAUNTLETS -> List.of(LEFT_HAND, RIGHT_HAND);
            case HELMET -> List.of(HEAD);
        };
    }

    /** The GfxObj that stands in for a part that it covers. */
    public DataId model(HumanPart part) {
        return new DataId(0x01000100 + 0x20 * number + part.index());
    }

    /** The item's icon in a dye. */
    public DataId icon(Dye dye) {
        return new DataId(0x06002200 + 0x10 * number + dye.template());
    }
}
