package org.ispar.client.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.value.Named;
import org.ispar.dat.Dats;
import org.ispar.dat.record.table.ChatPoseTable;

/** The poses by what is typed for them, in any case. Any thread may use it. */
final class ChatPoses {
    /**
     * For a client with no DAT files, or with files that have no table, as the practice world's.
     */
    static final ChatPoses STANDARD =
            new ChatPoses(
                    Stream.of(
                            pose("afk", MotionCommand.AFK_STATE, "takes a rest."),
                            pose("akimbo", MotionCommand.AKIMBO_STATE, "stands with arms akimbo."),
                            pose("beckon", MotionCommand.BECKON, "beckons."),
                            pose("bow", MotionCommand.BOW_DEEP_STATE, "bows."),
                            pose("cheer", MotionCommand.CHEER, "cheers."),
                            pose("clap", MotionCommand.CLAP_HANDS, "claps."),
                            pose("cringe", MotionCommand.CRINGE, "cringes."),
                            pose("cry", MotionCommand.CRY, "cries."),
                            pose("dance", MotionCommand.DRUDGE_DANCE_STATE, "dances."),
                            pose("kneel", MotionCommand.KNEEL_STATE, "kneels."),
                            pose("laugh", MotionCommand.LAUGH, "laughs."),
                            pose("no", MotionCommand.SHAKE_HEAD, "shakes %p head."),
                            pose("nod", MotionCommand.NOD, "nods."),
                            pose("plead", MotionCommand.PLEAD_STATE, "pleads."),
                            pose("point", MotionCommand.POINT_STATE, "points."),
                            pose("pray", MotionCommand.PRAY_STATE, "prays."),
                            pose("salute", MotionCommand.SALUTE_STATE, "salutes."),
                            pose("shiver", MotionCommand.SHIVER, "shivers."),
                            pose("shrug", MotionCommand.SHRUG, "shrugs."),
                            pose("sit", MotionCommand.SIT_STATE, "sits."),
                            pose("surrender", MotionCommand.SURRENDER_STATE, "surrenders."),
                            pose("wave", MotionCommand.WAVE, "waves."),
                            pose("yawn", MotionCommand.YAWN_STRETCH, "yawns.")));

    private static final Pattern MARKED = Pattern.compile("\\*([^*]+)\\*|<([^<>]+)>");

    /**
     * The class of motions that are emotes. A table that names another must not make a client send
     * it.
     */
    private static final int CHAT_EMOTE = 0x0200_0000;

    /** The poses of a line, and what is left of it to say. */
    record Line(List<ChatPose> poses, String speech) {}

    private final SortedMap<String, ChatPose> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private ChatPoses(Stream<Map.Entry<String, ChatPose>> poses) {
        poses.forEach(pose -> byName.putIfAbsent(pose.getKey(), pose.getValue()));
    }

    static ChatPoses of(Dats dats) {
        var table = Dats.unlessDamaged(() -> dats.find(ChatPoseTable.class, ChatPoseTable.ID));
        return table == null ? STANDARD : of(table);
    }

    /** The table writes {@code BOW_DEEP_STATE} as {@code BowDeepState}, in any case. */
    static ChatPoses of(ChatPoseTable table) {
        var motions = new TreeMap<String, MotionCommand>(String.CASE_INSENSITIVE_ORDER);
        Named.all(MotionCommand.class).stream()
                .filter(motion -> (motion.value() & CHAT_EMOTE) != 0)
                .forEach(motion -> motions.put(motion.toString().replace("_", ""), motion));
        return new ChatPoses(
                table.poses().entries().stream()
                        .flatMap(row -> {
                            var motion = motions.get(row.getValue());
                            var texts = table.texts().find(row.getValue());
                            return motion == null || texts == null
                                    ? Stream.empty()
                                    : Stream.of(pose(row.getKey(), motion, texts.others()));
                        }));
    }

    List<String> names() {
        return List.copyOf(byName.keySet());
    }

    Optional<ChatPose> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Cuts out each pose that stands between stars or angle brackets. Other such words stay. */
    Line split(String text) {
        var poses = new ArrayList<ChatPose>();
        var speech =
                MARKED.matcher(text)
                        .replaceAll(marked -> {
                            var pose =
                                    find(
                                            Objects.requireNonNullElse(
                                                    marked.group(1), marked.group(2)));
                            pose.ifPresent(poses::add);
                            return pose.isPresent() ? "" : "$0";
                        });
        return new Line(List.copyOf(poses), poses.isEmpty() ? text : speech.strip());
    }

    private static Map.Entry<String, ChatPose> pose(
            String name, MotionCommand motion, String text) {
        return Map.entry(name, new ChatPose(motion, text));
    }
}
