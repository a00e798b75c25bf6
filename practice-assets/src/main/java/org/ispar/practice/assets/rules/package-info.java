/** The tables of spells, components, skills, vitals, experience and character creation. */
package org.ispar.practice.assets.rules;
