/**
 * The table of what each thing is, with its index of who holds what. One thread writes it; readers
 * get immutable versions.
 */
package org.ispar.world.objects.table;
