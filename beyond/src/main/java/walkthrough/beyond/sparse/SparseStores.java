package walkthrough.beyond.sparse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import walkthrough.beyond.shared.*;

/** Step 5's stores, each a sparse set, which can tell a query who is in it. */
public final class SparseStores extends Stores {
  public SparseStores(GenerationalIndexAllocator allocator) {
    super(allocator);
  }

  @Override
  protected Store<?> newStore(Class<?> type) {
    return new GenerationalIndexArray<>(allocator);
  }

  /** Whoever matches is in every required store, so it is enough to look through the smallest. */
  @Override
  protected List<GenerationalIndex> candidates(GameState state, Query query) {
    if (query.required().isEmpty()) {
      return state.entities();
    }
    // tag::candidates[]
    Class<?> rarest = Collections.min(query.required(), Comparator.comparingInt(this::count));
    return sparseSet(rarest).owners();
    // end::candidates[]
  }

  GenerationalIndexArray<?> sparseSet(Class<?> type) {
    return (GenerationalIndexArray<?>) store(type);
  }
}
