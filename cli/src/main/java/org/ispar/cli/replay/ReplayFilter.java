package org.ispar.cli.replay;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.Mentions;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * The filters. Each kind that is given must match, by any of its values.
 *
 * @param opcodes of messages, events and actions alike
 * @param phrases in lower case
 */
record ReplayFilter(
        Set<Integer> opcodes, Set<ObjectGuid> guids, List<String> phrases, ContentFilter content) {
    boolean isEmpty() {
        return opcodes.isEmpty() && guids.isEmpty() && phrases.isEmpty() && content.isEmpty();
    }

    /**
     * What a message removes is only in the world before it, and what it creates in the world
     * after.
     */
    boolean matches(
            Decoded<?> message, @Nullable Instant date, WorldSnapshot before, WorldSnapshot after) {
        if (!matchesType(message.type()) || !content.matchesDate(date)) {
            return false;
        }
        if (guids.isEmpty() && phrases.isEmpty() && content.isEmpty()) {
            return true;
        }
        var mentions = Mentions.in(message);
        var worlds = List.of(before, after);
        return matchesAnyGuid(mentions.guids())
                && matchesAnyText(mentions.texts())
                && (content.classes().isEmpty()
                        || classesIn(message, mentions, worlds).anyMatch(content::matchesClass))
                && (content.landblocks().isEmpty()
                        || landblocksOf(mentions, worlds).stream()
                                .anyMatch(content::matchesLandblock));
    }

    boolean matchesType(MessageType type) {
        return opcodes.isEmpty()
                || opcodes.contains(type.opcode())
                || opcodes.contains(type.innerType());
    }

    boolean matchesAnyGuid(Collection<ObjectGuid> candidates) {
        return guids.isEmpty() || candidates.stream().anyMatch(guids::contains);
    }

    boolean matchesAnyText(Collection<String> texts) {
        return content.matchesAnyText(texts)
                && (phrases.isEmpty()
                        || texts.stream()
                                .map(text -> text.toLowerCase(Locale.ROOT))
                                .anyMatch(text -> phrases.stream().anyMatch(text::contains)));
    }

    private static Stream<WeenieClassId> classesIn(
            Decoded<?> message, Mentions mentions, List<WorldSnapshot> worlds) {
        var named =
                worlds.stream()
                        .flatMap(world ->
                                mentions.guids().stream()
                                        .flatMap(guid -> world.object(guid).stream()))
                        .map(ClientObject::weenieClass);
        return message instanceof Decoded.Known<?> known
                        && known.message() instanceof EventMessage envelope
                        && envelope.event() instanceof VendorShop shop
                ? Stream.concat(named, shop.wares().stream().map(ware -> ware.weenie().wcid()))
                : named;
    }

    /**
     * A message is where the objects that it names are or, if none has a place, where the player
     * is.
     */
    private static List<LandblockId> landblocksOf(Mentions mentions, List<WorldSnapshot> worlds) {
        var named =
                worlds.stream()
                        .flatMap(world ->
                                mentions.guids().stream()
                                        .flatMap(guid ->
                                                Stream.ofNullable(
                                                        Whereabouts.landblockOf(guid, world))))
                        .toList();
        var last = worlds.getLast();
        return named.isEmpty() && last.isInWorld()
                ? Stream.<LandblockId>ofNullable(
                                Whereabouts.landblockOf(last.player().guid(), last))
                        .toList()
                : named;
    }
}
