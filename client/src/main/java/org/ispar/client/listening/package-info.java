/** Hands events to users' listeners, each on its own thread and behind its own bounded queue. */
package org.ispar.client.listening;
