package org.ispar.protocol.message.house;

import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.wire.layout.Wire;

/** One kind of thing that a price or a rent is paid in. */
@Wire
public record Payment(int required, int paid, WeenieClassId wcid, String name, String pluralName) {}
