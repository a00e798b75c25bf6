/** A party of players who share experience and loot. */
package org.ispar.protocol.message.fellowship;
