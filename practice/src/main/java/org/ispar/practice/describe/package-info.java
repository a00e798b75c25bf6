/** Builds messages from the server's state. */
package org.ispar.practice.describe;
