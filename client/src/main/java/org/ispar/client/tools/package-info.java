/**
 * Using one thing on another: crafting and tinkering, healing kits, keys and lockpicks, mana
 * stones, and a wand's own spell.
 */
package org.ispar.client.tools;
