/**
 * The server's state, which shares nothing with the client's model so that a test can compare the
 * two. The rules that change it are in the packages beside this one.
 */
package org.ispar.practice.truth;
