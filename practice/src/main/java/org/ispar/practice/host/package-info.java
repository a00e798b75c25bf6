/** Runs a practice server on loopback UDP, on one thread of its own. */
package org.ispar.practice.host;
