/**
 * The server's own account of its world, which shares nothing with the client's model so that a
 * test can compare the two. It holds state; the rules that change it are in {@code rules}.
 */
package org.ispar.practice.truth;
