/** What happened to each object, when and by which message, kept even after the object is gone. */
package org.ispar.world.history;
