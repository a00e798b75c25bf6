/** Lets a test read the server's own state, and change it. */
package org.ispar.practice.control;
