package org.ispar.client.house;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.ispar.client.Action;
import org.ispar.client.abilities.Houses;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.body.Body;
import org.ispar.client.session.Session;
import org.ispar.core.terms.HouseType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.house.AbandonHouse;
import org.ispar.protocol.message.house.AddGuest;
import org.ispar.protocol.message.house.AvailableHouses;
import org.ispar.protocol.message.house.BootEveryone;
import org.ispar.protocol.message.house.BootGuest;
import org.ispar.protocol.message.house.GrantStorageToAll;
import org.ispar.protocol.message.house.GuestList;
import org.ispar.protocol.message.house.HouseData;
import org.ispar.protocol.message.house.HouseStatus;
import org.ispar.protocol.message.house.ListAvailableHouses;
import org.ispar.protocol.message.house.QueryGuests;
import org.ispar.protocol.message.house.QueryHouse;
import org.ispar.protocol.message.house.RemoveAllGuests;
import org.ispar.protocol.message.house.RemoveGuest;
import org.ispar.protocol.message.house.RevokeStorageFromAll;
import org.ispar.protocol.message.house.SetAllegianceEntry;
import org.ispar.protocol.message.house.SetAllegianceStorage;
import org.ispar.protocol.message.house.SetHooksVisible;
import org.ispar.protocol.message.house.SetOpenHouse;
import org.ispar.protocol.message.house.SetStoragePermission;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HouseGuests;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousesForSale;
import org.ispar.world.player.Housing;
import org.ispar.world.player.OwnedHouse;

/** The actions of a house's buyer and owner. ACE answers most with a line of chat alone. */
public record HouseActions(Session session, Body body) implements Houses {
    private static final Predicate<Remark> NOT_OWNER =
            Phrases.codes(
                    WeenieError.YOU_MUST_OWN_HOUSE_TO_USE_COMMAND,
                    WeenieError.ONLY_HOUSE_OWNER_CAN_USE_COMMAND);
    private static final Predicate<Remark> NO_ALLEGIANCE =
            Phrases.codes(WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE);
    private static final Predicate<Remark> LIST_FULL =
            Phrases.words("Your guest list has already reached ");
    private static final String LIST_EMPTY = "Your house guest list is empty";
    private static final Pattern BOOTED = Pattern.compile("Booted (.+) from your house\\.");

    /** ACE may first have to load the house from its database. */
    private static final Duration LOADING = Duration.ofSeconds(5);

    @Override
    public Action<Optional<OwnedHouse>> queryOwned() {
        var request =
                Request.immediate("the question about the house", new QueryHouse())
                        .takingUpTo(LOADING)
                        .doneBy(HouseData.class)
                        .doneBy(HouseStatus.class);
        return talk(task -> task.ask(request).thenApply(answer -> housing(answer).owned()));
    }

    @Override
    public Action<HousesForSale> queryForSale(HouseType type) {
        var request =
                Request.immediate("the list of houses", new ListAvailableHouses(type))
                        .doneBy(AvailableHouses.class, list -> list.type().equals(type));
        return talk(task -> {
            Checks.require(
                    type.name().isPresent() && !type.equals(HouseType.NONE),
                    "A house is a cottage, a villa, a mansion or an apartment.");
            return task.ask(request).thenApply(answer -> housing(answer).forSale().orElseThrow());
        });
    }

    @Override
    public Action<HouseOffer> offer(ClientObject marker) {
        return body.act(task -> HouseDeals.offer(task, marker));
    }

    @Override
    public Action<OwnedHouse> buy(HouseOffer offer) {
        return buy(offer, List.of());
    }

    @Override
    public Action<OwnedHouse> buy(HouseOffer offer, List<ClientObject> payment) {
        var chosen = List.copyOf(payment);
        return body.act(task -> HouseDeals.buy(task, offer, chosen));
    }

    @Override
    public Action<HouseOffer> payRent(HouseOffer offer) {
        return body.act(task ->
                HouseDeals.payRent(
                        task, offer, owed -> HouseFunds.covering(task.world(), owed, List.of())));
    }

    @Override
    public Action<HouseOffer> payRent(HouseOffer offer, List<ClientObject> payment) {
        var chosen = List.copyOf(payment);
        return body.act(task ->
                HouseDeals.payRent(
                        task, offer, owed -> HouseFunds.towards(task.world(), owed, chosen)));
    }

    @Override
    public Action<WorldSnapshot> abandon() {
        var request =
                asOwner("to abandon the house", new AbandonHouse(), "You abandon your house")
                        .owning(HouseStatus.class, _ -> true)
                        .endingAtFence();
        return talk(task -> task.ask(request).thenApply(Answer::world));
    }

    @Override
    public Action<HouseGuests> queryGuests() {
        return talk(HouseActions::guests);
    }

    @Override
    public Action<HouseGuests> addGuest(String name) {
        return changeAccess(() ->
                asOwner(
                                "to add a guest",
                                new AddGuest(Checks.name(name)),
                                ".+ has been added to your guest list",
                                ".+ is already on your guest list")
                        .refusedBy(
                                unknown(name)
                                        .or(LIST_FULL)
                                        .or(
                                                Phrases.words(
                                                        "You already have access to your house"))));
    }

    @Override
    public Action<HouseGuests> removeGuest(String name) {
        return changeAccess(() ->
                asOwner(
                                "to remove a guest",
                                new RemoveGuest(Checks.name(name)),
                                ".+ removed from your guest list")
                        .refusedBy(
                                unknown(name)
                                        .or(
                                                Phrases.words(
                                                        ".+ is not on your guest list",
                                                        "You have permanent access to your house"))));
    }

    @Override
    public Action<HouseGuests> removeAllGuests() {
        return changeAccess(() ->
                asOwner(
                        "to remove the guests",
                        new RemoveAllGuests(),
                        "You have removed all the guests",
                        LIST_EMPTY));
    }

    @Override
    public Action<HouseGuests> setStorage(String name, boolean allowed) {
        return changeAccess(() ->
                asOwner(
                                "to change a guest's storage",
                                new SetStoragePermission(Checks.name(name), allowed),
                                "You have granted .+ access to your home's storage",
                                ".+ (already has|no longer has|doesn't have) access to your (home's|house) storage")
                        .refusedBy(
                                unknown(name)
                                        .or(LIST_FULL)
                                        .or(
                                                Phrases.words(
                                                        ".+ doesn't have access to your house\\.",
                                                        "You have permanent access to your house"))));
    }

    @Override
    public Action<HouseGuests> setStorageForAll(boolean allowed) {
        return changeAccess(() ->
                asOwner(
                        "to change the guests' storage",
                        allowed ? new GrantStorageToAll() : new RevokeStorageFromAll(),
                        "You (grant|remove) item storage permission ",
                        "Your house guests (already|don't) have ",
                        LIST_EMPTY));
    }

    @Override
    public Action<HouseGuests> setAllegianceEntry(boolean allowed) {
        return changeAllegianceAccess(new SetAllegianceEntry(allowed));
    }

    @Override
    public Action<HouseGuests> setAllegianceStorage(boolean allowed) {
        return changeAllegianceAccess(new SetAllegianceStorage(allowed));
    }

    @Override
    public Action<HouseGuests> setOpen(boolean open) {
        return changeAccess(() ->
                asOwner(
                        open ? "to open the house" : "to close the house",
                        new SetOpenHouse(open),
                        "Your house is (now|already) (open|closed) ",
                        "You already have an open house"));
    }

    @Override
    public Action<WorldSnapshot> setHooksVisible(boolean visible) {
        var request =
                asOwner(
                                "to change the hooks",
                                new SetHooksVisible(visible),
                                "Your hooks are set to ")
                        .endingAtFence();
        return talk(task -> task.ask(request).thenApply(Answer::world));
    }

    @Override
    public Action<WorldSnapshot> boot(String name) {
        return talk(task ->
                task.ask(
                                asOwner(
                                                "to boot " + name,
                                                new BootGuest(Checks.name(name)),
                                                BOOTED.pattern())
                                        .refusedBy(
                                                Phrases.words(
                                                        Phrases.name(name) + " is not online",
                                                        ".+ is not on your property")))
                        .thenApply(Answer::world));
    }

    @Override
    public Action<List<String>> bootEveryone() {
        var request =
                asOwner(
                                "to boot everyone",
                                new BootEveryone(),
                                BOOTED.pattern(),
                                "There is no one (else )?on your property")
                        .endingAtFence();
        return talk(task ->
                task.ask(request)
                        .thenApply(answer ->
                                answer.remarks().stream()
                                        .flatMap(remark -> BOOTED.matcher(remark.text()).results())
                                        .map(booted -> booted.group(1))
                                        .toList()));
    }

    private Action<HouseGuests> changeAllegianceAccess(GameAction change) {
        return changeAccess(() ->
                asOwner(
                                "to change the allegiance's access",
                                change,
                                "You have granted your monarchy access to your ",
                                "You have revoked .+ to your monarchy",
                                "The monarchy (already has|did not have) .*your dwelling")
                        .refusedBy(NO_ALLEGIANCE.or(LIST_FULL)));
    }

    /** The server sends no new list by itself. */
    private Action<HouseGuests> changeAccess(Supplier<Request> change) {
        return talk(task -> task.ask(change.get()).thenCompose(_ -> guests(task)));
    }

    private <T> Action<T> talk(Function<Task, CompletableFuture<T>> steps) {
        return session.tasks().act(Lane.TALK, steps);
    }

    private static CompletableFuture<HouseGuests> guests(Task task) {
        return task.ask(
                        Request.immediate("the guest list", new QueryGuests())
                                .doneBy(GuestList.class)
                                .refusedBy(NOT_OWNER))
                .thenApply(answer -> housing(answer).guests().orElseThrow());
    }

    /** Each pattern is a line which says that it is done, or was so already. */
    private static Request asOwner(String purpose, GameAction action, String... donePatterns) {
        var done = Phrases.words(donePatterns);
        return Request.immediate("the request " + purpose, action)
                .owning(done)
                .doneWhen(answer -> answer.has(done))
                .refusedBy(NOT_OWNER);
    }

    private static Predicate<Remark> unknown(String name) {
        return Phrases.words(Phrases.name(name) + " not found");
    }

    private static Housing housing(Answer answer) {
        return answer.world().player().housing();
    }
}
