package org.ispar.practice.assets.catalogue;

import static org.ispar.practice.assets.catalogue.BodyPart.CHEST;
import static org.ispar.practice.assets.catalogue.BodyPart.HEAD;
import static org.ispar.practice.assets.catalogue.BodyPart.HIPS;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_FOOT;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_FOREARM;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_HAND;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_SHIN;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_THIGH;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_TOES;
import static org.ispar.practice.assets.catalogue.BodyPart.LEFT_UPPER_ARM;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_FOOT;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_FOREARM;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_HAND;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_SHIN;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_THIGH;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_TOES;
import static org.ispar.practice.assets.catalogue.BodyPart.RIGHT_UPPER_ARM;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.DataId;

/** What a human can wear, from the innermost layer to the outermost. */
public enum Garment {
    SHIRT(1, Look.SHIRT),
    TROUSERS(2, Look.TROUSERS),
    BOOTS(3, Look.BOOTS),
    ROBE(4, Look.ROBE),
    CUIRASS(5, Look.CUIRASS),
    GAUNTLETS(6, Look.GAUNTLETS),
    HELMET(7, Look.HELMET);

    private final int number;
    private final Look look;

    Garment(int number, Look look) {
        this.number = number;
        this.look = look;
    }

    /** The garment that an item of some look is, if it is one. */
    public static Optional<Garment> of(Look look) {
        return Arrays.stream(values()).filter(garment -> garment.look == look).findFirst();
    }

    public Look look() {
        return look;
    }

    public DataId clothingTable() {
        return new DataId(0x10000000 + number);
    }

    /** The eight colours of the palette that a dye replaces, counted in eights. */
    public int paletteRange() {
        return Appearance.HAIR_RANGE + number;
    }

    /** The parts that it replaces. */
    public List<BodyPart> covers() {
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
    public DataId model(BodyPart part) {
        return new DataId(0x01000100 + 0x20 * number + part.index());
    }

    /** The item's icon in a dye. */
    public DataId icon(Dye dye) {
        return new DataId(0x06002200 + 0x10 * number + dye.template());
    }
}
