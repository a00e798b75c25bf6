/** The server's yes-or-no questions, and the actions that wait for their answers. */
package org.ispar.client.confirmation;
