/** The server as a state machine: datagrams and the time come in, and datagrams go out. */
package org.ispar.practice.server;
