/** From a captured frame down to its UDP datagram: link headers, VLAN tags, IPv4 and IPv6. */
package org.ispar.capture.network;
