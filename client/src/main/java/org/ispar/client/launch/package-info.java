/** Where {@code Ispar.connect()} goes for a bot that the command, a swarm or a test started. */
package org.ispar.client.launch;
