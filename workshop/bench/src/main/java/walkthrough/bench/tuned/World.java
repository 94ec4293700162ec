package walkthrough.bench.tuned;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import walkthrough.bench.tuned.Entity.Handle;
import walkthrough.game.Arena;
import walkthrough.game.Description;
import walkthrough.game.Game;
import walkthrough.game.Rules;
import walkthrough.game.Spawn;
import walkthrough.game.Table;
import walkthrough.game.Velocity;

/** Keeps a list of each type of behaviour, so that a phase visits only those with work to do. */
public final class World implements Game<Handle> {
  private static final Comparator<Entity> WEAKEST_FIRST =
      Comparator.<Entity>comparingInt(it -> it.health).thenComparing(it -> it.spawn.name());

  private final Arena arena;
  private final List<Entity> entities = new ArrayList<>();
  private final List<Entity> prey = new ArrayList<>();
  private final List<Aggression> hunters = new ArrayList<>();
  private final List<Pacing> pacers = new ArrayList<>();
  private final List<Hunger> eaters = new ArrayList<>();
  private boolean someoneHasLeft;

  public World(Arena arena) {
    this.arena = arena;
  }

  @Override
  public Handle spawn(Spawn spawn) {
    Entity entity = new Entity(spawn);
    switch (spawn.kind()) {
      case "player" -> {
        entity.health = Rules.PLAYER_HEALTH;
        eaters.add(new Hunger(entity));
        if (!spawn.has("admin")) {
          prey.add(entity);
        }
      }
      case "monster" -> {
        entity.health = Rules.MONSTER_HEALTH;
        hunters.add(new Aggression(entity));
      }
      case "npc" -> {
        entity.health = Rules.NPC_HEALTH;
        entity.dx = Rules.NPC_VELOCITY.dx();
        pacers.add(new Pacing(entity));
      }
      default -> throw spawn.unknownKind();
    }
    entities.add(entity);
    return entity.handle;
  }

  @Override
  public void despawn(Handle handle) {
    handle.entity = null;
    someoneHasLeft = true;
  }

  @Override
  public void tick() {
    closeGaps();
    prey.sort(WEAKEST_FIRST);
    // tag::tick[]
    for (Aggression hunter : hunters) {
      hunter.chooseTarget(prey);
    }
    for (Aggression hunter : hunters) {
      hunter.steer();
    }
    for (Pacing pacer : pacers) {
      pacer.steer(arena);
    }
    // end::tick[]
    for (Entity entity : entities) {
      entity.move(arena);
    }
    for (Aggression hunter : hunters) {
      hunter.attack();
    }
    for (Hunger eater : eaters) {
      eater.digest();
    }
    for (Entity entity : entities) {
      if (entity.health <= 0) {
        despawn(entity.handle);
      }
    }
  }

  // Once a tick, so that a despawn need not search the lists.
  private void closeGaps() {
    if (someoneHasLeft) {
      entities.removeIf(Entity::isGone);
      prey.removeIf(Entity::isGone);
      hunters.removeIf(it -> it.owner.isGone());
      pacers.removeIf(it -> it.owner().isGone());
      eaters.removeIf(it -> it.owner.isGone());
      someoneHasLeft = false;
    }
  }

  @Override
  public void steer(Handle handle, Velocity velocity) {
    get(handle).filter(it -> it.spawn.kind().equals("player")).ifPresent(player -> {
      player.dx = velocity.dx();
      player.dy = velocity.dy();
    });
  }

  @Override
  public void hurt(Handle handle, int amount) {
    get(handle).ifPresent(entity -> entity.health -= amount);
  }

  @Override
  public Optional<Description> look(Handle handle) {
    return get(handle).map(Entity::describe);
  }

  @Override
  public List<Handle> entities() {
    closeGaps();
    return entities.stream().map(entity -> entity.handle).toList();
  }

  @Override
  public void mark(Handle handle) {
    get(handle).ifPresent(entity -> entity.marked = true);
  }

  @Override
  public boolean isMarked(Handle handle) {
    return get(handle).filter(entity -> entity.marked).isPresent();
  }

  @Override
  public int marks() {
    return (int) entities().stream().filter(this::isMarked).count();
  }

  @Override
  public List<Table> storage() {
    return List.of(
        Table.of("list", "object", entities.stream().map(Entity::describe).toList()));
  }

  private static Optional<Entity> get(Handle handle) {
    return Optional.ofNullable(handle.entity);
  }
}
