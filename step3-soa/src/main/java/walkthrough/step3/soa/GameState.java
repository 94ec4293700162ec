package walkthrough.step3.soa;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import walkthrough.game.Arena;
import walkthrough.game.Position;
import walkthrough.game.Velocity;

/** The whole game, as data. An entity is a row across the columns. */
final class GameState {
  final Arena arena;
  final Deque<Integer> free = new ArrayDeque<>();
  int rows;

  // tag::columns[]
  final Column<Identity> identity = new Column<>();
  final Column<Position> position = new Column<>();
  final Column<Velocity> velocity = new Column<>();
  final Column<Health> health = new Column<>();
  final Column<Player> player = new Column<>();
  final Column<Hunger> hunger = new Column<>();
  final Column<Aggression> aggression = new Column<>();
  final Column<Pacing> pacing = new Column<>();
  // end::columns[]

  GameState(Arena arena) {
    this.arena = arena;
  }

  int allocate() {
    return free.isEmpty() ? rows++ : free.pop();
  }

  // tag::despawn[]
  void despawn(int entity) {
    if (!isLive(entity)) {
      return;
    }
    identity.remove(entity);
    position.remove(entity);
    velocity.remove(entity);
    health.remove(entity);
    player.remove(entity);
    hunger.remove(entity);
    aggression.remove(entity);
    pacing.remove(entity);
    free.push(entity);
    forgetTarget(entity);
  }
  // end::despawn[]

  // tag::sweep[]
  // The row will be reused, so nobody may go on hunting it.
  private void forgetTarget(int entity) {
    for (int hunter : aggression.entities()) {
      if (aggression.require(hunter).target().equals(Optional.of(entity))) {
        aggression.set(hunter, Aggression.IDLE);
      }
    }
  }
  // end::sweep[]

  boolean isLive(int entity) {
    return identity.get(entity).isPresent();
  }

  List<Integer> entities() {
    return identity.entities();
  }
}
