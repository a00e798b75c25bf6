package org.ispar.window.panels.items;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.macro.loot.LootAction;
import org.ispar.macro.loot.LootProfile;
import org.ispar.macro.loot.Verdict;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** What the session's loot profile makes of the things in an open container. */
final class LootMarks {
    /** A thing that changes is another object, and is judged again. */
    private final IdentityHashMap<ClientObject, Verdict> verdicts = new IdentityHashMap<>();

    private final Set<ObjectGuid> asked = new HashSet<>();
    private final PanelActions actions;
    private @Nullable LootProfile judgedBy;

    LootMarks(PanelActions actions) {
        this.actions = actions;
    }

    Optional<LootProfile> profile() {
        return actions.hunting().flatMap(control -> control.plan().loot());
    }

    /** A word for each thing that it would take. What needs an appraisal is marked after that. */
    Map<ObjectGuid, String> of(WorldSnapshot world, List<ClientObject> things) {
        var profile = profile().orElse(null);
        var bot = actions.bot().orElse(null);
        if (profile == null || bot == null) {
            return Map.of();
        }
        if (!profile.equals(judgedBy)) {
            judgedBy = profile;
            verdicts.clear();
        }
        verdicts.keySet().retainAll(things);
        asked.retainAll(things.stream().map(ClientObject::guid).toList());
        var marks = new HashMap<ObjectGuid, String>();
        for (var thing : things) {
            if (verdicts.containsKey(thing) || !profile.awaitsAppraisal(bot, thing)) {
                var verdict = verdicts.computeIfAbsent(thing, _ -> profile.judge(bot, thing));
                if (LootProfile.countToTake(world, thing, verdict) > 0) {
                    marks.put(thing.guid(), word(verdict.action()));
                }
            } else if (asked.add(thing.guid())) {
                actions.quietly(_ -> bot.appraise(thing));
            }
        }
        return marks;
    }

    private static String word(LootAction action) {
        return switch (action) {
            case SELL -> "sell";
            case SALVAGE -> "salv";
            default -> "keep";
        };
    }
}
