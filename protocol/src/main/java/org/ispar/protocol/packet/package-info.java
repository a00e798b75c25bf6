/** Datagrams as the game lays them out: headers, fragments and keyed checksums. */
package org.ispar.protocol.packet;
