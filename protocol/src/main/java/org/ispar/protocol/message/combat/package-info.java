/** Attacks and what comes of them. */
package org.ispar.protocol.message.combat;
