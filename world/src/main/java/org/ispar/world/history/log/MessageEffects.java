package org.ispar.world.history.log;

import java.util.Map;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.effect.PlayScriptById;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.movement.UpdatePositionAndMovement;
import org.ispar.protocol.message.movement.UpdateVector;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.object.SetParent;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.object.UpdateModel;
import org.ispar.protocol.message.object.UpdateObject;
import org.jspecify.annotations.Nullable;

/** What a routine message does to an object, in words. The log keeps only the message's type. */
final class MessageEffects {
    private static final Map<Class<?>, String> TEXTS =
            Map.ofEntries(
                    Map.entry(AppraisalResult.class, "was appraised"),
                    Map.entry(CreateObject.class, "was described"),
                    Map.entry(UpdateObject.class, "was described anew"),
                    Map.entry(UpdateModel.class, "its looks changed"),
                    Map.entry(SetState.class, "its physical state changed"),
                    Map.entry(SetParent.class, "was attached to its holder"),
                    Map.entry(Pickup.class, "was taken out of the scene"),
                    Map.entry(UpdatePosition.class, "its position was reported"),
                    Map.entry(UpdateMovement.class, "its motion changed"),
                    Map.entry(UpdatePositionAndMovement.class, "its position and motion changed"),
                    Map.entry(UpdateVector.class, "its velocity changed"),
                    Map.entry(PlayerTeleport.class, "began to teleport"),
                    Map.entry(PlaySound.class, "made a sound"),
                    Map.entry(PlayEffect.class, "showed an effect"),
                    Map.entry(PlayScriptById.class, "showed an effect"));

    private MessageEffects() {}

    static String of(@Nullable Class<?> message, String otherwise) {
        return message == null ? otherwise : TEXTS.getOrDefault(message, otherwise);
    }
}
