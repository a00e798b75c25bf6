/** What is built: the village, the outpost and the dungeon, with their rooms and furniture. */
package org.ispar.practice.assets.places;
