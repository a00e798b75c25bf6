/**
 * One account's connection and its world, as a state machine on a loop. It owns no thread, and a
 * failure in it ends only itself.
 */
package org.ispar.client.session;
