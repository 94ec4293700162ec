package walkthrough.step2;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import walkthrough.game.Arena;

/** The whole game, as data. */
final class GameState {
  // tag::state[]
  final Arena arena;
  final List<@Nullable Entity> slots = new ArrayList<>();
  // end::state[]

  GameState(Arena arena) {
    this.arena = arena;
  }

  int add(Entity entity) {
    int slot = slots.indexOf(null);
    if (slot < 0) {
      slots.add(entity);
      return slots.size() - 1;
    }
    slots.set(slot, entity);
    return slot;
  }

  // Clearing every target that names this slot would cure recycled-target, as step 3 does.
  // tag::despawn[]
  void despawn(int slot) {
    if (get(slot).isPresent()) {
      slots.set(slot, null);
    }
  }
  // end::despawn[]

  Optional<Entity> get(int slot) {
    return slot >= 0 && slot < slots.size()
        ? Optional.ofNullable(slots.get(slot))
        : Optional.empty();
  }

  /** The entity in a slot that is known to be occupied. */
  Entity require(int slot) {
    return get(slot).orElseThrow();
  }

  /** The occupied slots. */
  List<Integer> entities() {
    return IntStream.range(0, slots.size())
        .filter(slot -> slots.get(slot) != null)
        .boxed()
        .toList();
  }

  void forEach(Consumer<Entity> action) {
    for (Entity entity : slots) {
      if (entity != null) {
        action.accept(entity);
      }
    }
  }
}
