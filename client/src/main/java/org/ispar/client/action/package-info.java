/**
 * How actions run: each is a chain of steps on the session's loop, every step has a deadline, and
 * those that would make the server say "you're too busy" wait their turn.
 */
package org.ispar.client.action;
