package walkthrough.step5.lesson;

import java.util.List;
import java.util.function.IntFunction;
import walkthrough.bench.claims.Layouts.Layout;
import walkthrough.bench.claims.Storage;
import walkthrough.game.Position;
import walkthrough.game.Velocity;

/** Lets a benchmark reach this package's ECS. */
public final class BareState {
  private BareState() {}

  public static Storage<?> storage() {
    GameState state = new GameState();
    return new Storage<GenerationalIndex>(
        state.stores::register,
        state::spawn,
        state::require,
        state::set,
        state::remove,
        (first, second, visit) -> Query.has(first, second).forEach(state, visit));
  }

  /** Step 5's stores, moved by a loop that finds each of them once. */
  public static Layout layout() {
    GameState state = new GameState();
    List.of(Position.class, Velocity.class).forEach(state.stores::register);
    IntFunction<Position> at = i -> state.require(state.allocator.handleAt(i), Position.class);
    return new Layout(
        i -> state.spawn(List.of(new Position(i, 0), new Velocity(1, 2))),
        () -> move(state),
        i -> at.apply(i).x() + at.apply(i).y());
  }

  private static void move(GameState state) {
    // tag::once[]
    var positions = state.stores.get(Position.class);
    var velocities = state.stores.get(Velocity.class);
    for (int slot = 0; slot < state.allocator.slots(); slot++) {
      GenerationalIndex entity = state.allocator.handleAt(slot);
      var position = positions.get(entity);
      var velocity = velocities.get(entity);
      if (position.isPresent() && velocity.isPresent()) {
        positions.set(entity, position.get().plus(velocity.get()));
      }
    }
    // end::once[]
  }
}
