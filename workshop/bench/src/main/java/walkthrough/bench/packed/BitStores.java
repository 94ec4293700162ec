package walkthrough.bench.packed;

import java.util.BitSet;
import java.util.function.Consumer;
import walkthrough.beyond.shared.*;
import walkthrough.game.Position;
import walkthrough.game.Velocity;

/** Stores that answer a query from their bits. */
public final class BitStores extends Stores {
  private final boolean packed;

  public BitStores(GenerationalIndexAllocator allocator, boolean packed) {
    super(allocator);
    this.packed = packed;
  }

  @Override
  protected Store<?> newStore(Class<?> type) {
    if (packed && type == Position.class) {
      return new PositionStore(allocator);
    }
    if (packed && type == Velocity.class) {
      return new VelocityStore(allocator);
    }
    return new ObjectStore<>(allocator);
  }

  <T> BitStore<T> of(Class<T> type) {
    return (BitStore<T>) store(type);
  }

  /** Who matches now. It stays right for as long as structural changes wait in the buffer. */
  // tag::slots[]
  int[] slots(Query query) {
    BitSet matches = new BitSet();
    matches.set(0, allocator.slots());
    query.required().forEach(type -> matches.and(of(type).filled));
    query.excluded().forEach(type -> matches.andNot(of(type).filled));
    return matches.stream().toArray();
  }
  // end::slots[]

  @Override
  public void forEach(GameState state, Query query, Consumer<GenerationalIndex> visit) {
    if (query.required().isEmpty()) {
      super.forEach(state, query, visit); // No store's bits would rule out the free slots.
      return;
    }
    for (int slot : slots(query)) {
      visit.accept(allocator.handleAt(slot));
    }
  }
}
