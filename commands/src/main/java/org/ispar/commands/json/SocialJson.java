package org.ispar.commands.json;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Squelches;
import org.ispar.world.player.Trade;
import tools.jackson.core.JsonGenerator;

/**
 * What has to do with other players, each as one value. A trade, a fellowship or an allegiance is
 * {@code null} if there is none.
 */
public final class SocialJson {
    private SocialJson() {}

    public static void writeTrade(JsonGenerator json, WorldSnapshot world, Optional<Trade> open) {
        open.ifPresentOrElse(
                trade -> {
                    writeNamed(
                            json.writeStartObject().writeName("partner"), world, trade.partner());
                    writeAllNamed(json.writeName("offered"), world, trade.offered());
                    writeAllNamed(json.writeName("partnerOffered"), world, trade.partnerOffered());
                    json.writeBooleanProperty("accepted", trade.isAccepted())
                            .writeBooleanProperty("acceptedByPartner", trade.isAcceptedByPartner())
                            .writeEndObject();
                },
                json::writeNull);
    }

    public static void writeFellowship(JsonGenerator json, Optional<Fellowship> joined) {
        joined.ifPresentOrElse(
                fellowship -> {
                    json.writeStartObject()
                            .writeStringProperty("name", fellowship.name())
                            .writeStringProperty("leader", fellowship.leader().toString())
                            .writeBooleanProperty("open", fellowship.isOpen())
                            .writeBooleanProperty("sharesExperience", fellowship.sharesExperience())
                            .writeArrayPropertyStart("members");
                    fellowship.members().forEach(member -> write(json, member));
                    json.writeEndArray().writeEndObject();
                },
                json::writeNull);
    }

    public static void writeAllegiance(JsonGenerator json, Optional<Allegiance> sworn) {
        sworn.ifPresentOrElse(
                allegiance -> {
                    json.writeStartObject();
                    allegiance.name().ifPresent(name -> json.writeStringProperty("name", name));
                    json.writeNumberProperty("rank", allegiance.rank())
                            .writeNumberProperty("size", allegiance.size())
                            .writeNumberProperty("followers", allegiance.followers())
                            .writeBooleanProperty("hasHometown", allegiance.hometown().isPresent());
                    write(json.writeName("monarch"), allegiance.monarch());
                    allegiance
                            .patron()
                            .ifPresent(patron -> write(json.writeName("patron"), patron));
                    json.writeArrayPropertyStart("vassals");
                    allegiance.vassals().forEach(vassal -> write(json, vassal));
                    json.writeEndArray().writeEndObject();
                },
                json::writeNull);
    }

    public static void writeFriends(JsonGenerator json, List<Friend> friends) {
        json.writeStartArray();
        friends.forEach(friend ->
                json.writeStartObject()
                        .writeStringProperty("guid", friend.guid().toString())
                        .writeStringProperty("name", friend.name())
                        .writeBooleanProperty("online", friend.isOnline())
                        .writeEndObject());
        json.writeEndArray();
    }

    public static void writeSquelched(JsonGenerator json, Squelches squelches) {
        json.writeStartArray();
        for (var character : squelches.characters()) {
            json.writeStartObject()
                    .writeStringProperty("guid", character.guid().toString())
                    .writeStringProperty("name", character.name())
                    .writeBooleanProperty("wholeAccount", character.isWholeAccount());
            writeTypes(json.writeName("types"), character.types());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    public static void writeTypes(JsonGenerator json, List<ChatType> types) {
        writeTexts(json, types.stream().map(Names::key).toList());
    }

    public static void writeTexts(JsonGenerator json, List<String> texts) {
        json.writeStartArray();
        texts.forEach(json::writeString);
        json.writeEndArray();
    }

    private static void write(JsonGenerator json, Fellowship.Member member) {
        startMember(json, member.guid(), member.name(), member.level());
        VitalsJson.write(json, vital -> OptionalInt.of(member.vital(vital)));
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, Allegiance.Member member) {
        startMember(json, member.guid(), member.name(), member.level())
                .writeNumberProperty("rank", member.rank())
                .writeBooleanProperty("online", member.isOnline())
                .writeNumberProperty("loyalty", member.loyalty())
                .writeNumberProperty("leadership", member.leadership())
                .writeNumberProperty("experiencePassedUp", member.experiencePassedUp())
                .writeNumberProperty("experienceWaiting", member.experienceWaiting())
                .writeEndObject();
    }

    private static JsonGenerator startMember(
            JsonGenerator json, ObjectGuid guid, String name, int level) {
        return json.writeStartObject()
                .writeStringProperty("guid", guid.toString())
                .writeStringProperty("name", name)
                .writeNumberProperty("level", level);
    }

    private static void writeAllNamed(
            JsonGenerator json, WorldSnapshot world, List<ObjectGuid> guids) {
        json.writeStartArray();
        guids.forEach(guid -> writeNamed(json, world, guid));
        json.writeEndArray();
    }

    /** A thing may be offered a moment before it is described. */
    private static void writeNamed(JsonGenerator json, WorldSnapshot world, ObjectGuid guid) {
        world.object(guid)
                .ifPresentOrElse(
                        thing -> ThingJson.write(json, world, thing),
                        () ->
                                json.writeStartObject()
                                        .writeStringProperty("guid", guid.toString())
                                        .writeEndObject());
    }
}
