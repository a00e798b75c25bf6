package org.ispar.window.panels;

import java.util.List;
import java.util.function.UnaryOperator;
import org.ispar.client.action.SessionPart;
import org.ispar.client.session.Session;
import org.ispar.core.identity.WeenieClassId;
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
 * PK altar, a deed, a tailoring kit, and what is tinkered or inscribed.
 */
final class Disguises {
    static final String MANA_STONE = "Brass Key";
    static final String DEED = "Purple Robe";
    static final String TAILORING_KIT = "Steel Axe";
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
                    changed(made, ObjectFlags.class, flags -> flags.with(ObjectFlags.PK_SWITCH));
            case DEED -> changed(made, WeenieClassId.class, _ -> new WeenieClassId(9549));
            case TAILORING_KIT -> changed(made, WeenieClassId.class, _ -> new WeenieClassId(51445));
            case TINKERED ->
                    List.of(new PublicUpdateInt(1, guid, IntProperty.NUM_TIMES_TINKERED, 3));
            case INSCRIBED ->
                    List.of(
                            new PublicUpdateString(
                                    1, StringProperty.INSCRIPTION, guid, "For the teacher"));
            default -> List.of();
        };
    }

    private static <T> List<ServerMessage> changed(
            CreateObject made, Class<T> part, UnaryOperator<T> change) {
        var components = WeenieDescription.class.getRecordComponents();
        var values = new Object[components.length];
        try {
            for (int i = 0; i < values.length; i++) {
                var value = components[i].getAccessor().invoke(made.weenie());
                values[i] = part.isInstance(value) ? change.apply(part.cast(value)) : value;
            }
            var weenie =
                    (WeenieDescription)
                            WeenieDescription.class.getConstructors()[0].newInstance(values);
            return List.of(new UpdateObject(made.guid(), made.model(), made.physics(), weenie));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the description is a public record", e);
        }
    }
}
