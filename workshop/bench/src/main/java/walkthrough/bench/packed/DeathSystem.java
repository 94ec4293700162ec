package walkthrough.bench.packed;

import walkthrough.beyond.shared.*;

/** Despawns whoever has no health left. */
record DeathSystem(BitStores stores) implements GameSystem {
  @Override
  public void run(GameState state, Commands commands) {
    var healths = stores.of(Health.class);
    for (int slot : stores.slots(Query.has(Health.class))) {
      if (healths.read(slot).points() <= 0) {
        commands.despawn(state.allocator.handleAt(slot));
      }
    }
  }
}
