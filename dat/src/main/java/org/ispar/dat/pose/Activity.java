package org.ispar.dat.pose;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;

/**
 * What a body keeps doing.
 *
 * @param speed a factor on the motion's own rate; a negative one plays it backwards
 */
public record Activity(MotionStance stance, MotionCommand motion, float speed) {}
