package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Joins stacks that are alike and not full. */
final class Stacking implements Duty {
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(10);

    private record Sort(WeenieClassId weenieClass, String name) {}

    private final HuntContext hunt;
    private final Holds<ObjectGuid> failed;

    Stacking(HuntContext hunt) {
        this.hunt = hunt;
        this.failed = hunt.holds();
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        var first = new HashMap<Sort, ClientObject>();
        for (var stack : hunt.settings.stacks ? hunt.belongings() : List.<ClientObject>of()) {
            if (stack.stackSize() < stack.maxStackSize()
                    && stack.wielder().isEmpty()
                    && !failed.has(stack.guid())) {
                var target = first.putIfAbsent(new Sort(stack.weenieClass(), stack.name()), stack);
                if (target != null) {
                    return Step.of(
                                    "Stacking " + stack.name(),
                                    "to free a slot",
                                    () -> hunt.bot.merge(stack, target))
                            .onFailure(_ -> failed.hold(stack.guid(), AFTER_A_FAILURE))
                            .offer();
                }
            }
        }
        return Optional.empty();
    }
}
