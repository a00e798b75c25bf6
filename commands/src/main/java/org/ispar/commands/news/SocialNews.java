package org.ispar.commands.news;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.commands.json.SocialJson;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.SocialText;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.FellowshipChanged;
import org.ispar.world.events.TradeChanged;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Trade;
import tools.jackson.core.JsonGenerator;

/** What has changed in a trade or a fellowship. A member's vitals change too often to be shown. */
final class SocialNews {
    private SocialNews() {}

    static NewsBody of(TradeChanged change) {
        var world = change.world();
        var before = change.before().orElse(null);
        var after = change.after().orElse(null);
        List<String> lines;
        if (after == null) {
            lines = List.of("The trade is over.");
        } else if (before == null || !before.partner().equals(after.partner())) {
            lines =
                    List.of(
                            "You are trading with "
                                    + SocialText.label(world, after.partner())
                                    + ".");
        } else {
            lines = differences(world, before, after);
        }
        return news("trade", lines, json -> SocialJson.writeTrade(json, world, change.after()));
    }

    static NewsBody of(FellowshipChanged change) {
        var before = change.before().orElse(null);
        var after = change.after().orElse(null);
        List<String> lines;
        if (after == null) {
            lines = List.of("You are no longer in a fellowship.");
        } else if (before == null) {
            lines = List.of("You are in the fellowship " + after.name() + ".");
        } else {
            lines = differences(before, after);
        }
        return news("fellowship", lines, json -> SocialJson.writeFellowship(json, change.after()));
    }

    private static List<String> differences(WorldSnapshot world, Trade before, Trade after) {
        var partner = SocialText.label(world, after.partner());
        var lines = new ArrayList<String>();
        added(before.offered(), after.offered())
                .forEach(item -> lines.add("You offer " + SocialText.label(world, item) + "."));
        added(before.partnerOffered(), after.partnerOffered())
                .forEach(item ->
                        lines.add(partner + " offers " + SocialText.label(world, item) + "."));
        if (after.offered().size() < before.offered().size()
                || after.partnerOffered().size() < before.partnerOffered().size()) {
            lines.add(
                    after.offered().isEmpty() && after.partnerOffered().isEmpty()
                            ? "Nothing is on offer now."
                            : "Something is no longer on offer.");
            return lines;
        }
        if (after.isAccepted() != before.isAccepted()) {
            lines.add(
                    after.isAccepted()
                            ? "You accept the trade."
                            : "You no longer accept the trade.");
        }
        if (after.isAcceptedByPartner() != before.isAcceptedByPartner()) {
            lines.add(
                    partner
                            + (after.isAcceptedByPartner()
                                    ? " accepts the trade."
                                    : " no longer accepts the trade."));
        }
        return lines;
    }

    private static List<String> differences(Fellowship before, Fellowship after) {
        var lines = new ArrayList<String>();
        newcomers(before, after).forEach(name -> lines.add(name + " joins the fellowship."));
        newcomers(after, before).forEach(name -> lines.add(name + " leaves the fellowship."));
        if (!after.leader().equals(before.leader())) {
            after.members().stream()
                    .filter(member -> member.guid().equals(after.leader()))
                    .forEach(leader -> lines.add(leader.name() + " leads the fellowship."));
        }
        if (after.isOpen() != before.isOpen()) {
            lines.add(after.isOpen() ? "Any member may recruit." : "Only the leader may recruit.");
        }
        return lines;
    }

    private static Stream<ObjectGuid> added(List<ObjectGuid> before, List<ObjectGuid> after) {
        return after.stream().filter(guid -> !before.contains(guid));
    }

    private static Stream<String> newcomers(Fellowship from, Fellowship to) {
        return to.members().stream()
                .filter(member ->
                        from.members().stream().noneMatch(old -> old.guid().equals(member.guid())))
                .map(Fellowship.Member::name);
    }

    private static NewsBody news(String name, List<String> lines, Consumer<JsonGenerator> state) {
        return new NewsBody(
                        lines.stream().map(line -> new Line(Tone.CHANNEL, line)).toList(),
                        json ->
                                state.accept(
                                        json.writeStringProperty("text", String.join("\n", lines))
                                                .writeName(name)))
                .shownIf(!lines.isEmpty());
    }
}
