package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Wire;

/**
 * One of the account's characters. It can't be played while its deletion is pending, which is when
 * the seconds are not 0.
 */
@Wire
public record CharacterEntry(ObjectGuid guid, String name, int secondsDisabled) {}
