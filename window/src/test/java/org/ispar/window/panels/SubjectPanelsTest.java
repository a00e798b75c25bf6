package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.client.ConnectOptions;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.MotionCommand;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.magic.SpellComponentTable;
import org.ispar.dat.record.table.DualEnumIdMap;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.allegiance.AddAllegianceBan;
import org.ispar.protocol.message.allegiance.OfficerLevel;
import org.ispar.protocol.message.allegiance.SetAllegianceMotd;
import org.ispar.protocol.message.allegiance.SetOfficer;
import org.ispar.protocol.message.chess.MovePiece;
import org.ispar.protocol.message.chess.Square;
import org.ispar.protocol.message.house.AbandonHouse;
import org.ispar.protocol.message.house.AddGuest;
import org.ispar.protocol.message.house.RemoveGuest;
import org.ispar.protocol.message.house.SetStoragePermission;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.social.AbandonContract;
import org.ispar.protocol.message.social.ShowTitle;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubjectPanelsTest {
    private PanelDriver at;
    private List<GameAction> sent;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        at = new PanelDriver(folder);
        sent = at.listenToSent();
    }

    @AfterEach
    void getUp() {
        at.close();
    }

    @Test
    void aCrystalsOfferShowsItsTermsAndAsksBeforeBuying() {
        var crystal = at.world.placeAhead(at.bot, "Lifestone", 2);
        SubjectNews.cottageForSale(at.bot, crystal);
        at.settle();
        assertThat(at.words("house-offer"))
                .containsSubsequence(
                        "10,000 Pyreals", "2 Wax Seals", "1,500 Pyreals", "Lowest level", "20");

        at.press("house-offer", "Buy");
        assertThat(at.words("confirmation"))
                .anyMatch(word -> word.contains("10,000 Pyreals and 2 Wax Seals"));
        assertThat(sent).noneMatch(Use.class::isInstance);
        at.press("confirmation", "Buy it");

        assertThat(sent).as("the terms are read again first").contains(new Use(crystal));
    }

    @Test
    void aHouseShowsItsRentAndIsAbandonedOnlyAfterAQuestion() {
        SubjectNews.ownCottageWithAGuest(at.bot);
        at.settle();
        assertThat(at.words("house")).contains("Cottage", "1,000 owed");

        at.press("house", "Abandon");
        assertThat(sent).doesNotContain(new AbandonHouse());
        at.press("confirmation", "Abandon it");

        assertThat(sent).contains(new AbandonHouse());
    }

    @Test
    void guestsAreInvitedGivenStorageAndRemoved() {
        SubjectNews.ownCottageWithAGuest(at.bot);
        at.settle();
        at.press("house", "Guests");

        at.enter("house", "A character's name", " Wren ");
        at.press("house", "Storage");
        at.press("house", "Remove");

        assertThat(sent)
                .containsSubsequence(
                        new AddGuest("Wren"),
                        new SetStoragePermission("Vance", true),
                        new RemoveGuest("Vance"));
    }

    @Test
    void theChosenContractIsShownAndAbandoned() {
        SubjectNews.twoContracts(at.bot);
        at.settle();
        assertThat(at.words("contracts"))
                .containsSubsequence("Contract 7", "3 so far", "Contract 9", "Done");

        at.click("contracts", "Contract 9");
        assertThat(at.words("contracts"))
                .contains("Can be done again")
                .anyMatch(word -> word.startsWith("in 59:"));
        at.press("contracts", "Abandon");
        at.press("confirmation", "Abandon it");

        assertThat(sent).contains(new AbandonContract(9));
    }

    @Test
    void aTitleIsFoundAndShown() {
        SubjectNews.titles(at.bot, 1, 1, 12, 30);
        at.press("character", "Titles");

        at.enter("character", "Search", "30");
        assertThat(at.words("character")).contains("Title 30").doesNotContain("Title 12");
        at.press("character", "Show");

        assertThat(sent).contains(new ShowTitle(30));
    }

    @Test
    void aPieceMovesOnlyToASquareThatItCanReach() {
        SubjectNews.chessAsWhite(at.bot);
        at.settle();
        assertThat(at.words("chess")).startsWith("a8").contains("Your move.");

        at.click("chess", "e2");
        at.click("chess", "e5");
        assertThat(sent).noneMatch(MovePiece.class::isInstance);
        at.click("chess", "e2");
        at.click("chess", "e4");

        assertThat(sent).contains(new MovePiece(new Square(4, 1), new Square(4, 3)));
    }

    @Test
    void aFriendIsListedAndRemoved() {
        var name = at.world.connect().self().name();

        at.enter("friends", "A character's name", name);
        assertThat(at.words("friends")).containsSubsequence(name, "Online");
        at.press("friends", "Remove");

        assertThat(at.words("friends")).contains("You have listed no friend.");
    }

    @Test
    void theSelectedPlayerIsSquelchedWithOneClick() {
        var other = at.world.connect().self();
        at.actions.select(other.guid());
        at.press("friends", "Squelches");

        at.press("friends", "Squelch " + other.name());
        assertThat(at.words("friends")).containsSubsequence(other.name(), "All text");
        at.press("friends", "Remove");

        assertThat(at.bot.world().player().squelches().characters()).isEmpty();
    }

    @Test
    void anAllegianceIsRunFromItsTabs() {
        var vassal = at.world.connect();
        var name = vassal.self().name();
        vassal.swearAllegiance(vassal.world().object(at.bot.self().guid()).orElseThrow());
        at.settle();
        at.press("confirmation", "Yes");

        at.press("allegiance", "Settings");
        at.enter("allegiance", "A new message", "Meet at noon");
        at.press("allegiance", "Officers");
        at.press("allegiance", "Seneschal");
        at.enter("allegiance", "A member's name", name);
        at.press("allegiance", "Access");
        at.enter("allegiance", "A character's name", name);
        at.press("allegiance", "Ban");
        assertThat(sent).doesNotContain(new AddAllegianceBan(name));
        at.press("confirmation", "Ban " + name);

        assertThat(sent)
                .containsSubsequence(
                        new SetAllegianceMotd("Meet at noon"),
                        new SetOfficer(name, OfficerLevel.SENESCHAL),
                        new AddAllegianceBan(name));
    }

    @Test
    void theSheetRaisesByTenAndAsksBeforeSpendingAll() {
        at.enter("chat", "Press Enter to talk, or type /help", "@grantxp 100000");
        int before = at.bot.world().player().attribute(Attribute.STRENGTH).base();
        assertThat(at.words("character"))
                .anyMatch(word ->
                        word.endsWith(" to level " + (at.bot.world().player().level() + 1)));

        at.press("character", "10");
        at.press("character", first("character", "+10 for"));
        assertThat(at.bot.world().player().attribute(Attribute.STRENGTH).base())
                .isEqualTo(before + 10);

        at.press("character", "All");
        at.press("character", first("character", "Spend"));
        assertThat(at.bot.world().player().unspentExperience()).isPositive();
        at.press("confirmation", "Spend it");
        assertThat(at.bot.world().player().unspentExperience()).isZero();
    }

    @Test
    void theSpellbookIsFilteredBySchoolLevelAndName() {
        assertThat(spells()).contains("Armor Self I", "Flame Bolt I");

        at.press("spellbook", "War");
        assertThat(spells()).contains("Flame Bolt I").doesNotContain("Armor Self I");
        at.press("spellbook", "Life");
        assertThat(spells()).contains("Flame Bolt I", "Armor Self I");
        at.press("spellbook", "II");
        assertThat(spells()).contains("No spell matches.");
        at.press("spellbook", "I");
        at.enter("spellbook", "Search", "self ARM");
        assertThat(spells()).contains("Armor Self I").doesNotContain("Flame Bolt I");
    }

    @Test
    void allOfAVeteransEnchantmentsCanBeSeen() {
        SubjectNews.enchantments(at.bot, 20_000, 150);
        at.settle();
        var names = IntStream.range(20_000, 20_150).mapToObj(id -> "Spell " + id).toList();

        assertThat(at.words("enchantments")).containsSubsequence(names).contains("150 of 150");
        at.press("enchantment-strip", "+144");
        assertThat(at.words("enchantment-strip")).containsSubsequence(names);
    }

    @Test
    void aComponentIsWantedByANumberAndNothingElse(@TempDir Path folder) throws IOException {
        at.close();
        at =
                new PanelDriver(
                        folder,
                        PracticeWorld.start(),
                        ConnectOptions.practice().withDats(datsWithATaper(folder)));

        at.press("spellbook", "Components");
        at.press("spellbook", "Show all");
        at.click("spellbook", "Red Taper");

        at.enter("spellbook", "How many Red Taper", "lots");
        assertThat(at.complaints).singleElement().asString().startsWith("Type a number");
        at.enter("spellbook", "How many Red Taper", "1,000");

        assertThat(at.words("spellbook")).containsSubsequence("Red Taper", "0 / 1,000");
    }

    /** The practice DATs give their components no weenie class, so none can be carried. */
    private static Path datsWithATaper(Path folder) throws IOException {
        var records = new RecordSet();
        var taper =
                new SpellComponentTable.Component(
                        "Red Taper", 5, DataId.NONE, 6, MotionCommand.NONE, 0, "", 0);
        records.add(
                SpellComponentTable.ID,
                id ->
                        new SpellComponentTable(
                                id, HashTables.hashed(Map.of(63, taper), Integer::intValue)));
        records.add(
                new DataId(0x27000002),
                id ->
                        new DualEnumIdMap(
                                id,
                                HashTables.sorted(Map.of(63, 1650), Integer::intValue),
                                HashTables.empty(),
                                HashTables.empty(),
                                HashTables.empty()));
        for (var kind : List.of(FileKind.PORTAL, FileKind.CELL, FileKind.LANGUAGE)) {
            records.write(kind, folder.resolve(kind.fileName()));
        }
        return folder;
    }

    /** Once the list has been sorted in the background. */
    private List<String> spells() {
        var _ = at.words("spellbook");
        at.settle();
        return at.words("spellbook");
    }

    private String first(String panel, String start) {
        return at.words(panel).stream()
                .filter(word -> word.startsWith(start))
                .findFirst()
                .orElseThrow();
    }
}
