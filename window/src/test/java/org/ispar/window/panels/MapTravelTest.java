package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.terms.CharacterOption;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.View;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapTravelTest {
    private static final Set<String> MONSTERS = Set.of("Goblin", "Skeleton", "Stone Golem");

    @TempDir private Path folder;
    private PanelDriver at;

    @BeforeEach
    void sitDown() {
        at = new PanelDriver(folder);
        paint();
    }

    @AfterEach
    void getUp() {
        at.close();
    }

    @Test
    void theVillageHasLabelsAndNoTownOfDereth() {
        assertThat(labels())
                .contains("Mara the Grocer", "Lifestone", "Portal to the Dungeon")
                .doesNotContain("Field Rat", at.bot.self().name());

        for (var zoom : List.of("Region", "World")) {
            at.press("map", zoom);
            paint();
            assertThat(labels()).doesNotContain("Holtburg", "Yaraq", "Mara the Grocer");
        }
    }

    @Test
    void aPlayerIsMarkedOnceItIsAFellow() {
        var other = at.world.connect();
        at.settle();
        assertThat(labels()).doesNotContain(other.self().name());
        other.createFellowship("Ratters").await();
        at.bot.setOption(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS, false).await();
        other.recruit(other.world().object(at.bot.self().guid()).orElseThrow());
        at.settle();
        at.press("confirmation", "Yes");
        at.settle();
        assertThat(labels()).contains(other.self().name()).doesNotContain(at.bot.self().name());
    }

    @Test
    void aClickWalksThereAlongTheRouteThatIsDrawn() {
        var behindTheInn = Village.at(80, 121, 0);

        click(behindTheInn);
        at.world.advance(Duration.ofSeconds(1));

        assertThat(at.words("orders"))
                .containsExactly("Going to " + MapCoordinates.of(behindTheInn), "Esc cancels");
        var content = chart().content();
        assertThat(content.destination().distanceTo(MapPoint.of(behindTheInn))).isLessThan(0.01);
        assertThat(content.route()).hasSizeGreaterThan(1);
        assertThat(content.route().getFirst().from()).isEqualTo(content.player());
        assertThat(content.route().getLast().to().distanceTo(content.destination()))
                .isLessThan(0.1);
        arriveAt(behindTheInn);
        assertThat(chart().content().destination()).isNull();
        assertThat(chart().content().route()).isEmpty();
    }

    @Test
    void theLatestClickReplacesTheOneBefore() {
        click(Village.at(96, 20, 0));
        at.world.advance(Duration.ofSeconds(4));
        click(Village.at(96, 72, 0));

        at.world.advance(Duration.ofMillis(100));
        assertThat(at.actions.orders().names()).hasSize(1);
        assertThat(chart().content().route()).isNotEmpty();
        arriveAt(Village.at(96, 72, 0));
    }

    @Test
    void aMovementKeyTakesOverWithNoComplaint() {
        click(Village.at(96, 20, 0));
        at.world.advance(Duration.ofSeconds(1));

        at.bot.steer(Set.of(MoveKey.TURN_LEFT)).await();
        var stopped = here();
        at.settle();

        assertThat(here().distanceTo(stopped)).isLessThan(0.1f);
        assertThat(chart().content().destination()).isNull();
        assertThat(at.shows("orders")).isFalse();
        assertThat(at.complaints).isEmpty();
    }

    @Test
    void aClickOnAPortalSelectsItAndStopsBeforeIt() {
        click(Village.DUNGEON_PORTAL);
        at.world.advance(Duration.ofSeconds(30));

        assertThat(here().distanceTo(Village.DUNGEON_PORTAL)).isLessThan(4);
        assertThat(at.bot.world().selection()).contains(at.thing("Portal to the Dungeon"));
    }

    @Test
    void aClickWhereNoWayLeadsSaysWhy() {
        at.press("map", "World");
        paint();

        chart().mouse().clicked(170, 20);
        at.settle();

        assertThat(at.complaints).singleElement().asString().startsWith("Can't go to ");
        assertThat(chart().content().destination()).isNull();
    }

    @Test
    void aRecordingIsOnlyLookedAt() {
        var start = here();
        at.actions.show(at.source(null));

        click(Village.at(96, 60, 0));
        at.settle();

        assertThat(here()).isEqualTo(start);
        assertThat(chart().content().destination()).isNull();
        assertThat(at.complaints).containsExactly("This is a recording: it can only be watched.");
    }

    @Test
    void whatIsUnderTheMouseIsNamedAndStaysThereThroughAZoom() {
        var lifestone = MapPoint.of(Village.LIFESTONE);
        chart().mouse().dragged(60, -40);
        var before = chart().content().viewport();
        chart().mouse().moved(before.x(lifestone), before.y(lifestone));

        chart().mouse().zoomed(-2);

        var after = chart().content().viewport();
        assertThat(after.scale()).isCloseTo(before.scale() / 2, within(1e-6));
        assertThat(after.x(lifestone)).isCloseTo(before.x(lifestone), within(0.01f));
        assertThat(at.words("map"))
                .contains("Lifestone · 12 m · " + MapCoordinates.of(Village.LIFESTONE));
        at.press("map", "Centre");
        assertThat(chart().content().viewport().centre()).isEqualTo(MapPoint.of(here()));
    }

    @Test
    void aDungeonIsTravelledLevelByLevel() {
        enterTheDungeon();
        assertThat(at.words("map")).contains("Level 2 of 2").doesNotContain("World");
        assertThat(labels()).containsExactly("Portal to the Village");

        at.press("map", "Down");
        assertThat(chart().content().isPlayerOnOtherLevel()).isTrue();
        assertThat(chart().content().marks()).allMatch(MapContent.Mark::isOnOtherLevel);
        click(Dungeon.GREAT_HALL.at(0, 0, 0));
        arriveAt(Dungeon.GREAT_HALL.at(0, 0, 0));

        assertThat(at.words("map")).contains("Level 1 of 2");
        assertThat(at.button("map", "Centre").isEnabled()).isFalse();
    }

    @Test
    void aClickInTheRockGoesNowhere() {
        enterTheDungeon();

        click(Dungeon.ENTRY_HALL.at(0, -15, 0));

        assertThat(at.complaints).containsExactly("There is no floor there.");
        assertThat(at.shows("orders")).isFalse();
    }

    @Test
    void aBuildingShowsItsRoomsAndAClickOutsideLeavesIt() {
        at.bot.goTo(at.thing("Strongbox")).await();
        paint();
        assertThat(at.button("map", "Rooms").isChosen()).isTrue();

        click(Village.at(90, 100, 0));
        arriveAt(Village.at(90, 100, 0));

        assertThat(at.button("map", "Town").isChosen()).isTrue();
    }

    private void enterTheDungeon() {
        at.world.objects().stream()
                .filter(object -> MONSTERS.contains(object.name()))
                .forEach(monster -> at.world.remove(monster.guid()));
        at.world.teleport(at.bot, Dungeon.ARRIVAL);
        at.settle();
        paint();
    }

    /** Rooms are first read, and then painted. */
    private void paint() {
        for (int step = 0; step < 2; step++) {
            var _ = chart();
            at.settle();
        }
    }

    private View.Chart chart() {
        return ViewSearch.all(at.panel("map").view(at.bot.world()), View.Chart.class)
                .findFirst()
                .orElseThrow();
    }

    private List<String> labels() {
        return chart().content().marks().stream().map(MapContent.Mark::label).toList();
    }

    private void click(Position place) {
        var chart = chart();
        var viewport = chart.content().viewport();
        var point = MapPoint.of(place);
        assertThat(viewport.shows(point)).isTrue();
        chart.mouse().clicked(viewport.x(point), viewport.y(point));
    }

    private void arriveAt(Position place) {
        at.world.advance(Duration.ofSeconds(40));
        at.settle();
        assertThat(at.complaints).isEmpty();
        assertThat(here().distanceTo(place)).isLessThan(0.1f);
    }

    private Position here() {
        return at.bot.world().position(at.bot.self().guid()).orElseThrow();
    }
}
