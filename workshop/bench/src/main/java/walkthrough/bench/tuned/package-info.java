/** Composed objects, tuned by hand, so that the engine is not timed against lessons alone. */
@NullMarked
package walkthrough.bench.tuned;

import org.jspecify.annotations.NullMarked;
