package org.ispar.dat.icon;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;

/**
 * All that an item's icon depends on, so it can key a cache. An id that is none is a layer left
 * out.
 */
public record ItemIcon(
        ItemType type, DataId icon, DataId underlay, DataId overlay, UiEffects effects) {}
