/** What entities need of the DATs: models and landblocks, immutable and shared by all sessions. */
package org.ispar.world.runtime.content;
