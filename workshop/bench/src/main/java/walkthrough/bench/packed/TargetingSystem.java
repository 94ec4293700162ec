package walkthrough.bench.packed;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import walkthrough.beyond.shared.*;
import walkthrough.game.Position;
import walkthrough.game.Rules;

/** Gives each hunter that has no target the weakest player in sight. */
record TargetingSystem(BitStores stores) implements GameSystem {
  @Override
  public void run(GameState state, Commands commands) {
    List<GenerationalIndex> prey = weakestFirst(state);
    var aggressions = stores.of(Aggression.class);
    var positions = stores.of(Position.class);
    for (int slot : stores.slots(Query.has(Aggression.class, Position.class))) {
      if (aggressions.read(slot).target().filter(state::isLive).isEmpty()) {
        Position position = positions.read(slot);
        Optional<GenerationalIndex> target = prey.stream()
            .filter(player -> position.distanceTo(positions.read(player.index())) <= Rules.SIGHT)
            .findFirst();
        aggressions.write(slot, new Aggression(target));
      }
    }
  }

  private List<GenerationalIndex> weakestFirst(GameState state) {
    Query players = Query.has(Player.class, Position.class, Health.class, Identity.class);
    return Arrays.stream(stores.slots(players))
        .mapToObj(state.allocator::handleAt)
        .filter(player -> !state.require(player, Player.class).admin())
        .sorted(Comparator.comparingInt((GenerationalIndex player) ->
                state.require(player, Health.class).points())
            .thenComparing(player -> state.require(player, Identity.class).name()))
        .toList();
  }
}
