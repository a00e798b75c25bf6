/** The immutable values that the entity runtime publishes, with all that the window needs. */
package org.ispar.world.runtime.view;
