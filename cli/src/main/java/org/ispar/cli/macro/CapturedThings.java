package org.ispar.cli.macro;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ispar.capture.CaptureException;
import org.ispar.capture.Replay;
import org.ispar.cli.io.Failure;
import org.ispar.core.files.FileFailures;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ObjectAppraised;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** All that the characters of a capture carried at the end, or appraised at any time. */
final class CapturedThings {
    /** A night's hunt appraises some thousands. */
    private static final int MOST_THINGS = 200_000;

    /** A thing, and the world in which it is judged. */
    record Seen(ClientObject thing, WorldSnapshot world) {}

    private record Identity(ObjectGuid guid, WeenieClassId weenieClass) {
        static Identity of(ClientObject thing) {
            return new Identity(thing.guid(), thing.weenieClass());
        }
    }

    private final Map<Identity, Seen> things = new LinkedHashMap<>();

    private CapturedThings() {}

    /**
     * What was gone by the end is judged in the world of its appraisal, which still has its
     * colours.
     */
    static List<Seen> in(Path capture, @Nullable Path dats, Consumer<String> warnings) {
        var found = new CapturedThings();
        var builder =
                Replay.builder(capture)
                        .onEvent((_, event) -> {
                            if (event instanceof ObjectAppraised appraised) {
                                event.world()
                                        .object(appraised.guid())
                                        .ifPresent(thing -> found.add(thing, event.world()));
                            }
                        })
                        .onSessionEnd(session -> found.addLast(session.world()));
        try (var replay = (dats == null ? builder : builder.dats(dats)).open()) {
            replay.playToEnd();
            replay.warnings().forEach(warnings);
        } catch (CaptureException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new Failure(capture + ": " + FileFailures.reason(e), e);
        }
        if (found.things.isEmpty()) {
            throw new Failure(capture + ": no character in it carried or appraised anything.");
        }
        return List.copyOf(found.things.values());
    }

    private void addLast(WorldSnapshot world) {
        world.objects(thing -> world.isCarried(thing.guid()) || thing.appraisal().isPresent())
                .forEach(thing -> add(thing, world));
    }

    /** A later login that didn't appraise a thing doesn't undo an earlier one that did. */
    private void add(ClientObject thing, WorldSnapshot world) {
        if (world.isCarried(thing.guid()) || Filters.item().test(thing)) {
            things.merge(
                    Identity.of(thing),
                    new Seen(thing, world),
                    (old, later) ->
                            thing.appraisal().isEmpty() && old.thing().appraisal().isPresent()
                                    ? old
                                    : later);
        }
        if (things.size() > MOST_THINGS) {
            throw new Failure(
                    "the capture has more than "
                            + MOST_THINGS
                            + " things to judge. Try a shorter one.");
        }
    }
}
