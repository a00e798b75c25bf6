/** Writes a live session's datagrams as pcapng that Wireshark opens and a replay reads. */
package org.ispar.capture.recording;
