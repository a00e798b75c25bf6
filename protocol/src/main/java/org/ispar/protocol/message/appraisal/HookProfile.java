package org.ispar.protocol.message.appraisal;

import org.ispar.core.terms.AmmoType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.wire.layout.Wire;

/** What hangs on a hook in a house. */
@Wire
public record HookProfile(HookedKind kind, EquipMask validLocations, AmmoType ammoType) {}
