/** The human, the monsters and the animals: their bodies, clothes and motions. */
package org.ispar.practice.assets.creatures;
