/**
 * Capture files as streams of frames: pcap and pcapng, plain or inside gzip and zip. Nothing here
 * knows the game.
 */
package org.ispar.capture.file;
