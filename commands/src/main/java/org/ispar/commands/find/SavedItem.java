package org.ispar.commands.find;

import java.util.List;
import org.ispar.commands.appraisal.Fact;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;

/**
 * A thing that a character had. Its texts are a server's, and are not yet escaped.
 *
 * @param name the wire's
 * @param displayName with its material
 * @param place the pack that it was in, or that it was equipped
 * @param isAppraised whether the facts are an appraisal's, and not only a description's
 */
public record SavedItem(
        ObjectGuid guid,
        WeenieClassId template,
        String name,
        String displayName,
        int count,
        String place,
        boolean isAppraised,
        List<Fact> facts) {
    /** A server gives a destroyed thing's guid to another, so the guid alone tells too little. */
    record Identity(ObjectGuid guid, WeenieClassId template, String name) {}

    public String label() {
        return count > 1 ? displayName + " x" + count : displayName;
    }

    Identity identity() {
        return new Identity(guid, template, name);
    }

    SavedItem appraisedAs(SavedItem earlier) {
        return new SavedItem(guid, template, name, displayName, count, place, true, earlier.facts);
    }
}
