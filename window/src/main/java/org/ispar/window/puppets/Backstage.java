package org.ispar.window.puppets;

import java.util.SplittableRandom;
import org.ispar.dat.Dats;
import org.ispar.window.figures.Figures;
import org.ispar.window.sound.Speaker;

/** What all puppets of a scene share. */
public record Backstage(Dats dats, Figures figures, Speaker speaker, SplittableRandom random) {}
