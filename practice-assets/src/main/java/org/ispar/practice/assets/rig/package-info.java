/** Jointed models: bones, poses, and takes that move between poses. */
package org.ispar.practice.assets.rig;
