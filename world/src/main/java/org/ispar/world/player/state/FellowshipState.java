package org.ispar.world.player.state;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;
import org.ispar.protocol.message.fellowship.Fellow;
import org.ispar.world.player.Fellowship;

/** A fellowship as last told. */
public record FellowshipState(
        String name,
        ObjectGuid leader,
        List<Member> members,
        boolean sharesExperience,
        boolean isOpen)
        implements Fellowship {
    /** A fellowship has at most nine members. Past this, more are left out. */
    static final int MAX_MEMBERS = 256;

    static FellowshipState of(org.ispar.protocol.message.fellowship.FellowshipData told) {
        var members =
                told.members().entries().stream()
                        .limit(MAX_MEMBERS)
                        .<Member>map(entry -> new Comrade(entry.getKey(), entry.getValue()))
                        .toList();
        return new FellowshipState(
                told.name(), told.leader(), members, told.shareExperience(), told.open());
    }

    FellowshipState with(ObjectGuid guid, Fellow fellow) {
        var changed = new ArrayList<>(members);
        int at = members.stream().map(Member::guid).toList().indexOf(guid);
        if (at >= 0) {
            changed.set(at, new Comrade(guid, fellow));
        } else if (members.size() < MAX_MEMBERS) {
            changed.add(new Comrade(guid, fellow));
        }
        return new FellowshipState(name, leader, List.copyOf(changed), sharesExperience, isOpen);
    }

    FellowshipState without(ObjectGuid guid) {
        var rest = members.stream().filter(member -> !member.guid().equals(guid)).toList();
        return new FellowshipState(name, leader, rest, sharesExperience, isOpen);
    }

    private record Comrade(ObjectGuid guid, Fellow told) implements Member {
        @Override
        public String name() {
            return told.name();
        }

        @Override
        public int level() {
            return told.level();
        }

        @Override
        public int vital(Vital vital) {
            boolean isMaximum = vital.equals(vital.maximum());
            if (vital.current().equals(Vital.HEALTH)) {
                return isMaximum ? told.maxHealth() : told.health();
            }
            if (vital.current().equals(Vital.STAMINA)) {
                return isMaximum ? told.maxStamina() : told.stamina();
            }
            if (vital.current().equals(Vital.MANA)) {
                return isMaximum ? told.maxMana() : told.mana();
            }
            return 0;
        }
    }
}
