package org.ispar.commands.news;

import java.util.List;
import java.util.function.BiConsumer;
import org.ispar.commands.json.AppraisalJson;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.json.WorldJson;
import org.ispar.commands.text.Names;
import org.ispar.world.Event;
import org.ispar.world.events.ContainerClosed;
import org.ispar.world.events.ContainerOpened;
import org.ispar.world.events.EntityChanged;
import org.ispar.world.events.MoveRefused;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectAppraised;
import org.ispar.world.events.ObjectEvent;
import org.ispar.world.events.ObjectMoved;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.ObjectUpdated;
import org.ispar.world.events.ScriptPlayed;
import org.ispar.world.events.SoundPlayed;
import org.ispar.world.objects.ClientObject;
import tools.jackson.core.JsonGenerator;

/** What happens to things, for scripts. Each event has the thing's {@code guid}. */
final class ObjectNews {
    static final List<Wording<?>> WORDINGS =
            List.of(
                    about(
                            "objectAdded",
                            ObjectAdded.class,
                            (json, added) -> writeObject(json, added, added.object())),
                    about(
                            "objectUpdated",
                            ObjectUpdated.class,
                            (json, update) -> writeObject(json, update, update.after())),
                    about("objectMoved", ObjectMoved.class, ObjectNews::moved),
                    about("objectRemoved", ObjectRemoved.class, ObjectNews::removed),
                    about(
                            "objectAppraised",
                            ObjectAppraised.class,
                            (json, event) ->
                                    AppraisalJson.write(
                                            json.writeName("appraisal"), event.appraisal())),
                    about("entityChanged", EntityChanged.class, ObjectNews::changed),
                    about("containerOpened", ContainerOpened.class, (_, _) -> {}),
                    about("containerClosed", ContainerClosed.class, (_, _) -> {}),
                    about(
                            "moveRefused",
                            MoveRefused.class,
                            (json, refusal) ->
                                    refusal.error()
                                            .ifPresent(error ->
                                                    json.writeNumberProperty(
                                                            "code", error.value()))),
                    about(
                            "scriptPlayed",
                            ScriptPlayed.class,
                            (json, played) ->
                                    json.writeStringProperty("script", Names.key(played.script()))
                                            .writeNumberProperty("intensity", played.intensity())),
                    about(
                            "soundPlayed",
                            SoundPlayed.class,
                            (json, played) ->
                                    json.writeStringProperty("sound", Names.key(played.sound()))
                                            .writeNumberProperty("volume", played.volume())));

    private ObjectNews() {}

    static void writeObject(JsonGenerator json, Event event, ClientObject thing) {
        ThingJson.write(json.writeName("object"), event.world(), thing);
    }

    private static <E extends ObjectEvent> Wording<E> about(
            String name, Class<E> kind, BiConsumer<JsonGenerator, E> details) {
        return Wording.data(
                name,
                kind,
                (json, event) ->
                        details.accept(
                                json.writeStringProperty("guid", event.guid().toString()), event));
    }

    private static void moved(JsonGenerator json, ObjectMoved move) {
        writeObject(json, move, move.after());
        move.before()
                .container()
                .or(move.before()::wielder)
                .ifPresent(holder -> json.writeStringProperty("from", holder.toString()));
    }

    private static void removed(JsonGenerator json, ObjectRemoved removal) {
        writeObject(json, removal, removal.object());
        json.writeStringProperty("reason", Names.key(removal.reason()));
    }

    private static void changed(JsonGenerator json, EntityChanged change) {
        json.writeStringProperty("kind", Names.key(change.kind()));
        change.after()
                .lastPosition()
                .ifPresent(
                        position -> WorldJson.writePosition(json.writeName("position"), position));
    }
}
