package org.ispar.window.puppets;

import java.util.SplittableRandom;
import org.ispar.dat.Dats;
import org.ispar.window.figures.GpuModels;
import org.ispar.window.sound.Speaker;

/** What all puppets of a scene share. */
public record AnimationContext(
        Dats dats, GpuModels figures, Speaker speaker, SplittableRandom random) {}
