package org.ispar.practice.rules;

import java.util.HashSet;
import java.util.Set;
import org.ispar.core.space.Position;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.assets.catalogue.VillageSites;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SpawnPoint;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.Thing;

/**
 * Fills the world from its definition, and copies the starting landblock for each further group of
 * players. The copies stand on level ground, out of each other's sight, without their buildings.
 */
public final class Villages {

    private final GameWorld world;
    private final WorldDefinition definition;
    private final Set<Integer> built = new HashSet<>();

    public Villages(GameWorld world) {
        this.world = world;
        this.definition = world.registry().definition();
        for (var spot : definition.placements()) {
            var template = definition.template(spot.template());
            boolean fixed = template.kind() != Kind.MONSTER && !template.kind().isItem();
            var registry = world.registry();
            spawnAt(
                    fixed
                            ? registry.createFixed(template, spot.position().cell().landblock())
                            : registry.create(template),
                    spot,
                    true);
        }
    }

    /** Builds the village of the nth group of players if it isn't there, and gives its number. */
    public int ensureVillage(int group) {
        int village = group % (VillageSites.COUNT + 1);
        if (village > 0 && built.add(village)) {
            definition.placements().stream()
                    .filter(spot -> isCopied(spot.position()))
                    .forEach(spot ->
                            spawn(
                                    new SpawnPoint(
                                            spot.template(),
                                            inVillage(village, spot.position()),
                                            spot.roam()),
                                    true));
        }
        return village;
    }

    /** A place in the starting landblock, moved to a copy of it; any other stays as it is. */
    public Position inVillage(int village, Position position) {
        if (village == 0 || !isCopied(position)) {
            return position;
        }
        var landblock = VillageSites.landblock(village - 1);
        var at = position.origin();
        return Island.grounded(
                new Position(landblock.outdoorCellAt(at.x(), at.y()), at, position.rotation()));
    }

    public Thing spawn(SpawnPoint spot, boolean respawns) {
        return spawnAt(
                world.registry().create(definition.template(spot.template())), spot, respawns);
    }

    private Thing spawnAt(Thing thing, SpawnPoint spot, boolean respawns) {
        world.visibility().place(thing, spot.position());
        if (thing instanceof Npc npc) {
            npc.setHome(spot, respawns);
            world.forEachRule(rule -> rule.appeared(npc));
        }
        return thing;
    }

    private boolean isCopied(Position position) {
        return position.cell().landblock().equals(definition.start().position().cell().landblock());
    }
}
