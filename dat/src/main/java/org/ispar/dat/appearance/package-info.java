/**
 * How an object looks: its Setup's meshes and surfaces, after the swaps and dyes that the server
 * names.
 */
package org.ispar.dat.appearance;
