package org.ispar.macro.loot;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.client.GameTables;
import org.ispar.client.Spell;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.UiEffects;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.ispar.world.entities.PaletteRange;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Player;
import org.jspecify.annotations.Nullable;

/** A thing while a profile judges it, with what many rules ask of it worked out once. */
final class JudgedItem {
    private static final int MAIN_PACK_SLOTS = 102;

    final ClientObject object;
    final @Nullable Appraisal appraisal;
    final ObjectClass objectClass;
    final Player player;

    private final WorldSnapshot world;
    private final GameTables tables;
    private @Nullable List<String> spellNames;
    private int freeSlots = -1;

    /** Why the rule in hand could not be judged, if it could not. */
    private @Nullable String doubt;

    JudgedItem(
            WorldSnapshot world,
            GameTables tables,
            ClientObject object,
            @Nullable Appraisal appraisal) {
        this.world = world;
        this.tables = tables;
        this.object = object;
        this.appraisal = appraisal;
        this.objectClass = ObjectClass.of(object);
        this.player = world.player();
    }

    List<SpellId> spells() {
        return appraisal == null ? List.of() : appraisal.spells();
    }

    List<String> spellNames() {
        if (spellNames == null) {
            spellNames =
                    spells().stream()
                            .flatMap(id -> tables.spell(id).stream())
                            .map(Spell::name)
                            .toList();
        }
        if (spellNames.size() < spells().size()) {
            doubt = "it asks for the name of a spell that the DAT files (--dats) don't have";
        }
        return spellNames;
    }

    List<PaletteRange> palettes() {
        return entity().map(Entity::palettes).orElse(List.of());
    }

    /** Which of a range's shades VTank takes is not known. This is the middle one. */
    OptionalInt color(PaletteRange range) {
        var color = tables.color(range.palette(), range.firstColor() + range.colorCount() / 2);
        if (color.isEmpty()) {
            doubt = "it asks for a colour that the DAT files (--dats) don't have";
        }
        return color;
    }

    boolean isMagical() {
        return object.effects().has(UiEffects.MAGICAL);
    }

    int freeSlots() {
        if (freeSlots < 0) {
            freeSlots = Math.max(0, MAIN_PACK_SLOTS - world.contents(player.guid()).items().size());
        }
        return freeSlots;
    }

    @Nullable Integer slot() {
        return object.container()
                .map(pack ->
                        world.contents(pack).items().stream()
                                .map(ClientObject::guid)
                                .toList()
                                .indexOf(object.guid()))
                .orElse(null);
    }

    Optional<Entity> entity() {
        return world.entities().entity(object.guid());
    }

    Optional<Position> position() {
        return world.position(object.guid());
    }

    /** Gives the doubt about the rule that was just tried, and forgets it. */
    @Nullable String takeDoubt() {
        var taken = doubt;
        doubt = null;
        return taken;
    }
}
