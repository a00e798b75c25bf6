/**
 * What a thing is and who holds it: its name, kind, value, container and properties.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world.objects;
