package org.ispar.world.player.fellowship;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;
import org.ispar.protocol.message.fellowship.Fellow;
import org.ispar.protocol.message.fellowship.FellowshipData;
import org.ispar.protocol.message.fellowship.FellowshipDataBuilder;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.world.player.Fellowship;
import org.ispar.world.store.WireTables;

/** A fellowship as the server last described it. */
public record FellowshipState(
        String name,
        ObjectGuid leader,
        List<Member> members,
        boolean sharesExperience,
        boolean isOpen)
        implements Fellowship {
    /** A fellowship has at most nine members. Past this, more are left out. */
    static final int MAX_MEMBERS = 256;

    static FellowshipState of(FellowshipData data) {
        var members =
                data.members().entries().stream()
                        .limit(MAX_MEMBERS)
                        .<Member>map(entry -> new MemberState(entry.getKey(), entry.getValue()))
                        .toList();
        return new FellowshipState(
                data.name(), data.leader(), members, data.shareExperience(), data.open());
    }

    FellowshipState with(ObjectGuid guid, Fellow fellow) {
        var changed = new ArrayList<>(members);
        int at = members.stream().map(Member::guid).toList().indexOf(guid);
        if (at >= 0) {
            changed.set(at, new MemberState(guid, fellow));
        } else if (members.size() < MAX_MEMBERS) {
            changed.add(new MemberState(guid, fellow));
        }
        return new FellowshipState(name, leader, List.copyOf(changed), sharesExperience, isOpen);
    }

    FellowshipState without(ObjectGuid guid) {
        var rest = members.stream().filter(member -> !member.guid().equals(guid)).toList();
        return new FellowshipState(name, leader, rest, sharesExperience, isOpen);
    }

    FellowshipUpdate toMessage() {
        var fellows =
                members.stream()
                        .map(member -> Map.entry(member.guid(), ((MemberState) member).data()))
                        .toList();
        return new FellowshipUpdate(
                new FellowshipDataBuilder()
                        .members(WireTables.of(fellows))
                        .name(name)
                        .leader(leader)
                        .shareExperience(sharesExperience)
                        .open(isOpen)
                        .departed(WireTables.of(List.of()))
                        .build());
    }

    private record MemberState(ObjectGuid guid, Fellow data) implements Member {
        @Override
        public String name() {
            return data.name();
        }

        @Override
        public int level() {
            return data.level();
        }

        @Override
        public int vital(Vital vital) {
            boolean isMaximum = vital.equals(vital.maximum());
            if (vital.current().equals(Vital.HEALTH)) {
                return isMaximum ? data.maxHealth() : data.health();
            }
            if (vital.current().equals(Vital.STAMINA)) {
                return isMaximum ? data.maxStamina() : data.stamina();
            }
            if (vital.current().equals(Vital.MANA)) {
                return isMaximum ? data.maxMana() : data.mana();
            }
            return 0;
        }
    }
}
