package org.ispar.client.chat;

import org.ispar.core.terms.Gender;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.MotionCommand;
import org.ispar.world.player.Player;

/**
 * An emote that animates.
 *
 * @param text what follows the character's name, where {@code %p} is "his" or "her"; it may be
 *     empty
 */
record ChatPose(MotionCommand motion, String text) {
    String textFor(Player player) {
        boolean isFemale = player.get(IntProperty.GENDER).orElse(0) == Gender.FEMALE.value();
        return text.replace("%p", isFemale ? "her" : "his");
    }
}
