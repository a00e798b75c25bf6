/**
 * How an object's parts stand at a time, from its motion table. {@link org.ispar.dat.pose.Animator}
 * plays one object.
 */
package org.ispar.dat.pose;
