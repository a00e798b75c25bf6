/**
 * Where things are and how they move and look. What a thing is belongs to {@link
 * org.ispar.world.objects}; the two are joined by guid, and come and go together.
 */
package org.ispar.world.entities;
