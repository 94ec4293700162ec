package walkthrough.beyond.shared;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Step 5's storage: an AnyMap of arrays, in which the key is the class of their values. */
public class Stores implements Storage {
  protected final GenerationalIndexAllocator allocator;
  private final Map<Class<?>, Store<?>> stores = new HashMap<>();

  public Stores(GenerationalIndexAllocator allocator) {
    this.allocator = allocator;
  }

  protected Store<?> newStore(Class<?> type) {
    return new GenerationalIndexArray<>(allocator);
  }

  protected List<GenerationalIndex> candidates(GameState state, Query query) {
    return state.entities();
  }

  // The cast is safe: only this method gives out a store to fill, and always as the same T.
  @SuppressWarnings("unchecked")
  protected final <T> Store<T> store(Class<T> type) {
    Store<?> store = stores.get(type);
    if (store == null) {
      throw new IllegalArgumentException(type.getSimpleName() + " is not a registered component");
    }
    return (Store<T>) store;
  }

  @Override
  public void register(Class<? extends Record> type) {
    stores.putIfAbsent(type, newStore(type));
  }

  @Override
  public void check(Class<?> type) {
    store(type);
  }

  @Override
  public <T> Optional<T> get(GenerationalIndex entity, Class<T> type) {
    return store(type).get(entity);
  }

  @Override
  public boolean set(GenerationalIndex entity, Record component) {
    return setAs(entity, component.getClass(), component);
  }

  private <T> boolean setAs(GenerationalIndex entity, Class<T> type, Record component) {
    return store(type).set(entity, type.cast(component));
  }

  @Override
  public boolean remove(GenerationalIndex entity, Class<?> type) {
    return store(type).remove(entity);
  }

  @Override
  public void addRow(GenerationalIndex entity, List<Record> components) {
    components.forEach(component -> set(entity, component));
  }

  @Override
  public void dropRow(GenerationalIndex entity) {
    stores.values().forEach(store -> store.remove(entity));
  }

  @Override
  public int count(Class<?> type) {
    return store(type).count();
  }

  @Override
  public void forEach(GameState state, Query query, Consumer<GenerationalIndex> visit) {
    for (GenerationalIndex entity : candidates(state, query)) {
      if (query.matches(state, entity)) {
        visit.accept(entity);
      }
    }
  }
}
