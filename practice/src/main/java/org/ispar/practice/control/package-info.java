/** The server's truth for tests: a view of it, and ways to set a scene. */
package org.ispar.practice.control;
