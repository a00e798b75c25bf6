/**
 * How bodies move between the server's reports. Everything here is an immutable function of time,
 * so a world in which nothing is reported does no work, and any thread can ask where a body is.
 */
package org.ispar.world.motion;
