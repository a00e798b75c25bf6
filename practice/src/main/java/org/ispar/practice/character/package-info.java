/** Rules for one character: creation, experience, health, combat stance and saved options. */
package org.ispar.practice.character;
