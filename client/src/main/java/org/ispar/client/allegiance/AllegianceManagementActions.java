package org.ispar.client.allegiance;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.abilities.AllegianceManagement;
import org.ispar.client.abilities.AllegianceManagement.HouseRights;
import org.ispar.client.abilities.AllegianceManagement.MessageOfTheDay;
import org.ispar.client.abilities.AllegianceManagement.Office;
import org.ispar.client.abilities.AllegianceManagement.Officer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Tasks;
import org.ispar.protocol.message.allegiance.AddAllegianceBan;
import org.ispar.protocol.message.allegiance.ApproveVassal;
import org.ispar.protocol.message.allegiance.BootFromAllegiance;
import org.ispar.protocol.message.allegiance.BootFromAllegianceChat;
import org.ispar.protocol.message.allegiance.ClearAllegianceMotd;
import org.ispar.protocol.message.allegiance.ClearAllegianceName;
import org.ispar.protocol.message.allegiance.ClearOfficerTitles;
import org.ispar.protocol.message.allegiance.ClearOfficers;
import org.ispar.protocol.message.allegiance.GagInAllegianceChat;
import org.ispar.protocol.message.allegiance.HouseAction;
import org.ispar.protocol.message.allegiance.LockAction;
import org.ispar.protocol.message.allegiance.LockAllegiance;
import org.ispar.protocol.message.allegiance.ManageAllegianceHouse;
import org.ispar.protocol.message.allegiance.OfficerLevel;
import org.ispar.protocol.message.allegiance.RemoveAllegianceBan;
import org.ispar.protocol.message.allegiance.RemoveOfficer;
import org.ispar.protocol.message.allegiance.SetAllegianceMotd;
import org.ispar.protocol.message.allegiance.SetAllegianceName;
import org.ispar.protocol.message.allegiance.SetOfficer;
import org.ispar.protocol.message.allegiance.SetOfficerTitle;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.world.WorldSnapshot;

/** Running an allegiance: its name, officers, bans, lock, room and house. */
public final class AllegianceManagementActions implements AllegianceManagement {
    private static final String HOUSE_IS_FULL =
            "(The|Your) allegiance house guest list has already reached";
    private static final String KICKED = "NAME has (already )?been booted from allegiance chat";

    private final Tasks tasks;

    public AllegianceManagementActions(Tasks tasks) {
        this.tasks = tasks;
    }

    @Override
    public Action<Optional<String>> queryName() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::name);
    }

    @Override
    public Action<WorldSnapshot> setName(String name) {
        return changeAndUpdate(() ->
                new TextRequest(
                        "the name",
                        new SetAllegianceName(oneLine(name)),
                        "Your allegiance name has been set"));
    }

    @Override
    public Action<WorldSnapshot> clearName() {
        return changeAndUpdate(() ->
                new TextRequest(
                        "clearing the name",
                        new ClearAllegianceName(),
                        "Your allegiance name has been cleared"));
    }

    @Override
    public Action<Optional<MessageOfTheDay>> queryMotd() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::motd);
    }

    @Override
    public Action<WorldSnapshot> setMotd(String text) {
        return change(() -> {
            Checks.require(!text.isBlank(), "The message is blank.");
            return new TextRequest(
                    "the message",
                    new SetAllegianceMotd(Checks.text(text)),
                    "Your message of the day has been set");
        });
    }

    @Override
    public Action<WorldSnapshot> clearMotd() {
        return change(() ->
                new TextRequest(
                        "clearing the message",
                        new ClearAllegianceMotd(),
                        "Your message of the day has been cleared"));
    }

    @Override
    public Action<List<Officer>> queryOfficers() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::officers);
    }

    @Override
    public Action<WorldSnapshot> setOfficer(String name, Office office) {
        return change(() ->
                TextRequest.about(
                        name,
                        "the appointment",
                        member -> new SetOfficer(member, OfficerLevel.of(office.level())),
                        "NAME is now "));
    }

    @Override
    public Action<WorldSnapshot> removeOfficer(String name) {
        return change(() ->
                TextRequest.about(
                        name,
                        "removing the officer",
                        RemoveOfficer::new,
                        "NAME has been removed from allegiance officers"));
    }

    @Override
    public Action<WorldSnapshot> clearOfficers() {
        return change(() ->
                new TextRequest(
                        "removing the officers",
                        new ClearOfficers(),
                        "The list of officers has been cleared"));
    }

    @Override
    public Action<Map<Office, String>> queryOfficerTitles() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::titles);
    }

    @Override
    public Action<WorldSnapshot> setOfficerTitle(Office office, String title) {
        return change(() ->
                new TextRequest(
                        "the title",
                        new SetOfficerTitle(OfficerLevel.of(office.level()), oneLine(title)),
                        "Your allegiance \\w+ title has been set"));
    }

    @Override
    public Action<WorldSnapshot> clearOfficerTitles() {
        return change(() ->
                new TextRequest(
                        "clearing the titles",
                        new ClearOfficerTitles(),
                        "Your allegiance officer titles have been cleared"));
    }

    @Override
    public Action<WorldSnapshot> boot(String name) {
        return boot(name, false);
    }

    @Override
    public Action<WorldSnapshot> bootAccount(String name) {
        return boot(name, true);
    }

    @Override
    public Action<List<String>> queryBans() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::bans);
    }

    /**
     * To boot a member, ACE reloads the allegiance, perhaps before it has saved the ban. So that
     * ban is asked for again.
     */
    @Override
    public Action<WorldSnapshot> ban(String name) {
        return tasks.act(
                Lane.GROUPS,
                task -> {
                    var ban =
                            TextRequest.about(
                                    name,
                                    "the ban",
                                    AddAllegianceBan::new,
                                    "NAME (has been|is already) banned from the allegiance",
                                    "NAME cannot be banned");
                    var booted = new AtomicBoolean();
                    task.on(
                            SystemChat.class,
                            line ->
                                    booted.compareAndSet(
                                            false,
                                            line.text()
                                                    .endsWith(
                                                            " has been removed from the allegiance.")));
                    return ban.ask(task)
                            .thenCompose(_ -> AllegianceQueries.update(task))
                            .thenCompose(world ->
                                    booted.get() && world.player().allegiance().isPresent()
                                            ? ban.ask(task).thenApply(_ -> task.world())
                                            : task.done());
                });
    }

    @Override
    public Action<WorldSnapshot> unban(String name) {
        return change(() ->
                TextRequest.about(
                        name,
                        "lifting the ban",
                        RemoveAllegianceBan::new,
                        "NAME is no longer banned",
                        "NAME is not banned"));
    }

    @Override
    public Action<Boolean> queryLocked() {
        return tasks.act(Lane.GROUPS, task -> AllegianceQueries.lock(task, LockAction.CHECK));
    }

    @Override
    public Action<WorldSnapshot> setLocked(boolean locked) {
        return tasks.act(
                Lane.GROUPS,
                task ->
                        AllegianceQueries.lock(task, locked ? LockAction.ON : LockAction.OFF)
                                .thenApply(_ -> task.world()));
    }

    @Override
    public Action<Boolean> toggleLock() {
        return tasks.act(Lane.GROUPS, task -> AllegianceQueries.lock(task, LockAction.TOGGLE));
    }

    @Override
    public Action<List<String>> queryApprovedVassals() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::approvedVassals);
    }

    @Override
    public Action<WorldSnapshot> approveVassal(String name) {
        return change(() ->
                TextRequest.about(
                        name,
                        "the approval",
                        ApproveVassal::new,
                        "NAME is (now|already) an approved vassal",
                        "NAME is already in (an|the) allegiance"));
    }

    @Override
    public Action<WorldSnapshot> clearApprovedVassals() {
        return change(() ->
                new TextRequest(
                        "withdrawing the approvals",
                        new LockAllegiance(LockAction.CLEAR_APPROVED),
                        "The approved vassals list has been cleared"));
    }

    @Override
    public Action<WorldSnapshot> gag(String name) {
        return change(() ->
                TextRequest.about(
                        name,
                        "the gag",
                        member -> new GagInAllegianceChat(member, true),
                        "NAME has been gagged",
                        "You cannot gag ",
                        KICKED));
    }

    @Override
    public Action<WorldSnapshot> ungag(String name) {
        return change(() ->
                TextRequest.about(
                        name,
                        "ending the gag",
                        member -> new GagInAllegianceChat(member, false),
                        "NAME has been ungagged",
                        "You cannot ungag ",
                        "NAME has not been gagged",
                        KICKED));
    }

    @Override
    public Action<WorldSnapshot> kickFromChat(String name, String reason) {
        return change(() ->
                TextRequest.about(
                        name,
                        "the kick",
                        member -> new BootFromAllegianceChat(member, Checks.text(reason)),
                        KICKED,
                        "You cannot boot .+ from allegiance chat"));
    }

    @Override
    public Action<HouseRights> queryHouseRights() {
        return tasks.act(Lane.GROUPS, AllegianceQueries::houseRights);
    }

    @Override
    public Action<WorldSnapshot> setHouseOpen(boolean open) {
        return open
                ? changeHouse(
                        HouseAction.GUEST_OPEN,
                        "(You have granted your monarchy|The monarchy already has) access to the allegiance dwelling")
                : changeHouse(
                        HouseAction.GUEST_CLOSE,
                        "(You have revoked allegiance|The monarchy already does not have) access to the allegiance dwelling");
    }

    @Override
    public Action<WorldSnapshot> setStorageOpen(boolean open) {
        return open
                ? changeHouse(
                        HouseAction.STORAGE_OPEN,
                        "You have granted your monarchy access to allegiance storage|The monarchy already has storage access in the")
                : changeHouse(
                        HouseAction.STORAGE_CLOSE,
                        "You have revoked your monarchy's access to the|The monarchy already does not have storage access");
    }

    private Action<WorldSnapshot> boot(String name, boolean wholeAccount) {
        return changeAndUpdate(() ->
                TextRequest.about(
                        name,
                        "the boot",
                        member -> new BootFromAllegiance(member, wholeAccount),
                        "NAME has been removed from the allegiance",
                        "You cannot boot .+ from the allegiance"));
    }

    private Action<WorldSnapshot> changeHouse(HouseAction action, String done) {
        return change(() ->
                new TextRequest(
                        "the change", new ManageAllegianceHouse(action), done, HOUSE_IS_FULL));
    }

    /** The request is made inside the action, which a bad argument then fails. */
    private Action<WorldSnapshot> change(Supplier<TextRequest> request) {
        return tasks.act(Lane.GROUPS, task -> request.get().ask(task).thenApply(_ -> task.world()));
    }

    /** For a change that the snapshot shows, but that ACE may send no update for. */
    private Action<WorldSnapshot> changeAndUpdate(Supplier<TextRequest> request) {
        return tasks.act(
                Lane.GROUPS,
                task -> request.get().ask(task).thenCompose(_ -> AllegianceQueries.update(task)));
    }

    /** ACE lists titles one to a line, so a break would forge a row. */
    private static String oneLine(String name) {
        var checked = Checks.name(name);
        Checks.require(checked.lines().count() == 1, "A name or title must be on one line.");
        return checked;
    }
}
