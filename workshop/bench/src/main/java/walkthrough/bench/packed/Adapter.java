package walkthrough.bench.packed;

import java.util.List;
import java.util.Map;
import walkthrough.beyond.shared.*;
import walkthrough.game.Arena;
import walkthrough.game.Table;

/** Step 5 as a game, after one, two or all three of the moves. */
public final class Adapter extends BaseAdapter {
  /** Each includes those before it. */
  public enum Move {
    BITS,
    ASK_ONCE,
    PACK
  }

  private final Registry<GameSystem> systems = new Registry<>();

  public Adapter(Arena arena, Move move) {
    super(
        arena,
        List.of(new BaseGame(), new MarksAddOn()),
        allocator -> new BitStores(allocator, move == Move.PACK));
    Map<String, GameSystem> rewritten =
        move == Move.BITS ? Map.of() : askingOnce((BitStores) state.stores);
    for (String name : registries.systems.names()) {
      systems.add(name, rewritten.getOrDefault(name, registries.systems.get(name)));
    }
  }

  private static Map<String, GameSystem> askingOnce(BitStores stores) {
    return Map.of(
        "targeting", new TargetingSystem(stores),
        "steering", new SteeringSystem(stores),
        "physics", new PhysicsSystem(stores),
        "damage", new DamageSystem(stores),
        "death", new DeathSystem(stores));
  }

  @Override
  public void tick() {
    Systems.tick(state, systems);
  }

  @Override
  public List<Table> storage() {
    return List.of(Column.bySlot(state, "stores", (column, entity) -> column.cell(state, entity)));
  }
}
