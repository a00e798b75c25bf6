package org.ispar.cli.export.content;

import java.util.List;
import java.util.SortedMap;
import org.ispar.core.identity.ObjectGuid;

/**
 * What all the captures show, in order of class and of guid.
 *
 * @param unknownVendors shops that were opened in a capture that starts too late to show the
 *     vendor's class
 */
public record MergedContent(
        List<Weenie> weenies, List<Spawn> spawns, SortedMap<ObjectGuid, Weenie> unknownVendors) {}
