package walkthrough.beyond.archetype;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import walkthrough.beyond.shared.*;

/** A table for each mix of components that some entity has had, and where each entity is now. */
public final class Stores implements Storage {
  record Location(Archetype archetype, int row) {}

  private final Set<Class<?>> registered = new HashSet<>();
  private final Map<Set<Class<?>>, Archetype> archetypes = new LinkedHashMap<>();
  final GenerationalIndexArray<Location> locations;

  public Stores(GenerationalIndexAllocator allocator) {
    locations = new GenerationalIndexArray<>(allocator);
  }

  @Override
  public void register(Class<? extends Record> type) {
    registered.add(type);
  }

  @Override
  public void check(Class<?> type) {
    if (!registered.contains(type)) {
      throw new IllegalArgumentException(type.getSimpleName() + " is not a registered component");
    }
  }

  @Override
  public <T> Optional<T> get(GenerationalIndex entity, Class<T> type) {
    check(type);
    return locations.get(entity).flatMap(at -> at.archetype().get(at.row(), type));
  }

  @Override
  public boolean set(GenerationalIndex entity, Record component) {
    check(component.getClass());
    Location at = locations.get(entity).orElse(null);
    if (at == null) {
      return false;
    }
    if (at.archetype().types().contains(component.getClass())) {
      at.archetype().set(at.row(), component);
    } else {
      List<Record> components = removeRow(entity);
      components.add(component);
      addRow(entity, components);
    }
    return true;
  }

  @Override
  public boolean remove(GenerationalIndex entity, Class<?> type) {
    if (get(entity, type).isEmpty()) {
      return false;
    }
    List<Record> components = removeRow(entity);
    components.removeIf(type::isInstance);
    addRow(entity, components);
    return true;
  }

  /** Puts an entity that is in no table into the one for its components. */
  @Override
  public void addRow(GenerationalIndex entity, List<Record> components) {
    Map<Class<?>, Record> byType = new HashMap<>();
    components.forEach(component -> byType.put(component.getClass(), component));
    Archetype archetype = archetypes.computeIfAbsent(Set.copyOf(byType.keySet()), Archetype::new);
    locations.set(entity, new Location(archetype, archetype.addRow(entity, byType)));
  }

  /** Takes an entity out of its table, and returns its components: none for a stale handle. */
  List<Record> removeRow(GenerationalIndex entity) {
    Location gap = locations.get(entity).orElse(null);
    if (gap == null) {
      return List.of();
    }
    // tag::gap[]
    // The last row moves into the gap, and its owner's location must be told.
    List<GenerationalIndex> owners = gap.archetype().owners();
    GenerationalIndex moved = owners.get(owners.size() - 1);
    List<Record> components = gap.archetype().removeRow(gap.row());
    locations.set(moved, gap);
    // end::gap[]

    locations.remove(entity);
    return components;
  }

  @Override
  public void dropRow(GenerationalIndex entity) {
    removeRow(entity);
  }

  @Override
  public void forEach(GameState state, Query query, Consumer<GenerationalIndex> visit) {
    for (GenerationalIndex entity : candidates(query)) {
      Optional<Archetype> archetype = archetypeOf(entity);
      if (archetype.isPresent() && matches(archetype.get(), query)) {
        visit.accept(entity);
      }
    }
  }

  /** All the rows of a table have the same components, so one question settles the whole table. */
  private List<GenerationalIndex> candidates(Query query) {
    query.required().forEach(this::check);
    query.excluded().forEach(this::check);
    // tag::candidates[]
    return all().stream()
        .filter(archetype -> matches(archetype, query))
        .flatMap(archetype -> archetype.owners().stream())
        .toList();
    // end::candidates[]
  }

  private static boolean matches(Archetype archetype, Query query) {
    return archetype.types().containsAll(query.required())
        && Collections.disjoint(archetype.types(), query.excluded());
  }

  Optional<Archetype> archetypeOf(GenerationalIndex entity) {
    return locations.get(entity).map(Location::archetype);
  }

  @Override
  public int count(Class<?> type) {
    check(type);
    return all().stream()
        .filter(archetype -> archetype.types().contains(type))
        .mapToInt(archetype -> archetype.owners().size())
        .sum();
  }

  /** The tables, oldest first. */
  Collection<Archetype> all() {
    return archetypes.values();
  }
}
