/** Jointed models: bones, poses, and animations that move between poses. */
package org.ispar.practice.assets.rig;
