/** Clients, a network and the practice server on one thread and one simulated clock. */
package org.ispar.testkit.stepped;
