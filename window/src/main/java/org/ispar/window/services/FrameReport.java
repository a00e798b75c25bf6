package org.ispar.window.services;

/**
 * What the last frame's scene cost.
 *
 * @param gpuObjects the scene's buffers, vertex arrays, textures, framebuffers and programs
 * @param isSettled whether the world is in plain view, with nothing still being decoded
 */
public record FrameReport(int drawCalls, int instances, int gpuObjects, boolean isSettled) {}
