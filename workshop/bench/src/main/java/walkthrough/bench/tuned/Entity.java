package walkthrough.bench.tuned;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import walkthrough.game.Arena;
import walkthrough.game.Description;
import walkthrough.game.Position;
import walkthrough.game.Spawn;

/** A body, as bare numbers so that moving it allocates nothing, and the parts that it owns. */
final class Entity {
  /** All that others may keep. Despawning empties it, so it is as safe as an id, with no map. */
  static final class Handle {
    @Nullable
    Entity entity;
  }

  final Handle handle = new Handle();
  final Spawn spawn;
  final List<Consumer<Description>> parts = new ArrayList<>();
  int x;
  int y;
  int dx;
  int dy;
  int health;
  boolean marked;

  Entity(Spawn spawn) {
    this.spawn = spawn;
    x = spawn.position().x();
    y = spawn.position().y();
    handle.entity = this;
  }

  boolean isGone() {
    return handle.entity == null;
  }

  int distanceTo(Entity other) {
    return Math.max(Math.abs(other.x - x), Math.abs(other.y - y));
  }

  void move(Arena arena) {
    x = Math.max(0, Math.min(x + dx, arena.width() - 1));
    y = Math.max(0, Math.min(y + dy, arena.height() - 1));
  }

  Description describe() {
    Description description =
        new Description(spawn.kind(), spawn.name(), new Position(x, y), health);
    parts.forEach(part -> part.accept(description));
    return description.admin(spawn.has("admin"));
  }
}
