package org.ispar.client.allegiance;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ispar.client.abilities.AllegianceManagement.HouseRights;
import org.ispar.client.abilities.AllegianceManagement.MessageOfTheDay;
import org.ispar.client.abilities.AllegianceManagement.Office;
import org.ispar.client.abilities.AllegianceManagement.Officer;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.protocol.message.allegiance.HouseAction;
import org.ispar.protocol.message.allegiance.ListAllegianceBans;
import org.ispar.protocol.message.allegiance.ListOfficerTitles;
import org.ispar.protocol.message.allegiance.ListOfficers;
import org.ispar.protocol.message.allegiance.LockAction;
import org.ispar.protocol.message.allegiance.LockAllegiance;
import org.ispar.protocol.message.allegiance.ManageAllegianceHouse;
import org.ispar.protocol.message.allegiance.QueryAllegianceMotd;
import org.ispar.protocol.message.allegiance.QueryAllegianceName;
import org.ispar.protocol.message.allegiance.WatchAllegiance;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;

/** Asks about the allegiance, and reads what ACE says of it in plain text. */
final class AllegianceQueries {
    private static final String WHAT = "the question";
    private static final String NO_NAME = "Your allegiance has not set a name.";

    /** The message may hold anything, so its author follows the last dashes. */
    private static final Pattern MOTD = Pattern.compile("(?s:\"(.*)\" --(.*))");

    private static final Pattern OFFICER = Pattern.compile("(.+?) \\((.*)\\)");

    private record Motd(String text, String setBy) implements MessageOfTheDay {}

    private record ListedOfficer(String name, String title) implements Officer {}

    private AllegianceQueries() {}

    /**
     * Brings the snapshot's allegiance up to date. ACE also sends updates unasked, so the first may
     * not be the answer.
     */
    static CompletableFuture<WorldSnapshot> update(Task task) {
        var request =
                Request.immediate(WHAT, new WatchAllegiance(true))
                        .watching(AllegianceUpdate.class, _ -> true)
                        .doneWhen(answer -> answer.has(AllegianceUpdate.class))
                        .endingAtFence();
        return task.ask(request).thenApply(Answer::world);
    }

    /**
     * The answer is the bare name, which only an update tells from other chat. But an update gives
     * the monarch's name for none.
     */
    static CompletableFuture<Optional<String>> name(Task task) {
        return update(task)
                .thenCompose(world -> {
                    var name = world.player().allegiance().flatMap(Allegiance::name);
                    var either =
                            Pattern.quote(name.orElse("").stripTrailing())
                                    + "$|"
                                    + Pattern.quote(NO_NAME);
                    return new TextRequest(WHAT, new QueryAllegianceName(), either)
                            .ask(task)
                            .thenApply(line -> name.filter(_ -> !line.equals(NO_NAME)));
                });
    }

    static CompletableFuture<Optional<MessageOfTheDay>> motd(Task task) {
        return new TextRequest(
                        WHAT,
                        new QueryAllegianceMotd(),
                        MOTD.pattern() + "|Your allegiance has not set a message")
                .ask(task)
                .thenApply(line ->
                        Optional.of(MOTD.matcher(line))
                                .filter(Matcher::matches)
                                .map(found -> new Motd(found.group(1), found.group(2).strip())));
    }

    /** The first row is the monarch's. */
    static CompletableFuture<List<Officer>> officers(Task task) {
        return rows(task, new ListOfficers(), "Allegiance Officers:")
                .thenApply(rows ->
                        rows.stream()
                                .skip(1)
                                .map(OFFICER::matcher)
                                .filter(Matcher::matches)
                                .<Officer>map(row -> new ListedOfficer(row.group(1), row.group(2)))
                                .toList());
    }

    static CompletableFuture<Map<Office, String>> titles(Task task) {
        return rows(task, new ListOfficerTitles(), "Allegiance Officer Titles:")
                .thenApply(rows -> {
                    var titles = new EnumMap<Office, String>(Office.class);
                    for (var office : Office.values()) {
                        var number = office.level() + ".";
                        titles.put(
                                office,
                                rows.stream()
                                        .filter(row -> row.startsWith(number))
                                        .findFirst()
                                        .map(row -> row.substring(number.length()).strip())
                                        .orElse(""));
                    }
                    return Collections.unmodifiableMap(titles);
                });
    }

    static CompletableFuture<List<String>> bans(Task task) {
        return rows(
                task,
                new ListAllegianceBans(),
                "Allegiance ban list:|The ban list is currently empty");
    }

    static CompletableFuture<List<String>> approvedVassals(Task task) {
        return rows(
                task,
                new LockAllegiance(LockAction.CHECK_APPROVED),
                "Approved vassals:|The approved vassals list is currently empty");
    }

    /** Gives whether it is locked afterwards. */
    static CompletableFuture<Boolean> lock(Task task, LockAction action) {
        return new TextRequest(
                        "the lock",
                        new LockAllegiance(action),
                        "The allegiance is (currently|now|already) (un)?locked")
                .ask(task)
                .thenApply(line -> !line.contains("unlocked"));
    }

    /** The state is the last line of a help text. */
    static CompletableFuture<HouseRights> houseRights(Task task) {
        return new TextRequest(
                        WHAT,
                        new ManageAllegianceHouse(HouseAction.CHECK_STATUS),
                        "(?s:Note: .*\nYour monarchy currently )")
                .ask(task)
                .thenApply(text -> {
                    if (text.contains("currently has guest and storage access")) {
                        return HouseRights.STORAGE;
                    }
                    return text.contains("currently has guest access")
                            ? HouseRights.GUEST
                            : HouseRights.NONE;
                });
    }

    private static CompletableFuture<List<String>> rows(
            Task task, GameAction question, String heading) {
        return new TextRequest(WHAT, question, heading)
                .ask(task)
                .thenApply(text -> text.lines().skip(1).toList());
    }
}
