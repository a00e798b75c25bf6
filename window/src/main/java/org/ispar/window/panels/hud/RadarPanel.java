package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.text;

import java.time.Duration;
import java.util.Map;
import org.ispar.commands.text.Surroundings;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.RadarColor;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;
import org.jspecify.annotations.Nullable;

/** What is around, and the player's coordinates. */
public final class RadarPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("radar", "Radar", PanelSpec.Kind.BARE, 0, PanelPosition.topRight(10, 10));
    private static final float OUTDOOR_METRES = 75;
    private static final float INDOOR_METRES = 25;

    /** The nearest are shown; more would be one smear on a dial this size. */
    private static final int MAX_BLIPS = 128;

    private static final Map<RadarColor, ThemeColour> MARKED =
            Map.of(
                    RadarColor.BLUE,
                    ThemeColour.CHANNEL,
                    RadarColor.GOLD,
                    ThemeColour.COMBAT,
                    RadarColor.WHITE,
                    ThemeColour.TEXT,
                    RadarColor.PURPLE,
                    ThemeColour.MAGIC,
                    RadarColor.RED,
                    ThemeColour.BAD,
                    RadarColor.PINK,
                    ThemeColour.BAD,
                    RadarColor.GREEN,
                    ThemeColour.GOOD,
                    RadarColor.YELLOW,
                    ThemeColour.TELL,
                    RadarColor.CYAN,
                    ThemeColour.CHANNEL,
                    RadarColor.BRIGHT_GREEN,
                    ThemeColour.GOOD);

    /** With more blips than this, finding them all is worth doing less often. */
    private static final int CROWD = 32;

    private record Sweep(Duration time, ObjectGuid selected, View.Radar radar) {}

    private final PanelActions actions;
    private @Nullable Sweep sweep;

    public RadarPanel(PanelActions actions) {
        this.actions = actions;
    }

    /** The server's colour for a thing, or else the game's for its kind. */
    static ThemeColour colourOf(ClientObject thing) {
        var marked = MARKED.get(RadarColor.of(thing.get(IntProperty.RADAR_BLIP_COLOR).orElse(0)));
        if (marked != null) {
            return marked;
        }
        if (thing.flags().has(ObjectFlags.PLAYER_KILLER)) {
            return ThemeColour.BAD;
        }
        return switch (Surroundings.kindOf(thing)) {
            case "monster" -> ThemeColour.COMBAT;
            case "vendor", "townsfolk" -> ThemeColour.TELL;
            case "portal" -> ThemeColour.MAGIC;
            case "lifestone" -> ThemeColour.CHANNEL;
            default -> ThemeColour.TEXT;
        };
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return sweep != null && sweep.radar().blips().size() > CROWD ? 1 : 0.25f;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var here = world.position(world.player().guid()).orElse(null);
        if (here == null) {
            return null;
        }
        var selected = world.selection().map(ClientObject::guid).orElse(ObjectGuid.NONE);
        // Busy tables ask for a view at every frame; the last sweep serves for most of a period.
        if (sweep == null
                || !sweep.selected().equals(selected)
                || world.time().minus(sweep.time()).abs().toMillis() > period() * 800) {
            sweep = new Sweep(world.time(), selected, sweep(world, here, selected));
        }
        var place = here.cell().isIndoors() ? "Indoors" : MapCoordinates.of(here).toString();
        return column(
                        sweep.radar(),
                        column(text(place).in(TextStyle.SMALL).flowing(View.Flow.CENTRE))
                                .on(View.Surface.WELL)
                                .wide(100))
                .gap(4);
    }

    private View.Radar sweep(WorldSnapshot world, Position here, ObjectGuid selected) {
        var fellows =
                world.player().fellowship().stream()
                        .flatMap(party -> party.members().stream())
                        .map(Fellowship.Member::guid)
                        .toList();
        var blips =
                Surroundings.radar(world).stream()
                        .limit(MAX_BLIPS)
                        .map(thing -> {
                            var way = here.offsetTo(world.position(thing.guid()).orElse(here));
                            return new View.Blip(
                                    thing.guid(),
                                    way.x(),
                                    way.y(),
                                    fellows.contains(thing.guid())
                                            ? ThemeColour.GOOD
                                            : colourOf(thing),
                                    thing.guid().equals(selected));
                        })
                        .toList();
        return new View.Radar(
                here,
                here.cell().isIndoors() ? INDOOR_METRES : OUTDOOR_METRES,
                blips,
                actions::select);
    }
}
