/**
 * Where things are and how they move and look. What a thing is belongs to {@link
 * org.ispar.world.objects}; the two are joined by guid, and come and go together.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world.entities;
