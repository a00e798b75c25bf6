package org.ispar.world.runtime.content;

/** Makes the model of a look. What is missing from the DATs gives a placeholder, not an error. */
@FunctionalInterface
public interface ModelSource {
    Model modelOf(Look look);
}
