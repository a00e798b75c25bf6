package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.Vital;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Squelches;

/** A trade, a fellowship, an allegiance, the invitations to them, and squelches, for a person. */
public final class SocialText {
    private SocialText() {}

    public static List<Line> trade(WorldSnapshot world) {
        return world.player()
                .trade()
                .map(trade ->
                        Line.headed(
                                "Trade with " + label(world, trade.partner()),
                                List.of(
                                        side(
                                                world,
                                                "You offer",
                                                trade.offered(),
                                                trade.isAccepted()),
                                        side(
                                                world,
                                                "They offer",
                                                trade.partnerOffered(),
                                                trade.isAcceptedByPartner())),
                                ""))
                .orElse(List.of(Line.plain("No trade is open.")));
    }

    public static List<Line> fellowship(Optional<Fellowship> fellowship) {
        return fellowship
                .map(party ->
                        Line.headed(
                                party.name() + (party.isOpen() ? " (open)" : ""),
                                party.members().stream()
                                        .map(member ->
                                                "%s, level %d, health %d/%d%s"
                                                        .formatted(
                                                                member.name(),
                                                                member.level(),
                                                                member.vital(Vital.HEALTH),
                                                                member.vital(Vital.MAX_HEALTH),
                                                                member.guid().equals(party.leader())
                                                                        ? " (leader)"
                                                                        : ""))
                                        .toList(),
                                ""))
                .orElse(List.of(Line.plain("You are in no fellowship.")));
    }

    public static List<Line> allegiance(Optional<Allegiance> allegiance) {
        return allegiance
                .map(SocialText::allegiance)
                .orElse(List.of(Line.plain("You are in no allegiance.")));
    }

    public static List<Line> squelched(Squelches squelches) {
        return Line.headed(
                "Squelched",
                squelches.characters().stream()
                        .map(character ->
                                character.name()
                                        + (character.isWholeAccount() ? " (whole account): " : ": ")
                                        + types(character.types()))
                        .toList(),
                "Nobody.");
    }

    public static String types(List<ChatType> types) {
        if (types.isEmpty()) {
            return "nothing";
        }
        return types.equals(Squelches.TYPES)
                ? "everything"
                : types.stream().map(Names::of).collect(Collectors.joining(", "));
    }

    /** An invitation's text is only the name of who sent it. */
    public static String question(Confirmation question) {
        if (question.type().equals(ConfirmationType.FELLOWSHIP)) {
            return question.text() + " invites you to a fellowship. Join?";
        }
        return question.type().equals(ConfirmationType.SWEAR_ALLEGIANCE)
                ? question.text() + " offers to swear allegiance to you. Accept?"
                : question.text();
    }

    public static String label(WorldSnapshot world, ObjectGuid guid) {
        return world.object(guid).map(ObjectLabel::of).orElse(guid.toString());
    }

    private static List<Line> allegiance(Allegiance allegiance) {
        var rows = new ArrayList<String>();
        rows.add(member("Monarch", allegiance.monarch()));
        allegiance.patron().ifPresent(patron -> rows.add(member("Patron", patron)));
        allegiance.vassals().forEach(vassal -> rows.add(member("Vassal", vassal)));
        allegiance
                .hometown()
                .ifPresent(place ->
                        rows.add(
                                "Hometown "
                                        + (place.cell().isIndoors()
                                                ? "indoors"
                                                : MapCoordinates.of(place))));
        return Line.headed(
                "%s: %s, rank %d"
                        .formatted(
                                allegiance.name().orElse("Allegiance"),
                                Plural.of(allegiance.size(), "member"),
                                allegiance.rank()),
                rows,
                "");
    }

    private static String member(String role, Allegiance.Member member) {
        return "%-8s %s, level %d%s"
                .formatted(
                        role, member.name(), member.level(), member.isOnline() ? " (online)" : "");
    }

    private static String side(
            WorldSnapshot world, String who, List<ObjectGuid> offered, boolean accepted) {
        return who
                + ": "
                + (offered.isEmpty()
                        ? "nothing"
                        : offered.stream()
                                .map(guid -> label(world, guid))
                                .collect(Collectors.joining(", ")))
                + (accepted ? " (accepted)" : "");
    }
}
