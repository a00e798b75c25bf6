/** Clients, a network and the practice server on one thread and one made-up clock. */
package org.ispar.testkit.stepped;
