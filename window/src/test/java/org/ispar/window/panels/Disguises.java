package org.ispar.window.panels;

import java.util.List;
import org.ispar.client.action.SessionPart;
import org.ispar.client.session.Session;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.protocol.message.property.PublicUpdateString;

/**
 * Describes things of the practice world anew to a client, as what it lacks: an empty mana stone, a
 * PK altar, and what is tinkered or inscribed.
 */
final class Disguises {
    static final String MANA_STONE = "Brass Key";
    static final String ALTAR = "Lifestone";
    static final String TINKERED = "Iron Dagger";
    static final String INSCRIBED = "Apple";

    private Disguises() {}

    /** For the things that the server creates from now on. */
    static void attach(Session session) {
        session.execute(() ->
                session.<SessionPart>attach(message -> {
                    if (message instanceof CreateObject made) {
                        disguises(made).forEach(change -> tell(session, change));
                    }
                }));
    }

    /** As if from the server. */
    static void tell(Session session, ServerMessage message) {
        session.execute(() -> session.model().apply(message, session.nowNanos()));
    }

    private static List<ServerMessage> disguises(CreateObject made) {
        var guid = made.guid();
        return switch (made.weenie().name()) {
            case MANA_STONE ->
                    List.of(
                            new PublicUpdateInt(
                                    1, guid, IntProperty.ITEM_TYPE, ItemType.MANA_STONE.value()),
                            new PublicUpdateInt(
                                    1,
                                    guid,
                                    IntProperty.TARGET_TYPE,
                                    ItemType.MISSILE_WEAPON.value()));
            case ALTAR ->
                    List.of(
                            new UpdateObject(
                                    guid, made.model(), made.physics(), asAltar(made.weenie())));
            case TINKERED ->
                    List.of(new PublicUpdateInt(1, guid, IntProperty.NUM_TIMES_TINKERED, 3));
            case INSCRIBED ->
                    List.of(
                            new PublicUpdateString(
                                    1, StringProperty.INSCRIPTION, guid, "For the teacher"));
            default -> List.of();
        };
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
