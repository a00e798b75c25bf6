package org.ispar.window.panels;

import org.ispar.client.action.SessionPart;
import org.ispar.client.session.Session;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.property.PublicUpdateInt;

/**
 * Describes two things of the practice world anew to a client, as what that world lacks: an empty
 * mana stone and a PK altar.
 */
final class Disguises {
    static final String MANA_STONE = "Brass Key";
    static final String ALTAR = "Lifestone";

    private Disguises() {}

    /** For the things that the server creates from now on. */
    static void attach(Session session) {
        session.execute(() ->
                session.<SessionPart>attach(message -> {
                    if (message instanceof CreateObject made
                            && made.weenie().name().equals(MANA_STONE)) {
                        tell(
                                session,
                                new PublicUpdateInt(
                                        1,
                                        made.guid(),
                                        IntProperty.ITEM_TYPE,
                                        ItemType.MANA_STONE.value()));
                        tell(
                                session,
                                new PublicUpdateInt(
                                        1,
                                        made.guid(),
                                        IntProperty.TARGET_TYPE,
                                        ItemType.MISSILE_WEAPON.value()));
                    } else if (message instanceof CreateObject made
                            && made.weenie().name().equals(ALTAR)) {
                        tell(
                                session,
                                new UpdateObject(
                                        made.guid(),
                                        made.model(),
                                        made.physics(),
                                        asAltar(made.weenie())));
                    }
                }));
    }

    /** As if from the server. */
    static void tell(Session session, ServerMessage message) {
        session.execute(() -> session.model().apply(message, session.nowNanos()));
    }

    private static WeenieDescription asAltar(WeenieDescription weenie) {
        var components = WeenieDescription.class.getRecordComponents();
        var values = new Object[components.length];
        try {
            for (int i = 0; i < values.length; i++) {
                var value = components[i].getAccessor().invoke(weenie);
                values[i] =
                        value instanceof ObjectFlags flags
                                ? flags.with(ObjectFlags.PK_SWITCH)
                                : value;
            }
            return (WeenieDescription)
                    WeenieDescription.class.getConstructors()[0].newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the description is a public record", e);
        }
    }
}
