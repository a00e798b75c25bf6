/**
 * The kit that every action is made with. An action is a {@code Task}: a chain of steps on the
 * session's loop, in a {@code Lane}. It asks the server with a {@code Request}, and the {@code
 * Ledger} decides whose each answer is.
 */
package org.ispar.client.action;
