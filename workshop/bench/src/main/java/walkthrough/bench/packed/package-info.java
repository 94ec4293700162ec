/** Step 5, tuned in three moves: what differs from {@code walkthrough.beyond.shared}. */
@NullMarked
package walkthrough.bench.packed;

import org.jspecify.annotations.NullMarked;
