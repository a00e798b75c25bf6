package org.ispar.protocol.message.allegiance;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** One member. Servers send the tenure; the lone number of seconds is an older form of it. */
@Wire(builder = true)
public record AllegianceMember(
        ObjectGuid guid,
        @U32 long cachedExperience,
        @U32 long tithedExperience,
        MemberFlags flags,
        @U8 Gender gender,
        @U8 Heritage heritage,
        @U16 int rank,
        @IfSet(0x8) @Nullable Integer level,
        @U16 int loyalty,
        @U16 int leadership,
        @IfSet(0x4) @Nullable Tenure tenure,
        @If("lacksTenure") @Nullable Double secondsOnline,
        String name) {
    /** How long the member has played since swearing, and how long ago that was, in seconds. */
    @Wire
    public record Tenure(int secondsOnline, int secondsSworn) {}

    public boolean isOnline() {
        return flags.has(MemberFlags.LOGGED_IN);
    }

    static boolean lacksTenure(MemberFlags flags) {
        return !flags.has(MemberFlags.HAS_ALLEGIANCE_AGE);
    }
}
