/** What the server puts in the world besides creatures: items, doors, chests and fixtures. */
package org.ispar.practice.assets.things;
