/** What a thing is and who holds it: its name, kind, value, container and properties. */
package org.ispar.world.objects;
