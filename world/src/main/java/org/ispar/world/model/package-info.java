/** Joins the two tables and the player into one world, with one queue and one writer. Not API. */
package org.ispar.world.model;
