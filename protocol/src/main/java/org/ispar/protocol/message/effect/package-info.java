/** What is only seen or heard: scripts, sounds, fog and portal storms. */
package org.ispar.protocol.message.effect;
