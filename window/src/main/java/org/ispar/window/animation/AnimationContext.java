package org.ispar.window.animation;

import java.util.SplittableRandom;
import org.ispar.dat.Dats;
import org.ispar.window.models.GpuModels;
import org.ispar.window.sound.Speaker;

/** What all animated models of a scene share. */
public record AnimationContext(
        Dats dats, GpuModels gpuModels, Speaker speaker, SplittableRandom random) {}
