package org.ispar.protocol.message.player;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Wire;

/**
 * A character's head and body. The first option turns off a heritage's own trait, such as an
 * Empyrean's floating.
 */
@Wire
public record BarberStyle(
        DataId basePalette,
        DataId head,
        DataId hairTexture,
        DataId defaultHairTexture,
        DataId eyesTexture,
        DataId defaultEyesTexture,
        DataId noseTexture,
        DataId defaultNoseTexture,
        DataId mouthTexture,
        DataId defaultMouthTexture,
        DataId skinPalette,
        DataId hairPalette,
        DataId eyesPalette,
        DataId setup,
        int firstOption,
        int secondOption) {}
